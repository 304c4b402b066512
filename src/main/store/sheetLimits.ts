import { Refusal } from '../../shared/model/result';
import { formatPoints } from '../../shared/text/words';
import { hasSeparator } from '../formats/table/separator';
import type { SheetMatch } from '../formats/sheet/match';
import { turnsOf } from '../game/match/replay';

type Sheet = Pick<SheetMatch, 'played'>;

/** Far more than any evening, and few enough that the window shows the match at once. */
const MOST_ROUNDS = 1000;

export function whyTooLong({ played }: Sheet): Refusal | null {
  const rounds = turnsOf(played).at(-1)?.round ?? 0;
  if (rounds <= MOST_ROUNDS) return null;
  const limit = `A match in the history can have ${formatPoints(MOST_ROUNDS)} at most`;
  return new Refusal(
    'too-long',
    `This game has ${formatPoints(rounds)} rounds. ${limit}; the command line adds up any number.`,
  );
}

/** A sheet may add up, and still be nothing that the history should hold. */
export function whyNotSaved(sheet: Sheet): Refusal | null {
  if (turnsOf(sheet.played).every(({ outcome }) => outcome === 'sat-out')) {
    return new Refusal('no-turns', 'This sheet has no turns, so there is no match to save.');
  }
  const odd = sheet.played.state.seats.map(({ setup }) => setup).find(({ name }) => hasSeparator(name));
  if (!odd) return whyTooLong(sheet);
  return new Refusal(
    'bad-sheet',
    `The name "${odd.name}" has a separator in it, so the match is not saved. Mend the name.`,
  );
}
