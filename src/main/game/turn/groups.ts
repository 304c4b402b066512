import type { Face } from '../../../shared/model/dice';
import { forEachThrow } from '../dice/everyThrow';
import { placesOf, type Hand } from '../dice/hand';
import type { Keep } from '../scoring/scoring';
import { countOf, faceIndex, tallyOfFace, type Tally } from '../scoring/tally';
import type { Landing, Phase } from './phase';
import { landingAfter, offerOf, type TurnRules } from './rules';

/** The throws of a phase that offer the same options. An option is its points and its landing, as one number. */
export interface Group {
  chance: number;
  /** In falling order. */
  options: number[];
}

const LANDINGS = 2 ** 20;
export const pointsOfOption = (option: number): number => Math.floor(option / LANDINGS);
export const landingOfOption = (option: number): number => option - pointsOfOption(option) * LANDINGS;

/** An offer, shared by the throws that make it. */
interface Listed {
  keeps: Map<Tally, Keep>;
  /** Has a count for each face that is in some keep. */
  usable: Tally;
  miss: number;
  /** By what the usable dice show: throws that differ only in the other dice need no second look. */
  groups: Map<number, Group>;
}

// Scratch space for the parts of one throw.
const partTallies = new Int32Array(2 ** 11);
const partLefts = new Int32Array(2 ** 11);

/** Sorts every throw of a phase into groups. `numberOf` is told of each landing that they lead to. */
export function groupsOf(
  rules: TurnRules,
  phase: Phase,
  everyKeep: boolean,
  numberOf: (landing: Landing) => number,
): Group[] {
  const places = placesOf(phase.hand);
  const kinds = places.map((place) => rules.set.dice[place]!.kind);
  const byKind = [...places.keys()].sort((a, b) => kinds[a]! - kinds[b]!);
  const byTally = new Map<Tally, Listed>();
  const byContent = new Map<string, Listed>();
  const optionsByKeep = new Map<Tally, Map<Hand, number>>();
  const groups = new Map<string, Group>();

  function listedFor(thrown: Tally): Listed {
    const offer = offerOf(rules, phase, thrown);
    const miss = offer.miss ? numberOf(offer.miss) : -1;
    const content = `${miss} ${offer.keeps.map(({ tally }) => tally).join()}`;
    const listed = byContent.get(content) ?? {
      keeps: new Map(offer.keeps.map((keep) => [keep.tally, keep])),
      usable: offer.keeps.reduce((faces, { tally }) => faces | tally, 0),
      miss,
      groups: new Map(),
    };
    byContent.set(content, listed);
    byTally.set(thrown, listed);
    return listed;
  }

  function optionFor(keep: Keep, left: Hand): number {
    let byLeft = optionsByKeep.get(keep.tally);
    if (!byLeft) optionsByKeep.set(keep.tally, (byLeft = new Map<Hand, number>()));
    let option = byLeft.get(left);
    if (option === undefined) {
      byLeft.set(left, (option = keep.points * LANDINGS + numberOf(landingAfter(rules, phase, keep, left))));
    }
    return option;
  }

  /** Tries every part of the usable dice. Of two dice of one kind and face, the second is only taken with the first. */
  function optionsOf({ keeps, usable, miss }: Listed, faces: readonly Face[]): number[] {
    const options = miss < 0 ? [] : [miss];
    let [parts, partsBefore, before] = [1, 0, -1];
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
        if (keep) insertFalling(options, optionFor(keep, left));
      }
    }
    return everyKeep ? options : withoutLesser(options);
  }

  forEachThrow(rules.set, phase.hand, (faces, chance, thrown) => {
    const listed = byTally.get(thrown) ?? listedFor(thrown);
    let shown = 0;
    for (const face of faces) shown = shown * 8 + (countOf(listed.usable, face) > 0 ? faceIndex(face) + 1 : 0);
    let group = listed.groups.get(shown);
    if (!group) {
      const options = optionsOf(listed, faces);
      const key = options.join();
      group = groups.get(key) ?? { chance: 0, options };
      groups.set(key, group);
      listed.groups.set(shown, group);
    }
    group.chance += chance;
  });
  return [...groups.values()];
}

function withoutLesser(options: readonly number[]): number[] {
  const landings = options.map(landingOfOption);
  return options.filter((_, at) => landings.indexOf(landings[at]!) === at);
}

function insertFalling(values: number[], value: number): void {
  let at = values.length;
  while (at > 0 && values[at - 1]! < value) at--;
  if (at > 0 && values[at - 1] === value) return;
  for (let from = values.length; from > at; from--) values[from] = values[from - 1]!;
  values[at] = value;
}
