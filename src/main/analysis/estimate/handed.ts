import { endTurn } from '../../game/match/endTurn';
import { firstStanding, seatStandingAt, type Standing, type TurnStart } from '../../game/match/standing';
import { diceOffered, type Stop } from '../../game/turn/phase';
import { bestBy } from '../turn/forPoints';
import { endless } from '../turn/shortcuts';
import type { Pace } from './pace';
import { meanRows, meansOfShares, sumOf, type Style } from './styles';

/** Something that a turn may be handed, and the share of turns for which it stands. */
export interface HandedTurn {
  share: number;
  /** What the turn before banked. */
  rows: number;
  turn: Omit<TurnStart, 'seat'>;
}

/** The shares of banks, from the least to the greatest, that each stand for one. */
const BANK_SHARES = [0.35, 0.3, 0.2, 0.1, 0.05];
const ROUNDS = 3;
/** A player can steer a turn to a bank that ends so many usual ones. */
const COMMON_BANK = 0.08;

export const NOTHING_HANDED: HandedTurn[] = [{ share: 1, rows: 0, turn: {} }];

/** What turns are handed in the long run, among players like this one. */
export function usuallyHanded(pace: Pace): HandedTurn[] {
  let handed = NOTHING_HANDED;
  for (let round = 0; pace.handsOn && round < ROUNDS; round++) {
    const banks: number[] = [];
    const stops = new Map<Stop, number>();
    for (const { share, turn } of handed) {
      const style = steadyStyle(pace, turn);
      for (const ends of style.ends)
        ends.banks.forEach((chance, row) => (banks[row] = (banks[row] ?? 0) + share * chance));
      for (const [stop, chance] of style.banks) stops.set(stop, (stops.get(stop) ?? 0) + share * chance);
    }
    const banked = sumOf(Float64Array.from(banks));
    const likeliest = [...stops].sort((a, b) => b[1] - a[1]).slice(0, 3);
    const all = likeliest.reduce((sum, [, chance]) => sum + chance, 0);
    handed = [{ share: 1 - banked, rows: 0, turn: {} }];
    meansOfShares(Float64Array.from(banks), BANK_SHARES).forEach((rows, at) => {
      for (const [stop, chance] of likeliest) {
        const turn = handedAfter(pace, stop, Math.round(rows) * pace.step);
        handed.push({ share: (banked * BANK_SHARES[at]! * chance) / all, rows, turn });
      }
    });
  }
  return handed;
}

/** The correlation of what one turn banks with what the next does. */
export function followingOn(pace: Pace, handed: readonly HandedTurn[]): number {
  const styles = handed.map(({ turn }) => steadyStyle(pace, turn));
  const meanOf = (of: (at: number) => number): number => handed.reduce((sum, { share }, at) => sum + share * of(at), 0);
  const mean = meanOf((at) => meanRows(styles[at]!));
  const before = meanOf((at) => handed[at]!.rows);
  const squares = meanOf((at) =>
    styles[at]!.ends.reduce((all, { banks }) => banks.reduce((sum, chance, row) => sum + chance * row * row, all), 0),
  );
  const together = meanOf((at) => (handed[at]!.rows - before) * meanRows(styles[at]!));
  return squares > mean * mean ? together / (squares - mean * mean) : 0;
}

/** The banks between which a finisher chooses, from the fewest dice offered. None where a bank hands nothing on. */
export function finishingBanks({ handsOn, usual }: Pace): Stop[] {
  if (!handsOn) return [];
  const common = [...usual.banks].flatMap(([stop, chance]) => (chance >= COMMON_BANK ? [stop] : []));
  const byDice = new Map([...common, handsOn].map((stop) => [diceOffered(stop) ?? 0, stop]));
  return [...byDice].sort(([a], [b]) => a - b).map(([, stop]) => stop);
}

export function handedAfter(pace: Pace, stop: Stop, points: number): HandedTurn['turn'] {
  return endTurn(pairFor(pace), 'bank', points, stop).turn;
}

function pairFor({ rules }: Pace): Standing {
  return firstStanding(endless(rules.profile), [seatStandingAt(1), seatStandingAt(1)]);
}

function steadyStyle(pace: Pace, turn: HandedTurn['turn']): Style {
  return bestBy(pace.waysAt({ ...pairFor(pace), turn: { ...turn, seat: 0 } }).steady, meanRows);
}
