import type { MatchSetup } from '../../../shared/model/match';
import type { FarklePenalty, Profile } from '../../../shared/model/profile';
import { patternsOf } from '../../game/scoring/combinations';
import { compileDice, type DiceSet } from '../../game/dice/dice';
import { greatestDivisor } from '../../game/scoring/greatestDivisor';

/** Raise it whenever a solution's values or layout change, so that no cached one is read. */
export const SOLVER_VERSION = 4;

export type Side = 0 | 1;
export type BySeat<Value> = readonly [Value, Value];
export type SolverSetup = Pick<MatchSetup, 'profile' | 'seats'>;

/** A two-player match as the solver sees it. Each seat's score stands on a ladder whose rungs are one unit apart. */
export interface Game {
  profile: Profile;
  sets: BySeat<DiceSet>;
  /** The largest number that divides every change of score. */
  unit: number;
  /** The score on rung 0. */
  lowest: BySeat<number>;
  /** How many rungs lie under the target. */
  rungs: BySeat<number>;
  penalty: FarklePenalty | null;
  /** How many values a count of Farkles in a row can take. */
  counts: number;
  /** Neither seat has any edge but the first throw, so one table serves both. */
  mirrored: boolean;
  /** Whether to weigh a keep although another leaves the same dice and scores more. */
  everyKeep: boolean;
}

export function otherSide(seat: Side): Side {
  return seat === 0 ? 1 : 0;
}

export function bySeat<Value>(make: (seat: Side) => Value): BySeat<Value> {
  return [make(0), make(1)];
}

/** The largest number that divides the points of every combination. */
export function pointsUnit(profile: Profile): number {
  return patternsOf(profile).reduce((unit, { points }) => greatestDivisor(unit, points), profile.scoring.nothing) || 1;
}

export function gameOf({ profile, seats }: SolverSetup): Game {
  const penalty = profile.turn.farklePenalty?.points ? profile.turn.farklePenalty : null;
  const starts = bySeat((seat) => (onlyDistanceMatters(profile) ? 0 : (seats[seat]?.headStart ?? 0)));
  // A fall to the floor can move a score off its ladder, unless the ladder is fine enough for both.
  const unit = (penalty ? [penalty.points, penalty.floor, ...starts] : []).reduce(greatestDivisor, pointsUnit(profile));
  const lowest = bySeat((seat) => penalty?.floor ?? starts[seat] % unit);
  const sets = bySeat((seat) => compileDice(profile, seats[seat]?.dice));
  return {
    profile,
    sets,
    unit,
    lowest,
    rungs: bySeat((seat) => Math.ceil((profile.end.target - lowest[seat]) / unit)),
    penalty,
    counts: penalty?.after ?? 1,
    mirrored: sets[0].key === sets[1].key && lowest[0] === lowest[1] && profile.end.mode !== 'equal-turns',
    everyKeep: lessCanBeMore(profile),
  };
}

/**
 * Whether a lower score can be worth more than a higher one. It can where reaching the target gives the other player a
 * last turn. Under the other endings, a higher score can always copy the lower one's play and do as well.
 */
export function lessCanBeMore({ end }: Profile): boolean {
  return end.mode === 'one-last-turn';
}

/** Whether a score counts only by how many units it still needs, so that one ladder serves every score. */
function onlyDistanceMatters({ end, turn }: Profile): boolean {
  return end.mode === 'first-to-target' && !turn.farklePenalty?.points && turn.openingScore <= turn.minimumBank;
}

export function isOnLadder({ profile, lowest, unit }: Game, seat: Side, score: number): boolean {
  return onlyDistanceMatters(profile) || (score - lowest[seat]) % unit === 0;
}

/** The rung that is as many units from the target as this score is. */
export function rungOf({ profile, rungs, unit }: Game, seat: Side, score: number): number {
  return Math.max(0, rungs[seat] - Math.ceil((profile.end.target - score) / unit));
}

export function scoreOf({ lowest, unit }: Game, seat: Side, rung: number): number {
  return lowest[seat] + rung * unit;
}

/** The same for any two games that have the same solution by their rules: names and looks are left out. */
export function keyOf({ profile, sets, unit, lowest }: Game): string {
  const { scoring, turn, end, devilsHead } = profile;
  const custom = scoring.custom.map(({ dice, points }) => [dice.toSorted(), points]);
  const heads = devilsHead.enabled && [devilsHead.joins, devilsHead.minRealDice];
  const dice = sets.map((set) => set.key);
  return JSON.stringify([SOLVER_VERSION, { ...scoring, custom }, turn, end, heads, dice, unit, lowest]);
}
