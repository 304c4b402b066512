import { LANES_BYTES, type Layout } from './layout';
import { V128, type Code, type Floats, type WasmFunction } from './wasm';

/** Code for the worths of a cell. A worth is a list of vectors, and the first few hold the thrower's own chances. */
export const OWN_VECTORS = LANES_BYTES / 16;

export function offsetsOf({ cellBytes }: Layout): number[] {
  return Array.from({ length: cellBytes / 16 }, (_, vector) => vector * 16);
}

/**
 * Takes the better of two cells for the thrower, lane by lane, and does something with each of its vectors.
 * Of equals it takes the first.
 */
export function chooser(
  layout: Layout,
  floats: Floats,
  inside: WasmFunction,
): (first: Code, second: Code, use: (vector: Code, offset: number) => Code) => Code {
  const [best, prefersSecond] = [inside.local(V128), inside.local(V128)];
  const offsets = offsetsOf(layout);
  return (first, second, use) =>
    offsets.slice(0, OWN_VECTORS).map((own) => {
      const [one, other] = [(at: number) => floats.load(first, at), (at: number) => floats.load(second, at)];
      const others = offsets.filter((offset) => offset > own && offset % LANES_BYTES === own);
      return [
        others.length > 0 ? prefersSecond.set(floats.greater(other(own), one(own))) : [],
        best.set(floats.max(one(own), other(own))),
        use(best.get, own),
        others.map((at) => [best.set(floats.select(other(at), one(at), prefersSecond.get)), use(best.get, at)]),
      ];
    });
}
