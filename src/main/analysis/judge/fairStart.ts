import { targetOf } from '../../../shared/model/profile';
import type { FairStart } from '../../../shared/protocol/channels/perfectPlay';
import type { Standing } from '../../game/match/standing';

/** A smaller gain in fairness is rounding. */
const LEAST_GAIN = 1e-12;

/** Each seat's chance from a level start, and the head starts in whole steps that bring them nearest to equal. */
export function fairStartOf<Start extends Standing>(
  start: Start,
  step: number,
  chancesFrom: (start: Start) => readonly number[],
): Omit<FairStart, 'exact'> {
  const target = targetOf(start.profile) ?? Infinity;
  const tried = new Map<string, readonly number[]>();
  function chancesWith(headStarts: readonly number[]): readonly number[] {
    const seats = start.seats.map((seat, at) => ({ ...seat, score: seat.score + headStarts[at]! }));
    if (!tried.has(headStarts.join())) tried.set(headStarts.join(), chancesFrom({ ...start, seats }));
    return tried.get(headStarts.join())!;
  }
  const unfairness = (headStarts: readonly number[]): number =>
    start.seats.some(({ score }, seat) => score + headStarts[seat]! >= target)
      ? Infinity
      : chancesWith(headStarts).reduce((sum, chance) => sum + (chance - 1 / headStarts.length) ** 2, 0);

  const level = start.seats.map(() => 0);
  let headStarts = level;
  for (let stride = step * 2 ** Math.ceil(Math.log2(Math.max(1, 400 / step))); stride >= step; stride /= 2) {
    for (let before: number[] | undefined; before !== headStarts;) {
      before = headStarts;
      for (const [seat, by] of level.flatMap((_, seat) => [[seat, stride] as const, [seat, -stride] as const])) {
        const moved = headStarts.with(seat, headStarts[seat]! + by);
        const fromZero = moved.map((points) => points - Math.min(...moved));
        if (unfairness(fromZero) < unfairness(headStarts) - LEAST_GAIN) headStarts = fromZero;
      }
    }
  }
  const [wins, fairWins] = [chancesWith(level), chancesWith(headStarts)];
  const seat = wins.indexOf(Math.min(...wins), wins[0] === wins[1] ? 1 : 0);
  const headStart = { seat, points: headStarts[seat]!, firstPlayerWins: fairWins[0]! };
  return { wins, headStarts, fairWins, firstPlayerWins: wins[0]!, headStart };
}
