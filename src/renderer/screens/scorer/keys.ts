import { FACES } from '../../../shared/model/dice';
import { keyOfDie } from '../../match/viewFacts';
import type { KeyActions } from '../../ui/input/Shortcuts.svelte';
import type { ScorePad } from './ScorePad.svelte';

/**
 * The keys of a screen that enters turns, with `more` of its own. What a key means depends on the entries before it,
 * so that is decided only when its turn comes.
 */
export function padKeys(pad: ScorePad, more: KeyActions): KeyActions {
  const add = (): unknown => pad.typing && pad.sum.add();
  const inTurn: KeyActions = {
    ...Object.fromEntries([...'0123456789dx'].map((key) => [key, (): unknown => type(pad, key)])),
    enter: () => pad.act('bank'),
    space: () => pad.act('roll'),
    f: () => pad.farkle(),
    y: () => pad.take(),
    n: () => pad.answer(null),
    u: () => pad.use('badge'),
    g: () => pad.use('chance'),
    '+': add,
    '=': add,
    escape: () => pad.clear(),
    backspace: () => erase(pad),
  };
  const anyTime: KeyActions = {
    'mod+z': () => pad.turnBack('undo'),
    'mod+shift+z': () => pad.turnBack('redo'),
    'mod+y': () => pad.turnBack('redo'),
    ...more,
  };
  const run = (key: string): unknown => (anyTime[key] ? anyTime[key]() : pad.view.match.turn && inTurn[key]?.());
  return Object.fromEntries(
    Object.keys({ ...inTurn, ...anyTime }).map((key) => [key, (): void => pad.do(() => run(key))]),
  );
}

function type(pad: ScorePad, key: string): unknown {
  if (pad.typing) return /\d/.test(key) && pad.sum.type(key);
  if (pad.picking)
    return pad.toggle(pad.view.match.turn?.dice.findIndex(({ die }) => keyOfDie(die) === key.toUpperCase()) ?? -1);
  const face = FACES.find((known) => String(known) === key.toUpperCase());
  return face && (face !== 'D' || pad.view.hand?.head) && pad.setFaces([...pad.faces, face]);
}

function erase(pad: ScorePad): unknown {
  if (pad.typing) return pad.sum.erase();
  return pad.picking ? pad.turnBack('undo') : pad.setFaces(pad.faces.slice(0, -1));
}
