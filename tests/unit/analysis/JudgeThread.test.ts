import { expect, test } from 'vitest';
import { createSolutions, type Solutions } from '../../../src/main/analysis/solver/solutions';
import { JudgeThread } from '../../../src/main/analysis/thinking/JudgeThread';
import { stateKnownTo } from '../../../src/main/game/dice/secrets';
import { withSeat } from '../../../src/main/game/match/standing';
import { shippedProfile } from '../../../src/main/store/shippedProfiles';
import { Jobs } from '../../../src/main/workers/jobs';
import { position } from '../support/positions';
import { profileWith } from '../support/profiles';

const short = profileWith({ loadedDice: true, end: { target: 1000 } });

function thinking() {
  const solved = Promise.withResolvers<void>();
  return {
    solved: solved.promise,
    judgeThread: new JudgeThread(createSolutions(), { onSolved: solved.resolve, onError: solved.reject }),
  };
}

test('it estimates for three, and is exact for two once the solve that it started has ended', async () => {
  const { judgeThread, solved } = thinking();
  const state = position(short, [0, 200], { thrown: '155236' });
  const before = await judgeThread.chances(position(short, [0, 200, 0]));
  judgeThread.prepare(state);
  await solved;
  const after = await judgeThread.chances(state);
  expect([before.exact, after.exact]).toEqual([false, true]);
  expect((await judgeThread.hint(state))?.choices[0]).toMatchObject({
    faces: [1],
    then: 'roll',
    value: after.chances[0],
  });
  expect(await judgeThread.choose(state, 'perfect')).toEqual({ type: 'keep', dice: [0], then: 'roll' });
});

test("an endless solve holds nothing up, and gives way to the same caller's next match alone", async () => {
  const asked: (AbortSignal | undefined)[] = [];
  const endless: Solutions = {
    peek: () => null,
    status: () => ({ state: 'unsolved' as const }),
    solve: (_setup, options) => new Promise(() => asked.push(options?.signal)),
  };
  const judgeThread = new JudgeThread(endless, { onSolved() {}, onError() {} });
  const first = position(shippedProfile('tavern'), [0, 0], { thrown: '155236' });
  expect((await judgeThread.hint(first))?.exact).toBe(false);
  judgeThread.workingFor(new Jobs()).prepare(first);
  judgeThread.prepare(position(short, [0, 0]));
  expect(asked.map((signal) => signal?.aborted)).toEqual([true, false, false]);
});

test('the tutor speaks before a costly move, and not before a slight one', async () => {
  const { judgeThread } = thinking();
  const state = position(shippedProfile('tavern'), [0, 0, 0], { thrown: '152336' });
  const close = position(shippedProfile('tavern'), [0, 0, 0], { stake: 300, hand: 15, thrown: '1234' });
  for (const then of ['roll', 'bank'] as const)
    expect(await judgeThread.warning(close, { type: 'keep', dice: [0], then })).toBeNull();
  expect(await judgeThread.warning(state, { type: 'keep', dice: [1], then: 'bank' })).toMatchObject({
    exact: false,
    made: { faces: [5], action: 'Bank 50' },
    best: { faces: [1], action: 'Throw 5 dice' },
    reason:
      'Keep the 1 and throw five dice, rather than keep the 5 and bank 50: five dice Farkle 8% of the time, a risk worth taking with 100 at stake.',
  });
  const alone = position(shippedProfile('tavern'), [0], { thrown: '152336' });
  expect(await judgeThread.warning(alone, { type: 'keep', dice: [1], then: 'bank' })).toMatchObject({
    measure: 'points',
  });
});

test('nothing that the coach says depends on a secret set', async () => {
  const { judgeThread } = thinking();
  const loaded = Array(6).fill({ name: 'Lucky die', weights: [9, 1, 1, 1, 1, 1] });
  const honest = position(short, [0, 0, 0], { thrown: '155236' });
  const open = position(short, [0, 0, 0], { thrown: '155236' }, {}, [undefined, loaded]);
  const cheat = open.seats[1]!;
  const secret = { ...open, seats: withSeat(open, 1, { ...cheat, setup: { ...cheat.setup, secret: true } }) };
  expect(await judgeThread.hint(stateKnownTo(secret, null))).toEqual(await judgeThread.hint(honest));
  expect(await judgeThread.hint(stateKnownTo(open, null))).not.toEqual(await judgeThread.hint(honest));
});

test('the estimate finds the head start that the exact solvers find', async () => {
  const { judgeThread } = thinking();
  const headStart = async (id: string) => (await judgeThread.fairStart(position(shippedProfile(id), [0, 0]))).headStart;
  expect(await headStart('textbook')).toEqual({ seat: 1, points: 200, firstPlayerWins: expect.closeTo(0.504, 2) });
  expect((await headStart('tabletop-bonus')).seat).toBe(0);
});

test('a solve that crashes is tried again, but not for ever', async () => {
  const errors: unknown[] = [];
  const crashing = {
    peek: () => null,
    status: () => ({ state: 'unsolved' as const }),
    solve: () => Promise.reject(new Error('The worker ended.')),
  };
  const judgeThread = new JudgeThread(crashing, { onSolved() {}, onError: (error) => errors.push(error) });
  for (let move = 0; move < 8; move++) expect((await judgeThread.chances(position(short, [0, 0]))).exact).toBe(false);
  expect(errors).toHaveLength(4);
});
