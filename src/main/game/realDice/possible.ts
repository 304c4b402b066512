import type { Profile } from '../../../shared/model/profile';
import { formatPoints } from '../../../shared/text/words';
import type { DiceSet } from '../dice/dice';
import { greatestDivisor } from '../scoring/greatestDivisor';
import { placesOf, type Hand } from '../dice/hand';
import type { Scoring } from '../scoring/scoring';
import { seatToPlay, type MatchState } from '../match/state';
import { tallyOfFace, type Tally } from '../scoring/tally';

/** The points that one turn can bank with a set of dice, minimums aside. */
export interface TurnScores {
  /** Every score is a multiple of this. */
  step: number;
  has(points: number): boolean;
}

/** Chains of hot dice are followed for this many steps. Past that, any multiple of the step passes. */
const MOST_STEPS = 2 ** 17;

/** By set, for the rules last asked about. A match that is opened again has a new copy of the same rules. */
let known: { profile?: Profile; text: string; bySet: Map<string, TurnScores> } = { text: '', bySet: new Map() };

/** For the seat to play. */
export function turnScoresOf(state: MatchState): TurnScores {
  const { set } = seatToPlay(state);
  const { profile, scoring } = state;
  if (profile !== known.profile) {
    const text = JSON.stringify(profile);
    known = { profile, text, bySet: text === known.text ? known.bySet : new Map() };
  }
  const scores = known.bySet.get(set.key) ?? workOut(profile, scoring, set);
  known.bySet.set(set.key, scores);
  return scores;
}

/** The warning for points that the seat to play cannot have thrown, or null. */
export function whyImpossible(state: MatchState, points: number): string | null {
  if (points === 0 || turnScoresOf(state).has(points)) return null;
  return `No turn can score ${formatPoints(points)} under these rules.`;
}

function workOut({ turn: { hotDice } }: Profile, scoring: Scoring, set: DiceSet): TurnScores {
  const throws = throwsByHand(set);
  const { stopped, cleared } = onePass(scoring, set.full, throws);
  const step = [...stopped, ...cleared].reduce(greatestDivisor, 0) || 1;
  const once = (points: number): boolean => stopped.has(points) || cleared.has(points);
  if (hotDice === 'off') return { step, has: once };

  if (hotDice === 'bonus-roll' || hotDice === 'safe-bonus-roll') {
    const bonuses = [...new Set(throws[set.full]?.flatMap((thrown) => scoring.keepsOf(thrown)[0]?.points ?? []))];
    return { step, has: (points) => once(points) || bonuses.some((bonus) => cleared.has(points - bonus)) };
  }

  const endings = [...stopped, ...(hotDice === 'optional' ? cleared : [])];
  const chains = sumsOf([...cleared].map((points) => points / step));
  const chained = (points: number): boolean =>
    points / step >= MOST_STEPS || endings.some((ending) => chains[(points - ending) / step] === 1);
  return { step, has: (points) => points % step === 0 && (cleared.size > 0 ? chained(points) : once(points)) };
}

/** The distinct throws of each hand. */
function throwsByHand({ dice, full }: DiceSet): Tally[][] {
  const throws: Tally[][] = [[0]];
  for (let hand = 1; hand <= full; hand++) {
    const [first = 0] = placesOf(hand);
    const others = throws[hand & ~(1 << first)] ?? [];
    const all = dice[first]?.sides.flatMap(({ face }) => others.map((tally) => tally + tallyOfFace(face)));
    throws[hand] = [...new Set(all)];
  }
  return throws;
}

/** The points of one pass through the set: `stopped` with dice still in hand, `cleared` with none. */
function onePass(scoring: Scoring, full: Hand, throws: Tally[][]): { stopped: Set<number>; cleared: Set<number> } {
  const stakes = throws.map((_, hand) => new Set(hand === full ? [0] : []));
  for (let hand = full; hand > 0; hand--) {
    for (let kept = hand; kept > 0; kept = (kept - 1) & hand) {
      const left = hand & ~kept;
      for (const points of keepPoints(scoring, throws[kept] ?? [], throws[left] ?? [])) {
        for (const stake of stakes[hand] ?? []) stakes[left]?.add(stake + points);
      }
    }
  }
  return { stopped: new Set(stakes.slice(1, full).flatMap((some) => [...some])), cleared: stakes[0] ?? new Set() };
}

/** What some dice can be kept for, while the others show whatever allows it. */
function keepPoints(scoring: Scoring, ofKept: readonly Tally[], ofOthers: readonly Tally[]): Set<number> {
  const points = new Set<number>();
  for (const kept of ofKept) {
    const keep = scoring.keepsOf(kept).find(({ tally }) => tally === kept);
    if (!keep || points.has(keep.points)) continue;
    if (ofOthers.some((others) => scoring.keepsOf(kept + others).includes(keep))) points.add(keep.points);
  }
  return points;
}

/** Marks every sum of the parts, each used any number of times. */
function sumsOf(parts: number[]): Uint8Array {
  const sums = new Uint8Array(MOST_STEPS);
  sums[0] = 1;
  for (const part of parts.sort((a, b) => a - b)) {
    if (sums[part]) continue;
    for (let sum = part; sum < MOST_STEPS; sum++) if (sums[sum - part]) sums[sum] = 1;
  }
  return sums;
}
