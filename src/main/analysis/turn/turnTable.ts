import type { Face } from '../../../shared/model/dice';
import type { HotDiceMode } from '../../../shared/model/profile';
import { selectionsOf } from '../../game/match/choices';
import type { DiceSet, DieInPlay } from '../../game/dice/dice';
import { greatestDivisor } from '../../game/scoring/greatestDivisor';
import { placesOf, type Hand } from '../../game/dice/hand';
import type { Scoring } from '../../game/scoring/scoring';
import { tallyOf } from '../../game/scoring/tally';

/** A keep, as far as the rest of the turn can tell. `left` is an index into `hands`; 0 is hot dice. */
export interface Option {
  points: number;
  left: number;
}

/** The throws that offer the same options. The best-scoring option comes first. */
export interface ThrowGroup {
  chance: number;
  options: readonly Option[];
}

export interface HandOdds {
  /** One of the hands that it stands for. */
  hand: Hand;
  farkle: number;
  groups: readonly ThrowGroup[];
}

/** All that can happen in one throw, for each distinct hand of a set. */
export interface TurnTable {
  /** The empty hand first and the full set last. A hand comes after every hand that it can leave. */
  hands: readonly HandOdds[];
  /** For each `Hand`, its index in `hands`. Hands that differ only by dice of one kind share one. */
  indexOf: readonly number[];
  /** The largest number that divides the points of every option; 1 if nothing scores. */
  unit: number;
}

const TABLES_KEPT = 16;
const built = new WeakMap<Scoring, Map<string, TurnTable>>();

/** Of the keeps that leave the same dice only the best-scoring is listed, which is all that playing for points needs. */
export function turnTableOf(scoring: Scoring, set: DiceSet): TurnTable {
  let tables = built.get(scoring);
  if (!tables || tables.size >= TABLES_KEPT) built.set(scoring, (tables = new Map<string, TurnTable>()));
  let table = tables.get(set.key);
  if (!table) tables.set(set.key, (table = buildTurnTable(scoring, set)));
  return table;
}

/** Whether a player can always get back to the full set with no chance of a Farkle, and so bank any sum. */
export function hasNoRisk({ hands }: TurnTable, hotDice: HotDiceMode): boolean {
  if (hotDice !== 'optional' && hotDice !== 'forced') return false;
  const safe = [true];
  for (const { farkle, groups } of hands.slice(1)) {
    safe.push(farkle === 0 && groups.every(({ options }) => options.some(({ left }) => safe[left])));
  }
  const canStop =
    hotDice === 'optional' || hands.at(-1)?.groups.some(({ options }) => options.some(({ left }) => left));
  return Boolean(safe.at(-1) && canStop);
}

function buildTurnTable(scoring: Scoring, set: DiceSet): TurnTable {
  const kindsOf = (hand: Hand): string =>
    diceOf(set, hand)
      .map((die) => die.kind)
      .join('');
  const everyHand = Array.from({ length: set.full + 1 }, (_, hand) => hand);
  const distinct = [...new Set(everyHand.map(kindsOf))].sort((a, b) => a.length - b.length);
  const indexOf = everyHand.map((hand) => distinct.indexOf(kindsOf(hand)));
  const hands = distinct.map((_, index) => handOdds(scoring, set, indexOf.indexOf(index), indexOf));
  let unit = 0;
  for (const { groups } of hands) {
    for (const { options } of groups) for (const { points } of options) unit = greatestDivisor(unit, points);
  }
  return { hands, indexOf, unit: unit || 1 };
}

function handOdds(scoring: Scoring, set: DiceSet, hand: Hand, indexOf: readonly number[]): HandOdds {
  const groups = new Map<string, ThrowGroup>();
  let farkle = 0;
  forEachThrow(set, hand, (faces, chance) => {
    const options: Option[] = [];
    let key = '';
    for (const { keep, kept } of selectionsOf(hand, faces, scoring.keepsOf(tallyOf(faces)), set)) {
      const left = indexOf[hand & ~kept] ?? 0;
      if (options.some((option) => option.left === left)) continue;
      options.push({ points: keep.points, left });
      key += `${keep.points}:${left} `;
    }
    if (options.length === 0) farkle += chance;
    else groups.set(key, { options, chance: chance + (groups.get(key)?.chance ?? 0) });
  });
  return { hand, farkle, groups: [...groups.values()] };
}

/** Visits each throw of a hand with its chance. Throws that only swap dice of one kind count as one. */
export function forEachThrow(set: DiceSet, hand: Hand, visit: (faces: readonly Face[], chance: number) => void): void {
  const places = placesOf(hand);
  const dice = diceOf(set, hand);
  const faces = Array<Face>(places.length).fill(1);

  // Dice of one kind take their sides in rising order; `ofKind / ofSide` counts the orders left out.
  function choose(index: number, chance: number, lastSide: number, ofKind: number, ofSide: number): void {
    const die = dice[index];
    if (!die) return visit(faces, chance);
    const follows = dice[index - 1]?.kind === die.kind;
    const at = places.indexOf(die.place);
    die.sides.forEach((side, sideIndex) => {
      if (follows && sideIndex < lastSide) return;
      const kindCount = follows ? ofKind + 1 : 1;
      const sideCount = follows && sideIndex === lastSide ? ofSide + 1 : 1;
      faces[at] = side.face;
      choose(index + 1, (chance * side.chance * kindCount) / sideCount, sideIndex, kindCount, sideCount);
    });
  }

  choose(0, 1, 0, 0, 0);
}

/** Sorted by kind. */
function diceOf(set: DiceSet, hand: Hand): (DieInPlay & { place: number })[] {
  return set.dice
    .flatMap((die, place) => (hand & (1 << place) ? [{ ...die, place }] : []))
    .sort((a, b) => a.kind - b.kind);
}
