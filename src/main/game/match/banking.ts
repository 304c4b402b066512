import type { Profile } from '../../../shared/model/profile';
import type { BankStop } from '../turn/phase';
import { seatToPlay, type Standing } from './standing';

/** The rule that forbids a bank, and for a rule of points, the least stake that would satisfy it. */
export type Bar = { rule: NonNullable<BankStop['barredBy']> } | { rule: 'minimum' | 'opening'; needs: number };

/** What bars this bank for everybody, whatever the scores. */
export function barInTurn(_profile: Profile, { barredBy, minimum }: BankStop, stake: number): Bar | null {
  if (stake < minimum) return { rule: 'minimum', needs: minimum };
  return barredBy && { rule: barredBy };
}

/** What bars this bank for the seat to play. */
export function barOn(standing: Standing, stop: BankStop, stake: number): Bar | null {
  const opening = openingScoreOf(standing);
  if (stake < opening && opening > stop.minimum) return { rule: 'opening', needs: opening };
  return barInTurn(standing.profile, stop, stake);
}

/** What the seat to play must bank to get on the board, or 0 if it is on it. */
export function openingScoreOf(standing: Standing): number {
  return seatToPlay(standing).score > 0 ? 0 : standing.profile.turn.openingScore;
}
