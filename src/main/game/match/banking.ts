import type { Profile } from '../../../shared/model/profile';
import type { BankStop } from '../turn/phase';
import { seatToPlay, type SeatStanding, type Standing } from './standing';

/** The rule that forbids a bank, and for a rule of points, the least stake that would satisfy it. */
export type Bar = { rule: NonNullable<BankStop['barredBy']> } | PointsBar;

export interface PointsBar {
  rule: 'minimum' | 'multiple' | 'opening' | 'previous' | 'pit' | 'barrel';
  needs: number;
}

/** What a stake comes to when it is banked here. */
export function banked({ boost }: BankStop, stake: number): number {
  return boost ? Math.floor((stake * (100 + boost)) / 100) : stake;
}

/** What bars this bank for everybody, whatever the scores. */
export function barInTurn({ turn: { bankMultiple } }: Profile, stop: BankStop, stake: number): Bar | null {
  const points = banked(stop, stake);
  if (points < stop.minimum) return { rule: 'minimum', needs: stop.minimum };
  if (stop.barredBy) return { rule: stop.barredBy };
  return bankMultiple === 1 || points % bankMultiple === 0
    ? null
    : { rule: 'multiple', needs: points + bankMultiple - (points % bankMultiple) };
}

/** What bars this bank for the seat to play. */
export function barOn(standing: Standing, stop: BankStop, stake: number): Bar | null {
  const points = banked(stop, stake);
  if (points === exactlyNeeded(standing)) return null;
  const bar = highestBarOf(standing);
  return bar && points < bar.needs && bar.needs > stop.minimum ? bar : barInTurn(standing.profile, stop, stake);
}

/** Of the rules that look at the scores, the one that asks most of this turn. */
export function highestBarOf(standing: Standing): PointsBar | null {
  const { profile, stage, turn } = standing;
  const seat = seatToPlay(standing);
  let bar = higher(null, 'opening', openingScoreOf(standing));
  if (turn.toBeat) bar = higher(bar, 'previous', turn.toBeat + 1);
  if (stage === 'play-off') return bar;
  const pit = pitAt(profile, seat.score);
  if (pit !== null) bar = higher(bar, 'pit', pit + 1 - seat.score);
  return isOnBarrel(profile, seat.score) ? higher(bar, 'barrel', profile.end.target - seat.score) : bar;
}

function higher(bar: PointsBar | null, rule: PointsBar['rule'], needs: number): PointsBar | null {
  return needs > (bar?.needs ?? 0) ? { rule, needs } : bar;
}

/** What the seat to play must bank to get on the board, or 0 if it is on it. */
function openingScoreOf(standing: Standing): number {
  return isOnBoard(seatToPlay(standing)) ? 0 : standing.profile.turn.openingScore;
}

export function isOnBoard({ score, staysOn }: SeatStanding): boolean {
  return score > 0 || staysOn === true;
}

/** The highest score of the pit that this one is in, or null. */
export function pitAt({ totals }: Profile, score: number): number | null {
  let top: number | null = null;
  for (const [lowest = 0, highest = 0] of totals.pits) {
    if (score >= lowest && score <= highest) top = Math.max(top ?? highest, highest);
  }
  return top;
}

export function isOnBarrel({ totals: { barrel }, end }: Profile, score: number): boolean {
  return barrel !== null && score >= barrel.at && score < end.target;
}

/** Under an exact finish, the stake that lands the seat to play on the target. Otherwise ∞. */
export function exactlyNeeded(standing: Standing): number {
  const { exact, target } = standing.profile.end;
  return exact === 'off' || standing.stage === 'play-off' ? Infinity : target - seatToPlay(standing).score;
}

/** Whether a turn may go on with this stake. If not, it has to take its stop, and is lost. */
export function mayThrowOn(standing: Standing, stake: number): boolean {
  return stake <= exactlyNeeded(standing);
}
