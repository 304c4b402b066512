import { fullHand } from '../../game/dice/hand';
import { otherSide, type Side } from './game';
import type { Solution, Solved } from './model';
import { chanceAtStart, chanceOnBank, openStanding } from './standing';
import { TurnChances } from './turnChances';

export interface HeadStart {
  /** Who gets it: the second player, unless the rules favour them already. */
  seat: Side;
  /** 0 where no head start makes the match fairer. */
  points: number;
  /** With that head start. */
  firstPlayerWins: number;
}

export interface BankMap {
  /** The scores along both sides of the grid, rising from 0. */
  scores: number[];
  /** `from[dice left - 1][mine][theirs]`: the least stake at which to bank. Null if it is best to play on for the win. */
  from: (number | null)[][][];
}

/** Between two perfect players who both start from 0. A shared win counts as a half. */
export function firstPlayerWins(solution: Solved): number {
  return chanceAtStart(solution, openStanding(0, 0, 0));
}

export function fairestHeadStart(solution: Solution): HeadStart {
  const { unit, profile } = solution.game;
  const level = firstPlayerWins(solution);
  const seat = level >= 0.5 ? 1 : 0;
  let fairest: HeadStart = { seat, points: 0, firstPlayerWins: level };
  for (let points = unit; points < profile.end.target; points += unit) {
    const chance = chanceAtStart(solution, seat === 1 ? openStanding(0, 0, points) : openStanding(0, points, 0));
    const gain = Math.abs(fairest.firstPlayerWins - 0.5) - Math.abs(chance - 0.5);
    if (gain > 1e-7) fairest = { seat, points, firstPlayerWins: chance };
  }
  return fairest;
}

/**
 * When `seat` should bank, on a grid of at most `steps` scores a side, with no Farkles in a row. The last entry of
 * `from` is for the full set, which is hot dice. Of unlike dice, those left are taken to be the first of the set.
 */
export function bankMap(solution: Solution, seat: Side = 0, steps: number = 10): BankMap {
  const { unit, profile } = solution.game;
  const { target } = profile.end;
  const step = Math.ceil(target / steps / unit) * unit;
  const scores = Array.from({ length: Math.ceil(target / step) }, (_, index) => index * step);
  const turns = new TurnChances(solution, seat);
  const cells = scores.map((mine) => scores.map((theirs) => thresholds(solution, turns, seat, mine, theirs)));
  return {
    scores,
    from: Array.from({ length: profile.dice }, (_, index) =>
      cells.map((row) => row.map((cell) => cell[index] ?? null)),
    ),
  };
}

function thresholds(
  solution: Solution,
  turns: TurnChances,
  seat: Side,
  mine: number,
  theirs: number,
): (number | null)[] {
  const { unit, profile } = solution.game;
  const { hotDice } = profile.turn;
  const standing = openStanding(seat, mine, theirs);
  const furthest = (solution.game.rungs[seat] + solution.seats[otherSide(seat)].last.reach.length) * unit;
  return Array.from({ length: profile.dice }, (_, index) => {
    const hot = index + 1 === profile.dice;
    if (hot && hotDice === 'forced') return null;
    for (let stake = unit; stake <= furthest; stake += unit) {
      const banking = chanceOnBank(solution, standing, stake);
      if (banking < 0) continue;
      if (hot && hotDice === 'off') return stake;
      if (banking > 1 - 1e-9 && mine + stake >= profile.end.target) return null;
      if (banking >= turns.onThrow(standing, stake, fullHand(index + 1), hot && hotDice !== 'optional')) return stake;
    }
    return null;
  });
}
