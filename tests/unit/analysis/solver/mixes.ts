import fc from 'fast-check';
import { parseProfile } from '../../../../src/main/formats/profile';
import { catalogueBadges } from '../../../../src/main/game/dice/badgeCatalogue';
import { startMatch } from '../../../../src/main/game/match/state';
import type { MatchSetup } from '../../../../src/shared/model/match';
import { ENDINGS, HOT_DICE_MODES } from '../../../../src/shared/model/profile';

type Rules = Record<string, unknown>;

const turn = (rules: Rules): Rules => ({ turn: rules });
const RULES: Rules[] = [
  { scoring: { addOn: 'extend' } },
  { scoring: { addOn: { each: 100 }, lastPair: 100 } },
  { scoring: { nothing: 100 } },
  { specialThrows: [{ name: 'Toxic', count: 2, faces: [2], effect: 'farkle' }] },
  { specialThrows: [{ name: 'Out', count: 3, faces: [3], effect: 'out' }] },
  { specialThrows: [{ name: 'Win', count: 3, faces: [4, 6], firstThrow: true, effect: 'wins' }] },
  turn({ keep: 'all' }),
  turn({ openingScore: 150 }),
  turn({ openingScore: 150, staysOnBoard: true, fullSetPenalty: 100 }),
  turn({ farklePenalty: { after: 2, points: 100, floor: -50 } }),
  turn({ afterTriple: 'throw-on' }),
  turn({ afterTriple: 'clear' }),
  turn({ minimumBank: 150, minimumWaivedAt: 2 }),
  turn({ minimumBank: 100, mostDiceLeft: 1 }),
  turn({ bankMultiple: 100 }),
  turn({ beatPrevious: true }),
  turn({ beatPrevious: true }),
  turn({ piggyback: {} }),
  turn({ piggyback: { onBoardOnly: true } }),
  turn({ piggyback: { stake: 100 } }),
  turn({ piggyback: { after: 'farkle' } }),
  { totals: { pits: [[100, 199]] } },
  { totals: { barrel: { at: 200, tries: 2, points: 100 } } },
  { totals: { resets: [150] } },
  { totals: { overtaking: 50 } },
  { end: { exact: 'lose-turn' } },
  { end: { exact: 'to-lowest' } },
  { end: { rounds: 2 } },
  { end: { rounds: 2, mode: 'rounds' } },
  { end: { tie: 'play-off' } },
];

function merged(all: Rules, more: Rules): Rules {
  const entries = Object.entries(more).map(([key, value]) => {
    return [key, Array.isArray(value) ? value : { ...(all[key] as Rules), ...(value as Rules) }];
  });
  return { ...all, ...(Object.fromEntries(entries) as Rules) };
}

const badge = fc.oneof(
  { arbitrary: fc.constant(undefined), weight: 3 },
  fc.constantFrom(...catalogueBadges).map((worn) => (worn.effect === 'head-start' ? { ...worn, points: 100 } : worn)),
);

/** Short matches of three or four dice, under a few rules of any kind, and now and then with badges. */
export function arbitraryMix(players: number): fc.Arbitrary<MatchSetup> {
  const base = fc.record({
    dice: fc.constantFrom(3, 3, 4),
    turn: fc.record({ hotDice: fc.constantFrom(...HOT_DICE_MODES) }),
    end: fc.record({ target: fc.constantFrom(250, 300, 350), mode: fc.constantFrom(...ENDINGS) }),
  });
  const triples = { 1: 200, 2: 100, 3: 150, 4: 100, 5: 150, 6: 200 };
  const rules = fc.shuffledSubarray(RULES, { minLength: 2, maxLength: 5 });
  return fc
    .tuple(base, rules, fc.array(badge, { minLength: players, maxLength: players }))
    .map(([own, more, badges]) => {
      const parsed = parseProfile(
        more.reduce(merged, { format: 2, name: 'Mix', scoring: { triples }, badges: true, ...own }),
      );
      const seats = badges.map((worn, seat) => ({ name: `Player ${seat + 1}`, badge: worn }));
      return parsed.ok ? { kind: 'virtual' as const, profile: parsed.value, seats } : null;
    })
    .filter((setup) => setup !== null)
    .filter((setup) => startMatch(setup).ok);
}
