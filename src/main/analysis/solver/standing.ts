import { minimumBank } from '../turn/ruleNames';
import { seatAt, type MatchState } from '../../game/match/state';
import { otherSide, rungOf, type Side } from './game';
import { lastTurnChance } from './lastTurn';
import { winsAtTarget, type Solved } from './model';
import { indexAt } from './positions';
import { BARRED } from './turnRules';

/** Where a turn stands in the match, in points, as the seat to play sees it. */
export interface Standing {
  seat: Side;
  /** `last`: no turn follows, but for a tie. `play-off`: the first turn of a round of it. */
  phase: 'open' | 'last' | 'play-off';
  mine: number;
  theirs: number;
  myFarkles: number;
  theirFarkles: number;
}

export function standingOf({ game }: Solved, state: MatchState): Standing {
  const seat = state.turn.seat === 0 ? 0 : 1;
  const [me, them] = [seatAt(state, seat), seatAt(state, otherSide(seat))];
  return {
    seat,
    phase: state.stage === 'open' ? 'open' : state.waiting.length === 0 ? 'last' : 'play-off',
    mine: me.score,
    theirs: them.score,
    myFarkles: me.farkles % game.counts,
    theirFarkles: them.farkles % game.counts,
  };
}

export function openStanding(seat: Side, mine: number, theirs: number): Standing {
  return { seat, phase: 'open', mine, theirs, myFarkles: 0, theirFarkles: 0 };
}

export function chanceAtStart(solution: Solved, standing: Standing): number {
  const { seat, phase, mine, theirs, myFarkles, theirFarkles } = standing;
  if (phase === 'open') return openChance(solution, seat, mine, theirs, myFarkles, theirFarkles);
  if (phase === 'last') return lastChance(solution, seat, mine, theirs);
  return 1 - solution.seats[otherSide(seat)].last.tie;
}

export function chanceOnBank(solution: Solved, standing: Standing, stake: number): number {
  const { game } = solution;
  const { seat, phase, mine, theirs, theirFarkles } = standing;
  if (stake === 0 || stake < minimumBank(game.profile, mine)) return BARRED;
  const total = mine + stake;
  if (phase === 'last') return total === theirs ? solution.seats[seat].last.tie : Number(total > theirs);
  if (total < game.profile.end.target) return 1 - openChance(solution, otherSide(seat), theirs, total, theirFarkles, 0);
  return phase === 'open' && winsAtTarget(game, seat) ? 1 : 1 - lastChance(solution, otherSide(seat), theirs, total);
}

export function chanceOnFarkle(solution: Solved, standing: Standing): number {
  const { penalty, counts } = solution.game;
  const { seat, phase, mine, theirs, myFarkles, theirFarkles } = standing;
  if (phase === 'last') return mine === theirs ? solution.seats[seat].last.tie : 0;
  if (phase === 'play-off') return 1 - lastChance(solution, otherSide(seat), theirs, mine);
  const farkles = (myFarkles + 1) % counts;
  const score = penalty && farkles === 0 ? Math.max(penalty.floor, mine - penalty.points) : mine;
  return 1 - openChance(solution, otherSide(seat), theirs, score, theirFarkles, farkles);
}

function openChance(
  { game, wins }: Solved,
  seat: Side,
  mine: number,
  theirs: number,
  myFarkles: number,
  theirFarkles: number,
): number {
  const [myRung, theirRung] = [rungOf(game, seat, mine), rungOf(game, otherSide(seat), theirs)];
  return wins[indexAt(game, seat, myRung, theirRung, myFarkles, theirFarkles)]!;
}

function lastChance({ game, seats }: Solved, seat: Side, mine: number, theirs: number): number {
  return lastTurnChance(seats[seat].last, game.unit, theirs - mine, minimumBank(game.profile, mine));
}
