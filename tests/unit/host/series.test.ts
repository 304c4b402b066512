import { expect, test } from 'vitest';
import { shippedProfile } from '../../../src/main/store/shippedProfiles';
import { orRefuse } from '../../../src/shared/model/result';
import type { Entry } from '../../../src/shared/model/scorer';
import type { SeriesKind, SeriesView } from '../../../src/shared/model/series';
import type { MatchView } from '../../../src/shared/model/view';
import { freshHost } from './support';

const profile = shippedProfile('tavern');
const namesOf = ({ seats }: MatchView) => seats.map(({ name }) => name);
const pointsOf = ({ players }: SeriesView) => players.map(({ place, name, points }) => `${place} ${name} ${points}`);

async function evening(series: SeriesKind, ...names: string[]) {
  const api = freshHost().connect();
  const seats = names.map((name) => ({ name }));
  const first = orRefuse(await api.match.start({ kind: 'real', profile, target: 1000, seats, series }));
  const { id } = first;

  /** Enters these turns in the match that is next. */
  async function play(...turns: (number | Entry)[]): Promise<MatchView> {
    let view = orRefuse(await api.series.next({ id }));
    for (const turn of turns) {
      const entry: Entry = typeof turn === 'number' ? { type: 'total', points: turn } : turn;
      const outcome = orRefuse(await api.scorer.enter({ id: view.id, step: view.step, entry, confirmed: true }));
      if (outcome.done) view = outcome.view.match;
    }
    return view;
  }
  return { api, id, play, table: async () => orRefuse(await api.series.of({ id }))! };
}

test('a best of three turns the first seat, and ends once the leader cannot be caught', async () => {
  const { api, id, play, table } = await evening('best3', 'Ann', 'Ben');
  expect(namesOf(await play(1000))).toEqual(['Ann', 'Ben']);
  expect(await table()).toMatchObject({ headline: 'Ann leads, 1–0', decided: false });
  const twice = await Promise.all([api.series.next({ id }), api.series.next({ id })]);
  expect(twice[1]).toEqual(twice[0]);
  const second = await play(0, 1000);
  expect(namesOf(second)).toEqual(['Ben', 'Ann']);
  expect(await table()).toMatchObject({ headline: 'Ann wins the series, 2–0', decided: true });
  expect(await api.series.next({ id })).toMatchObject({ error: { code: 'decided' } });

  orRefuse(await api.scorer.undo({ id: second.id, step: second.step }));
  await play(0, 1000);
  expect(await table()).toMatchObject({ headline: 'All level on 1', decided: false });
});

test('three who are level after their three matches play a fourth', async () => {
  const { play, table } = await evening('best3', 'Ann', 'Ben', 'Cy');
  for (let match = 0; match < 3; match++) await play(1000);
  expect((await table()).decided).toBe(false);
  await play(0, 1000);
  expect(await table()).toMatchObject({ headline: 'Ben wins the series, 2–1', decided: true });
});

test('a league gives points by place, splits them when level, and follows who comes and goes', async () => {
  const { play, table } = await evening('league', 'Ann', 'Ben', 'Cy');
  await play(100, 100, 1000);
  expect(pointsOf(await table())).toEqual(['1 Cy 3', '2 Ann 1.5', '2 Ben 1.5']);
  await play({ type: 'join', name: 'Di' }, 900, { type: 'resign', seat: 0 }, 50, 100, 1000);
  expect(pointsOf(await table())).toEqual(['1 Cy 5', '2 Ann 4.5', '3 Di 4', '4 Ben 2.5']);
  expect(namesOf(await play())).toEqual(['Cy', 'Ann', 'Di']);
  expect(await table()).toMatchObject({ headline: 'Cy leads, 5–4½', decided: false });
});

test('teams keep their members and badges, and one that a throw put out comes last and plays on', async () => {
  const api = freshHost().connect();
  const badge = { name: 'Double', tier: 'tin', effect: 'double-keep', uses: 1 } as const;
  const seats = [{ name: 'Reds', members: ['Ann', 'Ben'], badge }, { name: 'Cy' }, { name: 'Di' }];
  const specialThrows = [{ name: 'Sixes', count: 6, faces: [6 as const], firstThrow: false, effect: 'out' as const }];
  const rules = { ...profile, badges: true, specialThrows };
  const { id } = orRefuse(await api.match.start({ kind: 'real', profile: rules, seats, series: 'league' }));
  const turns: Entry[] = [
    { type: 'farkle', special: 0 },
    { type: 'total', points: 4000 },
  ];
  for (const [step, entry] of turns.entries()) orRefuse(await api.scorer.enter({ id, step, entry, confirmed: true }));
  expect(pointsOf(orRefuse(await api.series.of({ id }))!)).toEqual(['1 Cy 3', '2 Di 2', '3 Reds 1']);
  const next = orRefuse(await api.series.next({ id }));
  expect(next.seats[2]).toMatchObject({ name: 'Reds', members: ['Ann', 'Ben'], badge: { usesLeft: 1 } });
});

test('a league of so many matches is played out, and goes on while its leaders are level', async () => {
  const runaway = await evening('league3', 'Ann', 'Ben');
  await runaway.play(1000);
  await runaway.play(0, 1000);
  expect((await runaway.table()).decided).toBe(false);
  await runaway.play(0, 1000);
  expect(await runaway.table()).toMatchObject({ headline: 'Ann wins the series, 5–4', decided: true });

  const close = await evening('league2', 'Ann', 'Ben');
  for (const decided of [false, false, true]) {
    await close.play(1000);
    expect((await close.table()).decided).toBe(decided);
  }
});

test('a match that is deleted and played again does not stand in the way of the undo', async () => {
  const { api, play, table } = await evening('best5', 'Ann', 'Ben');
  await play(1000);
  const { id } = await play(1000);
  orRefuse(await api.history.remove({ id }));
  await play(0, 1000);
  orRefuse(await api.history.putBack({ id }));
  expect(pointsOf(await table())).toEqual(['1 Ann 2', '2 Ben 1']);
});

test('a deleted match leaves its series, and comes back with the undo', async () => {
  const { api, id, play, table } = await evening('best5', 'Ann', 'Ben');
  await play(1000);
  await play(1000);
  orRefuse(await api.history.remove({ id }));
  expect(pointsOf(await table())).toEqual(['1 Ben 1', '2 Ann 0']);
  orRefuse(await api.history.putBack({ id }));
  expect((await table()).headline).toBe('All level on 1');
});

test("luck and errors are those of the matches' reviews, and unknown for totals", async () => {
  const { api, id, play, table } = await evening('league', 'Ann', 'Ben');
  await play(50, { type: 'throw', faces: [1, 1, 1, 2, 3, 4] }, { type: 'keep', dice: [0, 1, 2], then: 'bank' });
  const reviewed = new Promise((resolve) => api.series.onChanged(resolve));
  expect((await table()).reviewing).toBe(true);
  await reviewed;
  const { luck, errors } = orRefuse(await api.review.match({ id })).players[1]!;
  expect(luck).toBeGreaterThan(0.1);
  expect(await table()).toMatchObject({
    reviewing: false,
    exact: true,
    players: [{ review: { luck, errors } }, { review: null }],
  });
}, 60_000);

test('one player makes no series, and one match is of none', async () => {
  const api = freshHost().connect();
  const plan = { kind: 'virtual', profile, seats: [{ name: 'Ann' }] } as const;
  expect(await api.match.start({ ...plan, series: 'best3' })).toMatchObject({ error: { code: 'too-few' } });
  const { id } = orRefuse(await api.match.start(plan));
  expect(await api.series.of({ id })).toEqual({ ok: true, value: null });
});
