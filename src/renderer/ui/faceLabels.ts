import { getContext, setContext } from 'svelte';

/** The six labels of a profile's `faces`, or none for pips. */
type Labels = () => readonly string[] | null | undefined;

const KEY = Symbol('face labels');

/** Every die within the calling component is drawn with these labels in place of pips. */
export function labelFaces(labels: Labels): void {
  setContext(KEY, labels);
}

/** Call it as a component starts. */
export function faceLabels(): Labels {
  return getContext<Labels | undefined>(KEY) ?? ((): null => null);
}
