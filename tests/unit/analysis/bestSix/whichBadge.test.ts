import { expect, test } from 'vitest';
import { rankBadges } from '../../../../src/main/analysis/bestSix/whichBadge';
import { createSolutions } from '../../../../src/main/analysis/solver/solutions';
import { JudgeThread } from '../../../../src/main/analysis/thinking/JudgeThread';
import type { BadgeQuestion, BadgeRanking } from '../../../../src/shared/model/whichBadge';
import { badgeCalled } from '../../support/mixedTables';
import { profileWith } from '../../support/profiles';

const solutions = createSolutions();
const judges = { solutions, judgeThread: new JudgeThread(solutions, { onSolved() {}, onError() {} }) };
const question: BadgeQuestion = {
  profile: profileWith({ dice: 4, badges: true, loadedDice: true, end: { target: 1500 } }),
  badges: ['tin-defence', 'tin-headstart', 'tin-doppelganger'].map(badgeCalled),
  dice: { set: null },
  rivalBadges: [badgeCalled('tin-headstart')],
  rivalDice: null,
};
const winsIn = ({ badges }: BadgeRanking) =>
  Object.fromEntries(badges.map(({ badge, first, second }) => [badge?.id ?? 'none', (first + second) / 2]));

test('against one badge they are estimated, and then solved', async () => {
  const seen: BadgeRanking[] = [];
  const ranking = await rankBadges(question, judges, { onProgress: (partial) => seen.push(partial) });
  const wins = winsIn(ranking);
  expect(ranking.badges.map(({ exact }) => exact)).toEqual([true, true, true, true]);
  expect(Object.values(wins)).toEqual(Object.values(wins).sort((a, b) => b - a));
  // The same badge makes the match level, and so does one that cancels it.
  expect([wins['tin-headstart'], wins['tin-defence']]).toEqual([expect.closeTo(0.5, 6), expect.closeTo(0.5, 6)]);
  expect(wins.none).toBeLessThan(0.45);

  const estimated = winsIn(seen.find(({ working }) => working?.on === 'solve')!);
  for (const id in wins) expect(Math.abs(estimated[id]! - wins[id]!)).toBeLessThan(0.02);
});

test('against several, a chance is the estimated mean', async () => {
  const rivalBadges = [badgeCalled('tin-headstart'), null];
  const ranking = await rankBadges({ ...question, badges: [], rivalBadges }, judges);
  const alone = await rankBadges({ ...question, badges: [] }, judges);
  expect(ranking.badges).toMatchObject([{ badge: null, exact: false }]);
  expect(winsIn(ranking).none).toBeCloseTo((winsIn(alone).none! + 0.5) / 2, 2);
});

test('the dice are chosen again for a badge that changes the scoring', async () => {
  const sixes = { name: 'Sixes', weights: [1, 1, 1, 1, 1, 2.5] };
  const ones = { name: 'Ones', weights: [1.6, 1, 1, 1, 1, 1] };
  const badge = { name: 'Sixfold', tier: 'tin', effect: 'multiply-set', face: 6, times: 6 } as const;
  const owned = [...Array(4).fill(sixes), ...Array(4).fill(ones)];
  const { badges } = await rankBadges(
    { ...question, badges: [badge], dice: { owned }, rivalBadges: [null, null] },
    judges,
  );
  expect(badges.map(({ dice }) => dice)).toEqual([Array(4).fill(sixes), Array(4).fill(ones)]);
});

test('a ranking can be cancelled', async () => {
  const stop = new AbortController();
  const ranking = rankBadges(question, judges, { signal: stop.signal, onProgress: () => stop.abort() });
  await expect(ranking).rejects.toMatchObject({ code: 'cancelled' });
});
