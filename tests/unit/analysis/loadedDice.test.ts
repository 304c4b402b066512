import { describe, expect, test, vi } from 'vitest';
import { adviceOn } from '../../../src/main/analysis/coach/advisor';
import { chancesOfSet } from '../../../src/main/analysis/bestSix/setChances';
import { estimateJudge } from '../../../src/main/analysis/estimate/estimateJudge';
import { opponentCalled } from '../../../src/main/analysis/opponents';
import { seededRandom } from '../../../src/main/analysis/opponents/seeded';
import { playOut } from '../../../src/main/analysis/opponents/simulate';
import { createSolutions } from '../../../src/main/analysis/solver/solutions';
import { JudgeThread } from '../../../src/main/analysis/thinking/JudgeThread';
import { startMatch } from '../../../src/main/game/match/state';
import { randomThrower } from '../../../src/main/game/dice/throwing';
import { shippedProfile } from '../../../src/main/store/shippedProfiles';
import type { AdvisorPosition } from '../../../src/shared/protocol/channels/advisor';
import { defaultDice, type Die } from '../../../src/shared/model/dice';
import { OPPONENT_IDS, type SeatSetup } from '../../../src/shared/model/match';
import type { Profile } from '../../../src/shared/model/profile';
import { orRefuse } from '../../../src/shared/model/result';
import { dieShowing, FAIR_SET, setOf, TWO_KINDS } from '../support/dice';
import { faces, play } from '../support/matches';

const tavern = shippedProfile('devils-tavern');
const to = (target: number, end: Partial<Profile['end']> = {}) => ({
  ...tavern,
  end: { ...tavern.end, target, ...end },
});
const start = (profile: Profile, ...seats: Partial<SeatSetup>[]) =>
  orRefuse(startMatch({ kind: 'virtual', profile, seats: seats.map((seat, at) => ({ name: `Seat ${at}`, ...seat })) }));

const solutions = createSolutions();
const onError = (error: unknown) => expect.unreachable(String(error));
const judgeThread = new JudgeThread(solutions, { onSolved() {}, onError });
const duel = (profile: Profile, dice: Die[], rival: Die[] | null) =>
  chancesOfSet({ profile, dice, rival }, { solutions, judgeThread });

describe('the chance of beating a set', () => {
  // From an independent solver.
  test('meets the reference figures', async () => {
    expect(await duel(to(2000), FAIR_SET, TWO_KINDS)).toMatchObject({
      first: expect.closeTo(0.258990613, 6),
      exact: true,
    });
    expect((await duel(to(2000), TWO_KINDS, FAIR_SET)).second).toBeCloseTo(1 - 0.258990613, 6);
  });

  test.each(['one-last-turn', 'equal-turns'] as const)('adds up from both sides with %s', async (mode) => {
    const profile = { ...to(600, { mode, tie: 'play-off' }), dice: 3 };
    const [odd, fair] = [setOf('Odd').slice(0, 3), FAIR_SET.slice(0, 3)];
    const [mine, theirs] = [await duel(profile, odd, fair), await duel(profile, fair, odd)];
    expect(mine.second + theirs.first).toBeCloseTo(1, 7);
  });

  test('is an estimate where the game is too large to solve', async () => {
    expect(await duel(to(1_000_000), TWO_KINDS, null)).toMatchObject({ first: expect.closeTo(1, 2), exact: false });
  });
});

describe('dice that never Farkle, or never score', () => {
  const riskless = Array(6).fill(dieShowing(1, 5));
  const hopeless = [2, 2, 3, 3, 4, 6].map((pip) => dieShowing(pip));

  test.each(OPPONENT_IDS)('do not hang %s', (id) => {
    const opponent = opponentCalled(id, estimateJudge(tavern));
    const end = playOut(
      start(tavern, { dice: hopeless }, { dice: riskless }),
      [opponent, opponent],
      randomThrower(seededRandom(6)),
    );
    expect(end.contenders).toEqual([1]);
  });

  test('do not hang the solver', async () => {
    expect(await duel(to(1000), riskless, null)).toMatchObject({ first: expect.closeTo(1, 6) });
    expect(await duel(to(1000), hopeless, null)).toMatchObject({
      first: expect.closeTo(0, 6),
      second: expect.closeTo(0, 6),
    });
    expect((await duel(to(1000), hopeless, hopeless)).first).not.toBeNaN();
  });
});

describe('the advisor', () => {
  const opening: AdvisorPosition = {
    scores: [0, 0],
    farkles: [0, 0],
    wentFirst: true,
    stake: 0,
    hand: [0, 1, 2, 3, 4, 5],
    faces: [],
  };
  const advise = (position: Partial<AdvisorPosition>, mine: Die[] | null = TWO_KINDS, profile = to(2000)) =>
    adviceOn({ profile, sets: [mine, FAIR_SET], position: { ...opening, ...position } }, judgeThread);

  test('is exact once the game is solved, and sets aside the ordinary one of two 1s', async () => {
    const { first } = await duel(to(2000), TWO_KINDS, FAIR_SET);
    expect(await advise({ faces: faces('13') })).toMatchObject({
      exact: true,
      win: expect.closeTo(first, 9),
      hint: null,
    });
    const { hint } = await advise({ faces: faces('134126') });
    expect(hint?.choices[0]).toMatchObject({ dice: [3], then: 'roll' });
  });

  test('puts a face on a die that can show it', async () => {
    expect((await advise({ faces: faces('D22346') }, defaultDice(tavern))).faces).toEqual(faces('22346D'));
    await expect(advise({ faces: faces('222222') })).rejects.toThrow('cannot show');
  });

  test('tells of a Farkle', async () => {
    const advice = await advise({ scores: [500, 0], stake: 400, hand: [4, 5], faces: faces('23') });
    expect(advice).toMatchObject({ hint: null, ended: { banked: 0, score: 500 } });
  });

  test('knows that the second seat has the last word with equal turns', async () => {
    const position = { scores: [0, 700] as [number, number], faces: faces('111346') };
    const profile = to(600, { mode: 'equal-turns' });
    expect(await advise({ ...position, wentFirst: false }, null, profile)).toMatchObject({ win: 1 });
    await expect(advise(position, null, profile)).rejects.toThrow('They have reached the target of 600.');
  });

  test('a Farkle in the last turn has lost the match', async () => {
    const position = { scores: [0, 700] as [number, number], faces: faces('223346') };
    const advice = await advise(position, FAIR_SET, to(600, { mode: 'one-last-turn' }));
    expect(advice).toMatchObject({ win: 0, next: [{ won: 0 }] });
    await expect(advise({ ...position, faces: [], won: 0 })).rejects.toThrow('You have lost the match.');
  });

  test.each([
    [{ stake: 120, hand: [0] }, 'steps of 50'],
    [{ hand: [0, 1] }, 'nothing set aside'],
    [{ stake: 100, hand: [] }, 'at least one die'],
  ])('refuses %o', (position, cause) => expect(advise(position)).rejects.toThrow(cause));
});

describe('an opponent and secret sets', () => {
  const dice = setOf('Weighted', 'Weighted', 'Weighted');

  test('it plays its own by the true weights', async () => {
    const state = play(start(to(2000), { dice, secret: true }, {}), '134126');
    expect(await judgeThread.choose(state, 'steady')).toMatchObject({ dice: [3], then: 'roll' });
  });

  test('only the solve of what the table knows is announced, and nobody else’s secret is ever solved', async () => {
    const watched = createSolutions();
    const solve = vi.spyOn(watched, 'solve');
    const onSolved = vi.fn();
    const state = play(start(to(500), { dice, secret: true }, { dice: TWO_KINDS, secret: true }), '134126');
    await new JudgeThread(watched, { onSolved, onError }).choose(state, 'perfect');
    await Promise.all(solve.mock.results.map(({ value }) => value));
    expect(solve.mock.calls.map(([{ seats }]) => seats.map((seat) => seat.dice))).toEqual([
      [undefined, undefined],
      [dice, undefined],
    ]);
    expect(onSolved).toHaveBeenCalledTimes(1);
  });
});
