import type { Face } from '../../../shared/model/dice';
import { dieAt } from '../dice/dice';
import { forEachThrow } from '../dice/everyThrow';
import { placesOf, type Hand } from '../dice/hand';
import type { Keep } from '../scoring/scoring';
import { countOf, faceIndex, tallyOf, tallyOfFace, withFacesOf, type Tally } from '../scoring/tally';
import { changesOf, keepWithBadge, mayBeChanged } from './changes';
import type { KeepTable } from './keepTables';
import { diceToThrow, facesOnTable, type Landing, type Offer, type Phase } from './phase';
import { landingAfter, offerOf, type TurnRules } from './rules';

/** The throws of a phase that offer the same options. An option is its points and its landing, as one number. */
export interface Group {
  chance: number;
  /** In falling order. */
  options: readonly number[];
}

const LANDINGS = 2 ** 22;
export const pointsOfOption = (option: number): number => Math.floor(option / LANDINGS);
export const landingOfOption = (option: number): number => option - pointsOfOption(option) * LANDINGS;

/** What a throw offers. Throws of one hand that offer the same share one of these. */
interface Options {
  list: readonly number[];
  void: boolean;
}

export type OptionsOfThrow = (faces: readonly Face[], thrown: Tally) => Options;

/** An offer, shared by the throws that make it. */
interface Listed {
  offer: Offer;
  table: KeepTable;
  miss: number;
  /** By what the usable dice show: throws that differ only in the other dice need no second look. */
  known: Map<number, Options>;
}

// Scratch space for the parts of one throw.
const partTallies = new Int32Array(2 ** 11);
const partLefts = new Int32Array(2 ** 11);
const partKinds = new Int32Array(2 ** 11);
const NO_OPTIONS: readonly number[] = [];

/** Sorts every throw of a phase into groups. */
export function groupsOf(rules: TurnRules, phase: Phase, optionsOf: OptionsOfThrow): Group[] {
  const groups = new Map<Options, Group>();
  const lying = tallyOf(phase.lying?.filter((face) => face !== null) ?? []);
  let [counted, voided] = [0, false];
  forEachThrow(rules.set, diceToThrow(phase), (faces, chance, thrown) => {
    const options = optionsOf(facesOnTable(phase, faces), lying + thrown);
    // A void throw is made again until one counts, so its chance goes to the others.
    if (options.void && !phase.lying) return void (voided = true);
    const group = groups.get(options);
    if (group) group.chance += chance;
    else groups.set(options, { chance, options: options.list });
    counted += chance;
  });
  if (voided) for (const group of groups.values()) group.chance /= counted;
  return [...groups.values()];
}

/** Finds the options of the throws of one hand and memory. `numberOf` is told of each landing that they lead to. */
export function optionsFinder(
  rules: TurnRules,
  phase: Phase,
  everyKeep: boolean,
  numberOf: (landing: Landing) => number,
  keepTableOf: (keeps: readonly Keep[]) => KeepTable,
): OptionsOfThrow {
  const places = placesOf(phase.hand);
  const kinds = places.map((place) => dieAt(rules.set, place).kind);
  const byKind = [...places.keys()].sort((a, b) => kinds[a]! - kinds[b]!);
  // Each kind counts in bits of its own, since it has a bit for each of its dice.
  const weights = kinds.map((kind) => 1 << byKind.findIndex((die) => kinds[die] === kind));
  const changeable = mayBeChanged(rules, phase);
  const byFacesAlone = !changeable && kinds.every((kind) => kind === kinds[0]);
  const byTally = new Map<Tally, Listed>();
  const byContent = new Map<number, Listed>();
  const optionsByKeep = new Map<Keep, Map<number, number[]>>();
  const byList = new Map<string, Options>();

  function listedFor(thrown: Tally): Listed {
    const offer = offerOf(rules, phase, thrown);
    const miss = offer.miss ? numberOf(offer.miss) : -1;
    const table = keepTableOf(offer.keeps);
    const content = (table.number * 2 + Number(offer.final)) * LANDINGS + miss + 1;
    let listed = byContent.get(content);
    if (!listed) byContent.set(content, (listed = { offer, table, miss, known: new Map() }));
    byTally.set(thrown, listed);
    return listed;
  }

  /** Which of two dice of one kind is left makes no difference. */
  function optionsFor(keep: Keep, left: Hand, kindsKept: number): number[] {
    let byLeft = optionsByKeep.get(keep);
    if (!byLeft) optionsByKeep.set(keep, (byLeft = new Map<number, number[]>()));
    let options = byLeft.get(kindsKept);
    if (!options) {
      byLeft.set(kindsKept, (options = [keep.points * LANDINGS + numberOf(landingAfter(rules, phase, keep, left))]));
      const badged = keepWithBadge(rules, phase, keep, left);
      if (badged) options.push(badged.points * LANDINGS + numberOf(badged.landing));
    }
    return options;
  }

  /** Tries every part of the usable dice. Of two dice of one kind and face, the second is only taken with the first. */
  function listOf({ offer, table: { keeps, usable }, miss }: Listed, faces: readonly Face[]): number[] {
    const options = miss < 0 ? [] : [miss];
    let parts = 1;
    let partsBefore = 0;
    let before = -1;
    partLefts[0] = phase.hand;
    for (const die of byKind) {
      const face = faces[die]!;
      if (countOf(usable, face) === 0) continue;
      const from = before >= 0 && faces[before] === face && kinds[before] === kinds[die] ? partsBefore : 0;
      partsBefore = parts;
      before = die;
      for (let part = from; part < partsBefore; part++, parts++) {
        const keep = keeps.get((partTallies[parts] = partTallies[part]! + tallyOfFace(face)));
        const left = (partLefts[parts] = partLefts[part]! & ~(1 << places[die]!));
        const kindsKept = (partKinds[parts] = partKinds[part]! + weights[die]!);
        const found = keep ? optionsFor(keep, left, kindsKept) : NO_OPTIONS;
        for (let at = 0; at < found.length; at++) insertFalling(options, found[at]!);
      }
    }
    if (changeable) {
      for (const { next } of changesOf(rules, phase, faces, offer))
        insertFalling(options, numberOf({ next, stop: null }));
    }
    return everyKeep ? options : withoutLesser(options);
  }

  return (faces, thrown) => {
    const listed = byTally.get(thrown) ?? listedFor(thrown);
    let shown = byFacesAlone ? withFacesOf(listed.table.usable, thrown) : 0;
    for (let die = 0; !byFacesAlone && die < faces.length; die++) {
      const face = faces[die]!;
      shown = shown * 8 + (changeable || countOf(listed.table.usable, face) > 0 ? faceIndex(face) + 1 : 0);
    }
    let options = listed.known.get(shown);
    if (!options) {
      const list = listOf(listed, faces);
      const key = list.join();
      options = byList.get(key) ?? { list, void: listed.offer.void ?? false };
      byList.set(key, options);
      listed.known.set(shown, options);
    }
    return options;
  };
}

function withoutLesser(options: readonly number[]): number[] {
  const best: number[] = [];
  const landings: number[] = [];
  for (let at = 0; at < options.length; at++) {
    const landing = landingOfOption(options[at]!);
    if (landings.includes(landing)) continue;
    landings.push(landing);
    best.push(options[at]!);
  }
  return best;
}

function insertFalling(values: number[], value: number): void {
  let at = values.length;
  while (at > 0 && values[at - 1]! < value) at--;
  if (at > 0 && values[at - 1] === value) return;
  for (let from = values.length; from > at; from--) values[from] = values[from - 1]!;
  values[at] = value;
}
