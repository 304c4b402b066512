import type { Strike } from '../../../shared/model/match';
import { shortName } from '../../../shared/text/names';
import { strikeWords } from '../../../shared/text/strikes';
import { formatPoints } from '../../../shared/text/words';
import { afterStop } from '../match/endTurn';
import type { MatchState } from '../match/state';
import type { Stop } from '../turn/phase';

/** The rules that would strike if the turn stopped here, so that none comes as a surprise. Empty if none would. */
export function sequelOf(state: MatchState, stop: Stop, stake: number): string {
  const strikes = afterStop(state, stop, stake)?.ended.strikes ?? [];
  return strikes.map((strike) => warningOf(state, strike)).join('. ');
}

function warningOf({ seats, profile }: MatchState, strike: Strike): string {
  const name = shortName(
    seats.map(({ setup }) => setup.name),
    strike.seat,
    16,
  );
  const points = formatPoints(Math.abs(strike.points));
  switch (strike.rule) {
    case 'barrel':
      return `A bank stops on the barrel, at ${formatPoints(profile.totals.barrel?.at ?? 0)}`;
    case 'reset':
      return `A bank lands on ${points}: back to 0`;
    case 'overtaking':
      return `A bank overtakes ${name}, who loses ${points}`;
    case 'to-lowest':
      return `${name} would get the ${points}`;
    default:
      return strikeWords(strike, name);
  }
}
