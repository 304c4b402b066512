import { endTurn } from '../../game/match/endTurn';
import { bestRivalScore } from '../../game/match/standing';
import { minimumOfTurn } from '../../game/match/needs';
import { seatToPlay, withFreshTurn, type MatchState } from '../../game/match/state';
import type { Pace } from './pace';
import { ROWS } from './turnModel';

type Chances = readonly number[];

const SURE = 1 - 1e-12;
/** Rows that most turns end within. */
const USUAL_ROWS = 40;
/** Of the rare rows beyond them, one in so many is judged and the rest lie on a line. */
const LEAP = 8;

/** Every seat's chances after a bank at each row from the stake `base`, as far as a sure win. */
export function bankRows(
  state: MatchState,
  { model: { step }, meanTurn }: Pace,
  base: number,
  lost: Chances,
  judge: (after: MatchState) => Chances,
): Chances[] {
  const { turn, end } = state.profile;
  const minimum = Math.max(1, minimumOfTurn(state));
  const goal = (state.stage === 'open' ? end.target : bestRivalScore(state)) - seatToPlay(state).score;
  // Only last rounds are slow to judge. The chances jump at the minimum and at the goal.
  const mayLeap = (row: number, stake: number): boolean =>
    end.mode !== 'first-to-target' &&
    row >= USUAL_ROWS &&
    row + LEAP <= ROWS &&
    stake >= minimum &&
    (stake + LEAP * step < goal - meanTurn || stake > goal + meanTurn);

  const rows: Chances[] = [];
  for (let row = 0; row <= ROWS;) {
    const stake = base + row * step;
    const chances = stake < minimum ? lost : judge(withFreshTurn(endTurn(state, 'bank', stake)));
    const before = rows.at(-1) ?? chances;
    const skipped = row - rows.length;
    for (let leap = 1; leap <= skipped; leap++) {
      rows.push(before.map((from, seat) => from + (((chances[seat] ?? 0) - from) * leap) / (skipped + 1)));
    }
    rows.push(chances);
    // Forced hot dice keep a turn going past a sure win.
    if (stake >= minimum && (chances[state.turn.seat] ?? 0) >= SURE && turn.hotDice !== 'forced') break;
    row += mayLeap(row, stake) ? LEAP : 1;
  }
  return rows;
}
