import { expect, onTestFinished, test, vi } from 'vitest';
import { dailyRules } from '../../../../src/main/host/solo/dailyRules';
import { freshHost } from '../support';
import { ANN, bold, DAY, ok, playOut } from './support';

test('everyone gets the same first throw in each turn, whatever they chose before, and whatever the seed', async () => {
  const openings = [];
  for (const [seed, habit] of [
    ['1', undefined],
    ['2', bold],
  ] as const) {
    const { connect } = freshHost({ FARKLE_HOUSE_SEED: seed });
    const api = connect();
    const { id, turns } = await playOut(api, await ok(api.daily.play({ ...ANN, day: DAY })), habit);
    expect(turns).toHaveLength(10);
    const { turnEnds } = await ok(api.review.timeline({ id }));
    const frames = await Promise.all(
      [0, ...turnEnds.slice(0, -1)].map((end) => ok(api.review.frame({ id, position: end + 1 }))),
    );
    openings.push(frames.map((view) => (view.lastTurn ?? view.turn)!.dice.map(({ face }) => face).join('')));
  }
  expect(openings[1]).toEqual(openings[0]);
  expect(new Set(openings[0]).size).toBe(10);
  // From the manual's recipe, worked out with Python's hashlib.
  expect(openings[0]![0]).toBe('241342');
});

test('no turn of a daily game depends on the one before, which makes the best of each turn perfect play', () => {
  const week = ['01', '02', '03', '04', '05'].map((date) => dailyRules(`2026-03-${date}`));
  expect(new Set(week.map(({ name }) => name)).size).toBe(5);
  for (const { turn, totals } of week) {
    expect(turn).toMatchObject({ openingScore: 0, farklePenalty: null, piggyback: null, beatPrevious: false });
    expect(totals).toMatchObject({ pits: [], resets: [], barrel: null });
  }
});

test('one try counts: leaving goes back to it, and neither a second try nor deleting it replaces it', async () => {
  const api = freshHost().connect();
  const begun = await ok(api.daily.play({ ...ANN, day: DAY }));
  expect(await api.daily.report({ id: begun.id })).toMatchObject({ error: { code: 'not-over' } });
  expect((await ok(api.daily.play({ player: 'ann', day: DAY }))).id).toBe(begun.id);
  const score = (await playOut(api, begun)).seats[0]!.score;
  const second = await playOut(api, await ok(api.daily.play({ ...ANN, day: DAY })), bold);
  expect((await ok(api.daily.calendar(ANN))).days).toEqual([
    { day: DAY, match: begun.id, state: 'finished', score, helped: false },
  ]);
  expect((await ok(api.daily.report({ id: second.id }))).shareText).toContain('(not counted)');
  await ok(api.history.remove({ id: begun.id }));
  expect((await ok(api.daily.play({ ...ANN, day: DAY }))).seats[0]!.helped).toBe(true);
  expect((await ok(api.daily.calendar({ player: 'Ben' }))).days).toEqual([]);
  expect(await api.daily.play({ ...ANN, day: '2199-01-01' })).toMatchObject({ error: { code: 'not-yet' } });
  expect(await api.daily.play({ ...ANN, day: '2026-02-30' })).toMatchObject({ error: { code: 'bad-request' } });
});

test('the report sets a game against perfect play on the same dice, and agrees with the review', async () => {
  const api = freshHost().connect();
  await ok(api.settings.change({ tutor: true }));
  const reports = [];
  for (const [player, habit] of [
    ['Ann', undefined],
    ['Ben', bold],
  ] as const) {
    const { id, seats } = await playOut(api, await ok(api.daily.play({ player, day: DAY })), habit);
    const report = await ok(api.daily.report({ id }));
    expect(report).toMatchObject({ score: seats[0]!.score, counts: true });
    expect(report.best).toBeLessThan(report.decisions);
    const { players } = await ok(api.review.match({ id }));
    expect(report.turns.reduce((sum, { givenAway }) => sum + givenAway, 0)).toBeCloseTo(players[0]!.errors, 2);
    reports.push(report);
  }
  expect(reports[0]!.perfect).toBe(reports[1]!.perfect);
  expect(reports[0]!.shareText).toMatch(
    /^Farkle House, 2026-03-05: .+\n[\d,]+ points\. Perfect play made [\d,]+\.\n[🟩🟨🟥]{10} \d+% accurate$/u,
  );
});

test('a clock that is put back gives no second try, and strands no game', async () => {
  const api = freshHost().connect();
  onTestFinished(() => void vi.useRealTimers());
  vi.setSystemTime(`${DAY}T12:00`);
  const { id } = await ok(api.daily.play({ ...ANN, day: DAY }));
  vi.setSystemTime('2026-03-01T12:00');
  expect(await ok(api.daily.calendar(ANN))).toMatchObject({
    today: '2026-03-01',
    days: [{ day: DAY, state: 'begun' }],
  });
  const resumed = await ok(api.daily.play({ ...ANN, day: DAY }));
  expect(resumed.id).toBe(id);
  await playOut(api, resumed);
  expect((await ok(api.daily.play({ ...ANN, day: DAY }))).seats[0]!.helped).toBe(true);
});
