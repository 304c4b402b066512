import { FACES } from '../../../shared/model/dice';
import type { ScorePad } from './ScorePad.svelte';

export type KeyActions = Record<string, () => unknown>;

/** The handlers for a window whose keys go to the pad. `more` are the screen's own keys, in lower case. */
export function padKeys(
  pad: ScorePad,
  more: KeyActions,
): { onkeydown: (event: KeyboardEvent) => void; onpointerdown: (event: PointerEvent) => void } {
  let clicked: EventTarget | null = null;

  /** A control that was reached by keyboard keeps Space and Enter. One that was merely clicked does not. */
  function isForControl(key: string, target: Element): boolean {
    if (target.closest('dialog, [popover]')) return true;
    const control = target.closest('button:enabled, a, input, summary');
    return (key === ' ' || key === 'enter') && control !== null && !control.contains(clicked as Node | null);
  }

  function onkeydown(event: KeyboardEvent): void {
    const { target, ctrlKey, metaKey, shiftKey } = event;
    // Some layouts need Shift for their digits, so a key is known by its place unless it gives one of our signs.
    const digit = /^[+*?]$/.test(event.key) ? undefined : /^Digit(\d)$/.exec(event.code)?.[1];
    const key = digit ?? event.key.toLowerCase();
    if (key === 'tab') clicked = null;
    if (event.altKey || event.defaultPrevented || !(target instanceof Element) || isForControl(key, target)) return;

    const back = key === 'y' || shiftKey ? 'redo' : 'undo';
    const turnBack = key === 'z' || key === 'y' ? (): unknown => pad.turnBack(back) : undefined;
    const action = ctrlKey || metaKey ? turnBack : (more[key] ?? entryKey(pad, key));
    if (!action) return;
    event.preventDefault();
    if (event.repeat && key !== 'backspace') return;
    // Enter is the pad's again, even after a Tab.
    target.closest('main')?.focus({ preventScroll: true });
    pad.do(action);
  }

  return { onkeydown, onpointerdown: ({ target }) => (clicked = target) };
}

/** What a key means depends on the entries before it, so that is decided only when its turn comes. */
function entryKey(pad: ScorePad, key: string): (() => unknown) | undefined {
  const actions: KeyActions = {
    enter: () => pad.act('bank'),
    ' ': () => pad.act('roll'),
    f: () => pad.enter({ type: 'farkle' }),
    '+': () => pad.way === 'total' && pad.sum.add(),
    escape: () => pad.clear(),
    backspace: () => erase(pad),
  };
  const action = /^[\dd]$/.test(key) ? (): unknown => type(pad, key) : actions[key];
  return action && ((): unknown => pad.view.match.turn && action());
}

function type(pad: ScorePad, key: string): unknown {
  if (pad.way === 'total') return key !== 'd' && pad.sum.type(key);
  if (pad.picking) return pad.toggle(Number(key) - 1);
  const face = FACES.find((known) => String(known) === key.toUpperCase());
  return face && (face !== 'D' || pad.view.hand?.head) && pad.setFaces([...pad.faces, face]);
}

function erase(pad: ScorePad): unknown {
  if (pad.way === 'total') return pad.sum.erase();
  return pad.picking ? pad.turnBack('undo') : pad.setFaces(pad.faces.slice(0, -1));
}
