import { expect, test } from 'vitest';
import { nextRun, recallOf } from '../../../../src/main/analysis/solo/repetition';
import { shippedProfile } from '../../../../src/main/store/shippedProfiles';
import { freshHost } from '../support';
import { ANN, ok, playOut } from './support';

test('a missed position comes back until it is solved twice running', () => {
  const runAfter = (...answers: boolean[]) =>
    nextRun(['own'], ['a', 'b', 'c'], recallOf(answers.map((right) => ({ puzzle: 'c', right }))), 3);
  expect(runAfter()).toEqual(['own', 'a', 'b']);
  expect([runAfter(false)[0], runAfter(false, true)[0], runAfter(false, true, false, true)[0]]).toEqual([
    'c',
    'c',
    'c',
  ]);
  expect([runAfter(true), runAfter(false, true, true)].flat()).not.toContain('c');
});

test("a timid player's habit is named, and a run mixes their errors with hard positions", async () => {
  const api = freshHost().connect();
  const tavern = shippedProfile('tavern');
  const profile = { ...tavern, end: { ...tavern.end, target: 2000 } };
  const seats = [{ name: 'Ann' }, { name: 'Badger', opponent: 'steady' }] as const;
  for (let times = 0; times < 3; times++)
    await playOut(api, await ok(api.match.start({ kind: 'virtual', profile, seats })));
  for (const id of (await ok(api.practice.overview(ANN))).unstudied.ids) await ok(api.records.study({ ids: [id] }));
  const overview = await ok(api.practice.overview(ANN));
  expect(overview).toMatchObject({ matches: 3, usualRules: 'Tavern', unstudied: { count: 0 } });
  expect(overview.habits[0]?.text).toMatch(/^You bank too early with \w+ dice$/);

  const run = await ok(api.practice.run({ ...ANN, profile }));
  expect(run.slice(0, 4).map(({ own }) => own)).toEqual([true, false, true, false]);
  for (const { view, slip } of run) {
    expect(view.turn?.seat).toBe(view.you);
    expect(view.turn?.dice.flatMap(({ place, face }) => (place === 'table' ? face : []))).toEqual(
      slip.thrown.map(({ face }) => face),
    );
  }
  for (const [index, { key }] of run.entries())
    await ok(api.practice.answer({ ...ANN, puzzle: key, right: index !== 3 }));
  const [first, ...rest] = await ok(api.practice.run({ ...ANN, profile }));
  expect(first).toMatchObject({ key: run[3]!.key, again: true });
  expect(rest.filter(({ key }) => run.some((earlier) => earlier.key === key))).toEqual([]);
});
