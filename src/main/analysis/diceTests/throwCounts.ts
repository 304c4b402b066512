import { LRUCache } from 'lru-cache';
import { FACES } from '../../../shared/model/dice';
import { THROWERS, type Comparison, type DiceReport, type DiceTests, type Finding } from '../../../shared/model/stats';
import { dieAt, type DiceSet } from '../../game/dice/dice';
import { forEachThrow } from '../../game/dice/everyThrow';
import { placesOf, type Hand } from '../../game/dice/hand';
import { endsTurn, type Moment, type Replay } from '../../game/match/replay';
import type { Scoring } from '../../game/scoring/scoring';
import { seatToPlay } from '../../game/match/standing';
import { faceIndex, tallyOf } from '../../game/scoring/tally';
import { diceToThrow } from '../../game/turn/phase';
import { scoringIn } from '../../game/turn/rules';

// A seat's counts are one list of figures that add up: its throws, its turns entered by total, and then for Farkles and
// for each face three more, which are the number seen, the number expected, and the variance. The history stores them.
const THROWS = 0;
const BY_TOTAL = 1;
const FARKLES = 2;
const FIRST_FACE = 5;
const FIGURES = FIRST_FACE + 3 * FACES.length;

/** With less variance than this the normal curve is a poor guide to the tails. */
const LEAST_VARIANCE = 5;
const UNUSUAL = 0.01;
const SUSPECT = 0.0001;

const farkleChances = new WeakMap<Scoring, LRUCache<string, number[]>>();

/** Hand by hand, since crawling the whole turn of every set in a history would take far longer. */
function farkleChance(scoring: Scoring, set: DiceSet, hand: Hand): number {
  let bySet = farkleChances.get(scoring);
  if (!bySet) farkleChances.set(scoring, (bySet = new LRUCache({ max: 64 })));
  let byHand = bySet.get(set.key);
  if (!byHand) bySet.set(set.key, (byHand = []));
  if (byHand[hand] !== undefined) return byHand[hand];
  let farkle = 0;
  forEachThrow(set, hand, (_faces, chance, tally) => {
    if (scoring.keepsOf(tally).length === 0) farkle += chance;
  });
  return (byHand[hand] = Math.min(farkle, 1));
}

function add(counts: Float64Array, at: number, amount: number): void {
  counts[at] = (counts[at] ?? 0) + amount;
}

function addTrial(counts: Float64Array, at: number, happened: boolean, chance: number): void {
  if (happened) add(counts, at, 1);
  add(counts, at + 1, chance);
  add(counts, at + 2, chance * (1 - chance));
}

function addThrow(seats: Float64Array[], { event, before }: Moment): void {
  const { turn } = before;
  const counts = seats[turn.seat];
  if (event.type !== 'throw' || !counts) return;
  const { set } = seatToPlay(before);
  const scoring = scoringIn(seatToPlay(before), turn);
  add(counts, THROWS, 1);
  // A throw of only some dice of the hand is no trial of the hand's Farkles.
  if (!turn.lying)
    addTrial(
      counts,
      FARKLES,
      scoring.keepsOf(tallyOf(event.faces)).length === 0,
      farkleChance(scoring, set, turn.hand),
    );
  placesOf(diceToThrow(turn)).forEach((place, index) => {
    for (const { face, chance } of dieAt(set, place).sides) {
      addTrial(counts, FIRST_FACE + 3 * faceIndex(face), event.faces[index] === face, chance);
    }
  });
}

/** Sets each throw against the true weights of the very dice that made it. A turn entered by total is left out whole. */
export function countThrows({ moments, state }: Replay): Float32Array[] {
  const seats = state.seats.map(() => new Float64Array(FIGURES));
  let turn: Moment[] = [];
  for (const moment of moments) {
    const { before, after } = moment;
    turn.push(moment);
    if (!endsTurn(moment)) continue;
    const counts = seats[before.turn.seat];
    if (counts && after.ended?.byTotal) add(counts, BY_TOTAL, 1);
    else for (const thrown of turn) addThrow(seats, thrown);
    turn = [];
  }
  // A turn of real dice may yet be entered as a total.
  if (state.kind === 'virtual') for (const thrown of turn) addThrow(seats, thrown);
  return seats.map((counts) => Float32Array.from(counts));
}

/** The chance that a normal variable lies this many deviations or more from its mean (Abramowitz and Stegun, 7.1.26). */
export function tailChance(deviations: number): number {
  const x = deviations / Math.SQRT2;
  const t = 1 / (1 + 0.3275911 * x);
  const terms = [1.061405429, -1.453152027, 1.421413741, -0.284496736, 0.254829592];
  return Math.min(1, terms.reduce((sum, term) => (sum + term) * t, 0) * Math.exp(-x * x));
}

function comparisonAt(counts: Float64Array, at: number): Comparison {
  return { seen: counts[at] ?? 0, expected: counts[at + 1] ?? 0, spread: Math.sqrt(Math.max(0, counts[at + 2] ?? 0)) };
}

function canJudge({ spread }: Comparison): boolean {
  return spread ** 2 >= LEAST_VARIANCE;
}

/** `tries` is how many such figures were looked at: the furthest of several strays more than one alone does. */
function findingOf(comparison: Comparison | undefined, tries: number = 1): Finding {
  if (!comparison || !canJudge(comparison)) return { verdict: 'few', chance: 1 };
  const chance = -Math.expm1(tries * Math.log1p(-tailChance(deviationsOf(comparison))));
  return { verdict: chance < SUSPECT ? 'suspect' : chance < UNUSUAL ? 'unusual' : 'fair', chance };
}

/** Counts are whole numbers, so the first half is no stray at all. */
function deviationsOf({ seen, expected, spread }: Comparison): number {
  return Math.max(0, Math.abs(seen - expected) - 0.5) / spread;
}

function reportOf(thrower: DiceReport['thrower'], counts: Float64Array): DiceReport {
  const farkles = comparisonAt(counts, FARKLES);
  const faces = FACES.map((face, index) => ({ face, ...comparisonAt(counts, FIRST_FACE + 3 * index) }));
  const judged = faces.filter(canJudge).sort((a, b) => deviationsOf(b) - deviationsOf(a));
  return {
    thrower,
    throws: counts[THROWS] ?? 0,
    farkles: { ...farkles, ...findingOf(farkles) },
    faces: faces.filter(({ face, expected }) => face !== 'D' || expected > 0),
    furthest: { face: judged[0]?.face ?? null, ...findingOf(judged[0], judged.length) },
  };
}

/** Judges the sums of what `countThrows` gave. */
export function testDice(totals: {
  byThrower: ReadonlyMap<DiceReport['thrower'], Float64Array>;
  secretSeats: number;
}): DiceTests {
  const { byThrower, secretSeats } = totals;
  const reports = THROWERS.flatMap((thrower) => {
    const counts = byThrower.get(thrower);
    return counts?.[THROWS] ? reportOf(thrower, counts) : [];
  });
  return { reports, secretSeats, turnsByTotal: byThrower.get('real')?.[BY_TOTAL] ?? 0 };
}
