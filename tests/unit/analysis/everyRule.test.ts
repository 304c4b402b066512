import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hintFor } from '../../../src/main/analysis/coach/hint';
import { reasonFor } from '../../../src/main/analysis/coach/reason';
import { warningFor } from '../../../src/main/analysis/coach/tutor';
import { chancesIn } from '../../../src/main/analysis/judge/judge';
import { judgeWith, solutionFor } from '../../../src/main/analysis/judge/judgeFor';
import { opponentCalled } from '../../../src/main/analysis/opponents';
import { playOut } from '../../../src/main/analysis/opponents/simulate';
import { reviewMatch } from '../../../src/main/analysis/review/review';
import { createSolutions } from '../../../src/main/analysis/solver/solutions';
import { legalMoves, sameMove } from '../../../src/main/analysis/turn/legalMoves';
import { forEachThrow } from '../../../src/main/game/dice/everyThrow';
import { decisionsOf, mustDecide } from '../../../src/main/game/match/choices';
import { seatToPlay, winShares } from '../../../src/main/game/match/standing';
import { startMatch, type MatchState } from '../../../src/main/game/match/state';
import { diceToThrow } from '../../../src/main/game/turn/phase';
import { describeDecision } from '../../../src/main/game/view/narrate';
import { OPPONENT_IDS, type MatchEvent, type MatchSetup, type OpponentId } from '../../../src/shared/model/match';
import { orRefuse } from '../../../src/shared/model/result';
import { play, randomMatch, replayOf, tableOf, type Step } from '../support/matches';
import { arbitraryMixedTable, badgeCalled } from '../support/mixedTables';
import { seededThrower } from '../support/positions';
import { profileWith } from '../support/profiles';

const solutions = createSolutions();
const solved = async (setup: MatchSetup) => judgeWith(setup.profile, await solutionFor(solutions, setup));
const estimate = ({ profile }: Pick<MatchSetup, 'profile'>) => judgeWith(profile, null);

function table(
  rules: object,
  { scores = [0, 0], badge = '', kind = 'virtual' as MatchSetup['kind'] } = {},
): MatchSetup {
  const setup = tableOf(profileWith({ end: { target: 4000 }, badges: true, ...rules }), scores, kind);
  return {
    ...setup,
    seats: setup.seats.with(0, { ...setup.seats[0]!, badge: badge ? badgeCalled(badge) : undefined }),
  };
}

const after = (setup: MatchSetup, ...steps: Step[]) => replayOf(setup, ...steps).state;
const PIGGYBACK = table({ turn: { piggyback: {} } });
const SECOND_CHANCE = table({
  turn: { secondChance: true },
  scoring: { straights: { '1-6': 1500 }, singles: { 5: 0 } },
});
const FARKLE_ON_2000 = ['111123', 'roll 1111', '23'];

describe.each(OPPONENT_IDS)('%s', (id: OpponentId) => {
  const move = (state: MatchState, judge = estimate(state)) => {
    const { other, dice, then, badge } = opponentCalled(id, judge)(state);
    return describeDecision(state, other ?? { type: 'keep', dice, then, badge });
  };

  test('takes a large stake with many dice, and leaves a small one with one die', () => {
    expect(move(after(PIGGYBACK, '111111', 'roll 111', '111', 'roll 111', '123346', 'bank 1'))).toMatch(/^Take 5 dice/);
    const small = ['155234', 'roll 155', '552', 'bank 55'];
    expect(move(after(PIGGYBACK, ...small))).toBe('Start afresh');
  });

  test('takes a second chance that costs nothing', () => {
    expect(move(after(SECOND_CHANCE, '234566'))).toBe('Throw the 6 again for a straight');
  });

  test('lands on an exact target, and keeps off a total that resets', () => {
    const exact = table({ end: { target: 4000, exact: 'lose-turn' } }, { scores: [3950, 0] });
    expect(move(after(exact, '152344'))).toBe('Keep 5 and bank 50');
    const resets = table({ totals: { resets: [3000] } }, { scores: [2000, 0] });
    expect(move(after(resets, '111234'))).not.toMatch(/bank 1,000/);
  });

  test('spends its badge on a large stake, and not on a small one', async () => {
    expect(move(after(table({}, { badge: 'tin-resurrection' }), ...FARKLE_ON_2000))).toBe('Throw the 2 3 again');
    const doubling = table({ end: { target: 2500 } }, { badge: 'tin-doppelganger' });
    const judge = await solved(doubling);
    expect(move(after(doubling, '111123'), judge)).toMatch(/with the badge/);
    expect(move(after(doubling, '523346'), judge)).not.toMatch(/badge/);
  });

  test('finishes a match under any mix of house rules and badges', () => {
    const property = fc.property(arbitraryMixedTable(), fc.nat(), (setup, seed) => {
      const log: MatchEvent[] = [];
      const players = setup.seats.map(() => opponentCalled(id, estimate(setup)));
      playOut(orRefuse(startMatch(setup)), players, seededThrower(seed), log);
      expect(log.length).toBeLessThan(3000);
    });
    fc.assert(property, { seed: OPPONENT_IDS.indexOf(id), numRuns: 4 });
  });
});

test('under any mix a hint ranks every move, and any two moves have a reason that names both', () => {
  const kinds = new Set<string>();
  const property = fc.property(arbitraryMixedTable(), fc.nat(), (setup, seed) => {
    const judge = estimate(setup);
    const open = randomMatch(setup, seed).played.moments.filter(({ before }) => mustDecide(before));
    for (const { before: state } of open.slice(0, 20)) {
      const legal = legalMoves(state);
      const { choices } = hintFor(judge, state)!;
      expect(choices).toHaveLength(decisionsOf(state).length);
      expect(new Set(choices.map(({ decision }) => sameMove(state, legal, decision)))).toEqual(new Set(legal));
      expect(choices.every(({ value }) => Number.isFinite(value))).toBe(true);
      expect(warningFor(judge, state, choices[0]!.decision)).toBeNull();
      for (const { other, badge } of legal) kinds.add(other?.type ?? (badge ? 'keep with a badge' : 'keep'));
      const best = legal[seed % legal.length]!;
      for (const other of legal.filter((move) => move !== best)) {
        const reason = reasonFor(state, best, other);
        const [, first = '', second] = /^(.+), rather than (.+?): .+\.$/.exec(reason) ?? [];
        expect(first.toLowerCase(), reason).not.toBe(second?.toLowerCase() ?? '');
        expect(reason).not.toMatch(/undefined|NaN|∞|−|\bno dice| {2}/);
      }
    }
  });
  fc.assert(property, {
    seed: 3,
    numRuns: 12,
    examples: [
      [PIGGYBACK, 1],
      [table({}, { badge: 'gold-resurrection' }), 1],
    ],
  });
  expect([...kinds].sort()).toEqual(['change', 'decline', 'keep', 'keep with a badge', 'pass', 'take']);
});

test('under any mix luck and errors add up to the result, and a throw is expected to change nothing', async () => {
  // With one badge, of one use, the solve is quick.
  const duels = arbitraryMixedTable(fc.constant(2)).map((setup) => ({
    ...setup,
    seats: setup.seats.map(({ badge, ...seat }, index) =>
      index === 0 && badge ? { ...seat, badge: { ...badge, ...('uses' in badge && { uses: 1 }) } } : seat,
    ),
  }));
  const property = fc.asyncProperty(duels, fc.nat(), async (setup, seed) => {
    const judge = await solved(setup);
    const { end, played } = randomMatch(setup, seed);
    const { start, result, players } = reviewMatch(played, judge);
    const [first, second] = players.map(({ luck, errors }) => luck - errors);
    expect(result).toBe(winShares(end)[0]);
    expect(start + first! - second!).toBeCloseTo(result, 6);

    // The sum alone would balance under any judge.
    const throws = judge.exact ? played.moments.filter(({ event }) => event.type === 'throw') : [];
    for (const { before } of throws.filter(
      ({ before }, index) => before.turn.lying ?? index === seed % throws.length,
    )) {
      let mean = 0;
      forEachThrow(seatToPlay(before).set, diceToThrow(before.turn), (faces, chance) => {
        mean += chance * chancesIn(judge, play(before, { type: 'throw', faces: [...faces] }))[0]!;
      });
      expect(mean).toBeCloseTo(chancesIn(judge, before)[0]!, 6);
    }
  });
  await fc.assert(property, { seed: 5, numRuns: 6 });
});

test('alone, the coach and the review play for the fewest turns', async () => {
  const setup = table({ end: { target: 1000 } }, { scores: [600] });
  const judge = await solved(setup);
  // For points it would bank 350, and need another turn.
  const steps = ['155234', 'roll 155', '152'];
  const state = after(setup, ...steps);
  expect(hintFor(estimate(setup), state)).toMatchObject({ measure: 'points', choices: { 0: { action: 'Bank 350' } } });
  const { measure, exact, choices } = hintFor(judge, state)!;
  expect([measure, exact, choices[0]!.then]).toEqual(['turns', true, 'roll']);
  expect(choices.find(({ action }) => action === 'Bank 350')!.value).toBeLessThan(-2);

  const { start, result, players, slips } = reviewMatch(
    replayOf(setup, ...steps, 'bank 15', '123346', 'bank 1'),
    judge,
  );
  expect(slips.at(-1)).toMatchObject({ made: { text: 'Keep 1 5 and bank 350' }, best: { then: 'roll' } });
  expect(start + players[0]!.luck - players[0]!.errors).toBeCloseTo(result, 6);
});

describe('the review grades', () => {
  const slipsOf = (setup: MatchSetup, ...steps: Step[]) =>
    reviewMatch(replayOf(setup, ...steps), estimate(setup)).slips;

  test('a badge that is used too early, and one that is left unused', async () => {
    const fortune = table({ end: { target: 2500 } }, { badge: 'tin-fortune' });
    const judge = await solved(fortune);
    const slipsOf = (setup: MatchSetup, ...steps: Step[]) => reviewMatch(replayOf(setup, ...steps), judge).slips;
    expect(slipsOf(fortune, '123346', { type: 'change', how: 'rethrow', dice: [1] })).toMatchObject([
      { fault: 'Used Tin badge of fortune too early', reason: expect.stringMatching(/the badge is worth more later/) },
    ]);
    expect(slipsOf(fortune, ...FARKLE_ON_2000, { type: 'pass' }).at(-1)).toMatchObject({
      fault: 'Missed the moment for Tin badge of fortune',
      made: { grade: 'blunder', text: 'Accept the Farkle' },
    });
  });

  test('an offer that is turned down, also by throwing real dice', () => {
    const offered = ['111123', 'roll 111', '111', 'roll 111', '123346', 'bank 1'];
    const declined = { seat: 1, made: { text: 'Start afresh' }, best: { decision: { type: 'take' } } };
    expect(slipsOf(PIGGYBACK, ...offered, { type: 'decline' }).at(-1)).toMatchObject(declined);
    expect(slipsOf({ ...PIGGYBACK, kind: 'real' }, ...offered, '123346').at(-1)).toMatchObject(declined);
  });

  test('a second chance that is let go', () => {
    expect(slipsOf(SECOND_CHANCE, '234566', { type: 'pass' })).toMatchObject([
      { reason: expect.stringMatching(/makes the straight 17% of the time/) },
    ]);
  });

  test.each([2, 1])('nothing of a badge that is only counted with real dice, at a table of %i', (seats) => {
    const setup = table({}, { scores: Array(seats).fill(0), badge: 'tin-might', kind: 'real' });
    const review = reviewMatch(replayOf(setup, { type: 'spend' }, '1112346', 'bank 111'), estimate(setup));
    expect(review).toMatchObject({ slips: [], turnsLeftOut: 1 });
    expect(review.values.flat().every(Number.isFinite)).toBe(true);
  });
});
