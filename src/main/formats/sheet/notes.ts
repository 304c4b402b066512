import type { MatchEvent, TurnTotal } from '../../../shared/model/match';
import type { Profile, SpecialThrow } from '../../../shared/model/profile';
import { nameKey } from '../../../shared/text/names';
import { counted } from '../../../shared/text/words';

/** What house rules need to know of a turn beside its points. It stands in brackets: "850 (took the dice, 2 left)". */
export interface Notes extends Omit<TurnTotal, 'points'> {
  taken?: boolean;
  badgeUses?: number;
  /** The points took the player past an exact target. */
  overshot?: boolean;
}

const PATTERNS: [RegExp, (count: number) => Notes][] = [
  [/^(?:took (?:the dice|over)|taken|piggy-?back(?:ed)?|high stakes)$/, () => ({ taken: true })],
  [/^(\d\d?) (?:(?:dice|die)(?: left)?|left)$/, (dice) => ({ dice })],
  [/^lost (\d{1,9})$/, (lost) => ({ lost })],
  [/^badge(?: (\d) times)?$/, (badgeUses) => ({ badgeUses })],
  [/^(?:past the target|overshot|overshoot)$/, () => ({ overshot: true })],
];

function specialNote({ name, effect }: SpecialThrow): string {
  return effect === 'farkle' ? name : `${name}: ${effect}`;
}

export function writeNotes(notes: Notes, isFarkle: boolean, { specialThrows }: Profile): string {
  const { taken, badgeUses, overshot, dice, lost, special = -1 } = notes;
  const thrown = specialThrows[special];
  const words = [
    taken && 'took the dice',
    badgeUses && (badgeUses > 1 ? `badge ${badgeUses} times` : 'badge'),
    overshot && 'past the target',
    dice !== undefined && (isFarkle ? counted(dice, 'die', 'dice') : `${dice} left`),
    lost && `lost ${lost}`,
    // Last, as its name may hold a comma.
    thrown && specialNote(thrown),
  ];
  return words.filter(Boolean).join(', ');
}

/** Null if the remark is about something else. */
export function readNotes(remark: string, { specialThrows }: Profile): Notes | null {
  const parts = nameKey(remark).split(/, ?/);
  let notes: Notes = {};
  for (const [index, part] of parts.entries()) {
    const rest = parts.slice(index).join();
    const named = (name: string): boolean => nameKey(name).split(/, ?/).join() === rest;
    const special =
      specialThrows.find((each) => named(specialNote(each))) ?? specialThrows.find(({ name }) => named(name));
    if (special) return { ...notes, special: specialThrows.indexOf(special) };
    const [pattern, read] = PATTERNS.find(([each]) => each.test(part)) ?? [];
    if (!pattern || !read) return null;
    notes = { ...notes, ...read(Number(pattern.exec(part)?.[1] ?? 1)) };
  }
  return notes;
}

/** The events that come before the turn's total. Dice are taken only where the sheet has said how many were left. */
export function openingEvents({ taken, badgeUses = 0 }: Notes, isOffered: boolean): MatchEvent[] {
  return [
    ...(taken && isOffered ? [{ type: 'take' } as const] : []),
    ...Array.from({ length: badgeUses }, () => ({ type: 'spend' }) as const),
  ];
}
