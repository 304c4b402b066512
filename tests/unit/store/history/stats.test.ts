import { expect, test } from 'vitest';
import type { History } from '../../../../src/main/store/history/history';
import { overviewOf } from '../../../../src/main/store/history/stats/overview';
import { awaitingReview, saveReview } from '../../../../src/main/store/history/stats/reviews';
import { Trend } from '../../../../src/main/store/history/stats/trend';
import type { StatsFilter } from '../../../../src/shared/model/stats';
import { byTotals, DAY, matchOf, playedMatch, setupOf, START, tabletop } from './matches';
import { append, freshHistory, playerId } from './support';

const overview = (history: History, filter: StatsFilter = {}) => history.use((open) => overviewOf(open, filter));
const statsOf = (history: History, name: string, filter?: StatsFilter) =>
  overview(history, filter).players.find((player) => player.name === name);

/** Ann wins, wins, loses and wins; plays alone; and leaves one unfinished. */
function season(): History {
  const history = freshHistory();
  const matches: [string[], number[]][] = [
    [
      ['Ann', 'Ben'],
      [500, 0, 3500],
    ],
    [
      ['Ann', 'Ben'],
      [0, 300, 4000],
    ],
    [
      ['Ann', 'Ben', 'Cat'],
      [200, 100, 4500],
    ],
    [
      ['Ben', 'Ann'],
      [0, 4000],
    ],
    [['Ann'], [5000]],
    [['Ann', 'Ben'], [3900]],
  ];
  history.createMany(matches.map(([seats, totals], day) => byTotals(`m${day}`, seats, totals, START + day * DAY)));
  return history;
}

test('wins, turns and streaks come from finished matches, and a solo match is no win', () => {
  const history = season();
  expect(overview(history)).toMatchObject({ matches: 5, realMatches: 5 });
  const turns = { turns: 7, farkles: 1, banked: 17_200, bestTurn: 5000 };
  const streaks = { streak: 1, mostWinsInARow: 2, mostLossesInARow: 1 };
  expect(statsOf(history, 'Ann')).toMatchObject({ matches: 5, contests: 4, wins: 3, ...turns, ...streaks });
  expect(statsOf(history, 'Ben')).toMatchObject({ wins: 0, farkles: 2, streak: -4, mostLossesInARow: 4 });
});

test('head to head counts who finished ahead', () => {
  const history = season();
  expect(overview(history, { player: playerId(history, 'Ann') }).detail?.headToHead).toEqual([
    { rival: playerId(history, 'Ben'), ahead: 4, level: 0, behind: 0 },
    { rival: playerId(history, 'Cat'), ahead: 0, level: 0, behind: 1 },
  ]);
});

test('ratings follow Elo, and what one gains the others lose', () => {
  const history = season();
  const { detail, players } = overview(history, { player: playerId(history, 'Ann') });
  const second = 1512 + 24 / (1 + 10 ** (24 / 400));
  expect(detail?.ratings.slice(0, 2).map(({ value }) => value)).toEqual([1512, expect.closeTo(second, 9)]);
  expect(players.map(({ name }) => name)).toEqual(['Ann', 'Cat', 'Ben']);
  expect(players.reduce((sum, { rating }) => sum + rating, 0)).toBeCloseTo(4500, 9);
});

test('dates and rules narrow the figures', () => {
  const history = season();
  history.createMany([matchOf('t', setupOf(['Ben', 'Ann'], { profile: tabletop }), [{ type: 'resign', seat: 1 }])]);
  expect(statsOf(history, 'Ann', { from: START + DAY, to: START + 3 * DAY })).toMatchObject({ contests: 2, wins: 1 });
  expect(statsOf(history, 'Ben', { rules: tabletop.name })).toMatchObject({ contests: 1, wins: 1 });
});

test('an opponent that plays itself wins nothing', () => {
  const history = freshHistory();
  const seats = ['Steady', 'Steady 2'].map((name) => ({ name, opponent: 'steady' as const }));
  history.createMany([playedMatch(1, setupOf(seats))]);
  expect(overview(history).players).toMatchObject([{ name: 'Old Badger', matches: 1, contests: 0, rating: 1500 }]);
});

test('a review is kept until its match is corrected', () => {
  const history = season();
  const ann = playerId(history, 'Ann');
  const errors = () => overview(history, { player: ann }).detail?.errors;
  const review = (id: string, steps: number, exact: boolean, lost: number) =>
    history.use((open) =>
      saveReview(open, id, steps, {
        exact,
        seats: [
          { decisions: 10, errors: lost },
          { decisions: 5, errors: 1 },
        ],
      }),
    );
  review('m0', 3, true, 0.5);
  review('m1', 3, false, 0.25);
  review('m3', 1, true, 9); // Of a log that has grown since.
  expect(errors()).toMatchObject({ reviewed: 2, waiting: 2, decisions: 20, errors: 0.75, exact: false });
  expect(errors()?.trend.map(({ value }) => value)).toEqual([0.05, 0.025]);

  append(history, 'm1', {
    type: 'amend',
    reason: 'correction',
    from: 1,
    remove: 1,
    insert: [{ type: 'total', points: 50 }],
  });
  expect(errors()).toMatchObject({ reviewed: 1, waiting: 3, exact: true });
  expect(history.use((open) => awaitingReview(open, { player: ann }))).toEqual(['m3', 'm2', 'm1']);
});

test('a trend of any length has few points, and keeps its mean', () => {
  const trend = new Trend();
  for (let match = 1; match <= 6400; match++) trend.add(match, match);
  const points = trend.points();
  expect(points).toHaveLength(100);
  expect([points[0], points.at(-1)?.match]).toEqual([{ match: 64, at: 64, value: 32.5 }, 6400]);
});

test('a trend of the latest values ends on the last one, however many points it has merged', () => {
  const trend = new Trend();
  for (let match = 1; match <= 1001; match++) trend.add(match, match);
  expect(trend.points('latest').filter(({ match, value }) => match !== value)).toEqual([]);
  expect(trend.points('latest').at(-1)).toEqual({ match: 1001, at: 1001, value: 1001 });
});
