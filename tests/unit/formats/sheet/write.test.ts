import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../../src/main/analysis/opponents/seeded';
import { examineSheet, readSheet } from '../../../../src/main/formats/sheet/read';
import { writeSheet } from '../../../../src/main/formats/sheet/write';
import { localSeparator } from '../../../../src/main/formats/table/separator';
import { catalogueBadges } from '../../../../src/main/game/dice/badgeCatalogue';
import { randomThrower } from '../../../../src/main/game/dice/throwing';
import { decisionsOf, mustDecide } from '../../../../src/main/game/match/choices';
import { playOn, replay, rewind, startOfTurn, turnsOf, type Replay } from '../../../../src/main/game/match/replay';
import { seatToPlay } from '../../../../src/main/game/match/standing';
import { diceToThrow } from '../../../../src/main/game/turn/phase';
import type { LogEntry, MatchEvent, MatchSetup } from '../../../../src/shared/model/match';
import { orRefuse } from '../../../../src/shared/model/result';
import { arbitraryMixedTable } from '../../support/mixedTables';
import { profileWith } from '../../support/profiles';
import { scoresIn, tabletop } from './support';

const day = '2024-03-05';

const rules = profileWith({
  name: 'Ours',
  badges: true,
  specialThrows: [{ name: 'Toxic twos', count: 4, faces: [2], effect: 'farkle' }],
  turn: { piggyback: {} },
  totals: { overtaking: 50 },
});
const badge = catalogueBadges.find(({ effect }) => effect === 'double-keep')!;

test('house rules are written in words that a player can read', () => {
  const seats = [
    { name: 'Reds', members: ['Ann', 'Ben'] },
    { name: 'Cat', badge },
  ];
  const log: LogEntry[] = [
    { type: 'total', points: 750, dice: 2 },
    { type: 'take' },
    { type: 'spend' },
    { type: 'total', points: 950, dice: 1 },
    { type: 'total', points: 0, special: 0 },
    { type: 'adjust', seat: 1, points: -100, reason: 'Dice off the table' },
    { type: 'total', points: 0 },
  ];
  const text = writeSheet(orRefuse(replay({ kind: 'real', profile: rules, seats }, log)), {
    separator: ';',
    day,
  });
  expect(text.slice(1).split('\r\n')).toEqual([
    'Farkle House · Ours · 2 players · to 10000 · 2024-03-05;;',
    'Round;Reds;Cat',
    'Members;Ann & Ben;',
    `Badge;;${badge.name}`,
    '1;750 (2 left);"950 (took the dice, badge)"',
    'By the rules: overtaken;-50;',
    '2;F (Toxic twos);F',
    'Adjustment: Dice off the table;;−100 before Cat',
    'Total;700;850',
    '',
  ]);
  const { match, day: read } = examineSheet(text, rules);
  expect([read, orRefuse(match).setup.seats, orRefuse(match).warnings]).toEqual(['2024-03-05', seats, []]);
});

const ODD_NAMES = ['Total', '500', 'F', 'Notes', '=A1', 'Lee, Ann', 'Ann total', 'Round 2', 'left before X', '"Al"'];

/** Random moves. With real dice, now and then someone is adjusted, joins, sits out or leaves. */
function evening(setup: MatchSetup, seed: number): Replay {
  const random = seededRandom(seed);
  const thrower = randomThrower(random);
  let played = orRefuse(replay(setup, []));
  for (let step = 0; step < 120 && played.state.stage !== 'over'; step++) {
    const { state } = played;
    const seat = random(state.seats.length);
    const surprises: MatchEvent[] = [
      { type: 'adjust', seat, points: 50 * (random(2) ? -1 : 1 + random(9)), reason: 'Round 3, total; "odd"' },
      { type: 'sit-out' },
      state.seats.length > 2 ? { type: 'resign', seat } : { type: 'join', name: `Late ${state.seats.length}` },
    ];
    const decisions = mustDecide(state) ? decisionsOf(state) : [];
    const usual = decisions[random(Math.max(1, decisions.length))] ?? {
      type: 'throw',
      faces: thrower(seatToPlay(state).set, diceToThrow(state.turn)),
    };
    const next = playOn(played, [surprises[random(40)] ?? usual]);
    if (next.ok) played = next.value;
  }
  return rewind(played, startOfTurn(played.moments));
}

/** All that a sheet keeps of a match. */
function essenceOf(played: Replay) {
  const { seats, stage, contenders, turn } = played.state;
  return {
    seats: seats.map(({ setup: { name, badge, members }, score, resigned }) => ({
      name,
      badge,
      members,
      score,
      resigned,
    })),
    turns: turnsOf(played).map(({ seat, round, points, score, strikes, special }) => ({
      seat,
      round,
      points,
      score,
      strikes,
      special,
    })),
    adjustments: played.moments.flatMap(({ event }) => (event.type === 'adjust' ? event : [])),
    standing: { stage, contenders, next: stage === 'over' || turn.seat, offer: turn.offer },
  };
}

test('any match, under any mix of rules and badges, reads back as the same match', () => {
  const names = fc.shuffledSubarray(ODD_NAMES, { minLength: 3, maxLength: 3 });
  fc.assert(
    fc.property(
      arbitraryMixedTable(),
      names,
      fc.integer(),
      fc.constantFrom(',', ';'),
      (table, odd, seed, separator) => {
        const seats = table.seats.map((seat, at) => ({
          ...seat,
          name: odd[at]!,
          ...(seed % 3 === at && { members: odd }),
        }));
        const played = evening({ ...table, seats, kind: seed % 2 ? 'real' : 'virtual' }, seed);
        const text = writeSheet(played, { separator, day });
        const sheet = readSheet(text, table.profile);
        expect(sheet.ok ? essenceOf(sheet.value.played) : sheet.error.message, text).toEqual(essenceOf(played));
      },
    ),
    { seed: 13, numRuns: 100 * Number(process.env.PROPERTY_RUNS ?? 1), endOnFailure: true, includeErrorInReport: true },
  );
});

test('the title keeps a target that was set for one match', () => {
  const setup: MatchSetup = {
    kind: 'real',
    profile: { ...tabletop, end: { ...tabletop.end, target: 500 } },
    seats: [{ name: 'Ann' }],
  };
  const text = writeSheet(orRefuse(replay(setup, [{ type: 'total', points: 600 }])), { day });
  expect(orRefuse(readSheet(text, tabletop)).played.state.stage).toBe('over');
  expect(orRefuse(readSheet(text, tabletop, { target: 1000 })).played.state.stage).toBe('open');
  expect(orRefuse(readSheet(text, rules)).warnings[0]).toMatch(/played under ".*", and is read under "Ours"/);
});

test('a family may write an adjustment, a piggyback and a barred bank in its own way', () => {
  expect(scoresIn('Round,Ann,Ben\n1,500,650 (piggyback)\nBonus,,100\n2,Toxic twos,50', {}, rules)).toBe(
    'Ann 450, Ben 800',
  );
  const pits = profileWith({ turn: { bankMultiple: 100 }, totals: { pits: [[200, 400]] } });
  expect(scoresIn('Ann\n200\n100\n350\n300', {}, pits)).toBe('Ann 500');
});

test.each([
  ['en_US.UTF-8', ','],
  ['de_DE.UTF-8', ';'],
  ['fr_FR', ';'],
  ['de_CH.UTF-8', ';'],
])('a spreadsheet set to %s gets %s', (LANG, separator) => expect(localSeparator({ LANG })).toBe(separator));
