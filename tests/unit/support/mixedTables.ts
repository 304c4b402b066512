import fc from 'fast-check';
import { parseProfile } from '../../../src/main/formats/profile';
import { catalogueBadges } from '../../../src/main/game/dice/badgeCatalogue';
import { startMatch } from '../../../src/main/game/match/state';
import type { MatchSetup } from '../../../src/shared/model/match';

export const badgeCalled = (id: string) => catalogueBadges.find((badge) => badge.id === id)!;

/** Each is a section of a profile, or null for the top, and what to put in it. */
const HOUSE_RULES: [section: string | null, keys: object][] = [
  [null, { faces: ['D', 'E', 'E', 'R', 'G', '$'] }],
  [null, { specialThrows: [{ name: 'Toxic twos', count: 2, faces: [2], effect: 'farkle' }] }],
  [null, { specialThrows: [{ name: 'Grand slam', count: 4, firstThrow: true, effect: 'wins' }] }],
  [null, { specialThrows: [{ name: 'Bust', count: 3, faces: [3], effect: 'out' }] }],
  ['scoring', { addOn: 'extend' }],
  ['scoring', { addOn: { each: 100 } }],
  ['scoring', { lastPair: 200 }],
  ['turn', { hotDice: 'safe-bonus-roll' }],
  ['turn', { hotDice: 'forced' }],
  ['turn', { staysOnBoard: true, openingScore: 200, farklePenalty: { after: 2, points: 200 } }],
  ['turn', { afterTriple: 'throw-on' }],
  ['turn', { afterTriple: 'clear' }],
  ['turn', { secondChance: true }],
  ['turn', { fullSetPenalty: 100 }],
  ['turn', { piggyback: {} }],
  ['turn', { piggyback: { after: 'farkle', stake: 200, onBoardOnly: true } }],
  ['turn', { bankMultiple: 100 }],
  ['turn', { mostDiceLeft: 2 }],
  ['turn', { minimumBank: 250, minimumWaivedAt: 3 }],
  ['turn', { beatPrevious: true }],
  ['totals', { pits: [[200, 399]] }],
  ['totals', { barrel: { at: 600, tries: 2, points: 100 } }],
  ['totals', { resets: [350, 550] }],
  ['totals', { overtaking: 100 }],
  ['end', { exact: 'lose-turn' }],
  ['end', { exact: 'to-lowest' }],
  ['end', { rounds: 3 }],
  ['end', { mode: 'rounds', rounds: 2 }],
  ['end', { mode: 'one-last-turn', tie: 'play-off' }],
  ['devilsHead', { enabled: true, face: 2, alone: 50 }],
];

/** Short matches of five dice under a few house rules at once, with badges and teams. */
export function arbitraryMixedTable(seats: fc.Arbitrary<number> = fc.integer({ min: 1, max: 3 })) {
  const seat = fc.record({ badge: fc.option(fc.constantFrom(...catalogueBadges), { freq: 2 }), team: fc.boolean() });
  return fc
    .tuple(fc.subarray(HOUSE_RULES, { maxLength: 5 }), seats, fc.array(seat, { minLength: 3, maxLength: 3 }))
    .map(([rules, count, seated]): MatchSetup | null => {
      const typed: Record<string, unknown> = {
        format: 2,
        name: 'Mixed rules',
        dice: 5,
        badges: true,
        scoring: { triples: { 1: 300 }, straights: { '1-5': 500, '2-6': 500 } },
        end: { target: 800 },
      };
      for (const [section, keys] of rules) {
        Object.assign(typed, section ? { [section]: { ...(typed[section] as object), ...keys } } : keys);
      }
      const profile = parseProfile(typed);
      const table = seated.slice(0, count).map(({ badge, team }, index) => ({
        name: 'ABC'[index]!,
        badge: badge ?? undefined,
        members: team ? [`One of ${index}`, `Two of ${index}`] : undefined,
      }));
      return profile.ok ? { kind: 'virtual', profile: profile.value, seats: table } : null;
    })
    .filter((setup): setup is MatchSetup => setup !== null && startMatch(setup).ok);
}
