import { catalogueBadges } from '../../../../src/main/game/dice/badgeCatalogue';
import type { MatchSetup } from '../../../../src/shared/model/match';
import { profileWith } from '../../support/profiles';

export interface SmallGame {
  name: string;
  rules: { scoring?: object } & Record<string, unknown>;
  badges?: string[];
  /** Of every seat but the last, from an independent solver. */
  wins: number[];
}

export function smallSetup({ rules, badges, wins }: SmallGame): MatchSetup {
  const scoring = { triples: { 1: 300, 2: 100, 3: 150, 4: 200, 5: 250, 6: 300 }, ...rules.scoring };
  const seats = Array.from({ length: wins.length + 1 }, (_, seat) => ({
    name: `Player ${seat + 1}`,
    badge: catalogueBadges.find(({ id }) => id === badges?.[seat]),
  }));
  return { kind: 'virtual', profile: profileWith({ ...rules, scoring, badges: !!badges }), seats };
}

// prettier-ignore
export const SMALL_GAMES: SmallGame[] = [
  {name: 'piggyback', rules: {dice: 4, turn: {piggyback: {}}, end: {target: 500}}, wins: [0.564095113]},
  {name: 'piggyback-farkle', rules: {dice: 3, turn: {piggyback: {after: 'farkle'}}, end: {target: 500}}, wins: [0.553185416]},
  {name: 'exact', rules: {dice: 4, end: {target: 500, exact: 'lose-turn'}}, wins: [0.573973357]},
  {name: 'exact-to-lowest', rules: {dice: 3, end: {target: 500, exact: 'to-lowest', mode: 'equal-turns'}}, wins: [0.484957488]},
  {name: 'rounds', rules: {dice: 3, turn: {hotDice: 'off'}, end: {mode: 'rounds', rounds: 3}}, wins: [0.473857299]},
  {name: 'add-on', rules: {dice: 4, scoring: {addOn: 'extend'}, end: {target: 600}}, wins: [0.574428562]},
  {name: 'throw-on', rules: {dice: 4, turn: {afterTriple: 'throw-on'}, end: {target: 500}}, wins: [0.569796468]},
  {name: 'clear', rules: {dice: 4, turn: {afterTriple: 'clear'}, end: {target: 400}}, wins: [0.591876843]},
  {name: 'second-chance', rules: {dice: 5, scoring: {straights: {'1-5': 350, '2-6': 350}}, turn: {secondChance: true}, end: {target: 400}}, wins: [0.623197866]},
  {name: 'special-throws', rules: {dice: 4, specialThrows: [{name: 'Toxic', count: 2, faces: [2], effect: 'farkle'}, {name: 'Out', count: 3, faces: [3], effect: 'out'}, {name: 'Win', count: 4, firstThrow: true, effect: 'wins'}], end: {target: 500}}, wins: [0.55684545]},
  {name: 'penalties', rules: {dice: 3, turn: {openingScore: 200, staysOnBoard: true, fullSetPenalty: 100}, end: {target: 400}}, wins: [0.540236829]},
  {name: 'bank-conditions', rules: {dice: 4, turn: {minimumBank: 300, minimumWaivedAt: 3, mostDiceLeft: 2}, end: {target: 500}}, wins: [0.565668674]},
  {name: 'beat-previous', rules: {dice: 3, turn: {beatPrevious: true}, end: {target: 500}}, wins: [0.545626067]},
  {name: 'totals', rules: {dice: 3, totals: {pits: [[100, 249]], barrel: {at: 450, tries: 2, points: 100}, resets: [350], overtaking: 50}, end: {target: 600}}, wins: [0.53717733]},
  {name: 'last-pair', rules: {dice: 4, scoring: {lastPair: 100}, end: {target: 500}}, wins: [0.574078862]},
  {name: 'three', rules: {dice: 4, end: {target: 400}}, wins: [0.43617415, 0.319894521]},
  {name: 'three-equal-turns', rules: {dice: 3, turn: {hotDice: 'off'}, end: {target: 400, mode: 'equal-turns'}}, wins: [0.313838111, 0.332783363]},
  {name: 'four', rules: {dice: 3, end: {target: 250}}, wins: [0.342314192, 0.271513819, 0.215356989]},
  {name: 'doppelganger', rules: {dice: 4, end: {target: 500}}, badges: ['silver-doppelganger', 'none'], wins: [0.801049008]},
  {name: 'resurrection', rules: {dice: 4, end: {target: 500}}, badges: ['gold-resurrection', 'none'], wins: [0.813921033]},
  {name: 'fortune', rules: {dice: 3, end: {target: 500}}, badges: ['silver-fortune', 'none'], wins: [0.651831677]},
  {name: 'transmutation', rules: {dice: 3, end: {target: 500}}, badges: ['none', 'gold-transmutation'], wins: [0.325971985]},
  {name: 'warlord', rules: {dice: 3, end: {target: 500}}, badges: ['tin-warlord', 'none'], wins: [0.60969487]},
  {name: 'always-on', rules: {dice: 4, end: {target: 600}}, badges: ['carpenter', 'emperor'], wins: [0.644586196]},
];
