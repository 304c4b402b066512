import { untrack } from 'svelte';
import { playCue } from '../match/sound/cues';

/** Tells a guest who is looking elsewhere that it is their turn, in each way that their browser has. Gives its end. */
export function signalTurn(): () => void {
  const { title } = document;
  document.title = `Your turn · ${title}`;
  // A browser refuses both until the page has been touched.
  if (navigator.userActivation?.hasBeenActive) {
    navigator.vibrate?.([120, 80, 120]);
    untrack(() => playCue('your-turn'));
  }
  return () => (document.title = title);
}
