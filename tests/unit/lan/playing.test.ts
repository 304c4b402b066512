import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/main/analysis/opponents/seeded';
import type { Badge } from '../../../src/shared/model/badge';
import type { Move, TurnView } from '../../../src/shared/model/view';
import { profileWith } from '../support/profiles';
import { orRefuse } from '../../../src/shared/model/result';
import { TestGuest } from './guest';
import { gameNight, refused } from './support';

const THROW = { type: 'throw' } as const;

test('a guest asks for a seat, is given it, and plays the computer to the end while another watches', async () => {
  const seats = [{ name: 'Steady', opponent: 'steady' as const }, { name: 'Ann' }];
  const { api, id, guest } = await gameNight({ seats, target: 1500 });
  await api.settings.change({ speed: 'instant' });
  const [ann, watcher] = [await guest(), await guest()];
  ann.send({ type: 'ask-for', player: 'ann' });
  await ann.until(() => ann.you.asksFor);
  expect(orRefuse(await api.phones.read())?.guests[0]).toEqual({
    number: 1,
    online: true,
    plays: null,
    asksFor: 'Ann',
  });
  expect(await ann.play(THROW)).toMatchObject(refused('not-your-seat'));
  await api.phones.seat({ guest: 1, player: 'Ann' });

  while (ann.match.turn) {
    const [keep] = ann.match.turn.keeps;
    if (ann.match.turn.seat === 1)
      orRefuse(await ann.play(keep ? { type: 'keep', dice: keep.dice, then: 'bank' } : THROW));
    await ann.until(() => ann.match.turn?.seat !== 0);
  }
  await watcher.until(() => watcher.match.stage === 'over');
  const end = orRefuse(await api.match.open({ id }));
  expect(watcher.match).toEqual({ ...end, you: null, yourSeats: [] });
  expect(watcher.table).toEqual(ann.table);
});

test('a repeated or late move is not played, and the host can play or take back the seat', async () => {
  const { api, guest } = await gameNight({}, { FARKLE_HOUSE_SCRIPT: '123346,12346' });
  const ann = await guest('Ann');
  const first = { ...ann.at, move: THROW };
  const twice = await Promise.all([ann.ask('match:play', first), ann.ask('match:play', first)]);
  expect(twice).toMatchObject([{ ok: true }, refused('stale')]);

  const late = { ...ann.at, move: { type: 'keep', dice: [0], then: 'bank' } } as const;
  const { step } = orRefuse(await api.match.play({ ...late, move: { ...late.move, then: 'roll' } }));
  expect(await ann.ask('match:play', late)).toMatchObject(refused('stale'));
  await api.phones.seat({ guest: ann.you.number, player: null });
  expect(await ann.play({ type: 'resign', seat: 0 })).toMatchObject(refused('not-your-seat'));
  expect([ann.match.step, ann.you.plays]).toEqual([step, null]);
});

test('with real dice a guest enters their own turn, and can undo only that', async () => {
  const { api, guest } = await gameNight({ kind: 'real' });
  const [ann, ben] = [await guest('Ann'), await guest('Ben')];
  const enter = (who: TestGuest, entry: object) => who.ask('scorer:enter', { ...who.at, entry });
  expect(await enter(ben, { type: 'farkle' })).toMatchObject(refused('not-your-turn'));
  expect(await enter(ben, { type: 'resign', seat: 0 })).toMatchObject(refused('not-your-seat'));
  expect(await enter(ann, { type: 'join', name: 'Cy' })).toMatchObject(refused('not-allowed'));
  orRefuse(await enter(ann, { type: 'total', points: 450 }));
  expect([ann.match.seats[0]?.score, ann.table.pad?.undo]).toEqual([450, "Ann's 450"]);

  await ben.until(() => ben.match.step === 1);
  expect(await ben.ask('scorer:undo', ben.at)).toMatchObject(refused('not-allowed'));
  orRefuse(await ann.ask('scorer:undo', ann.at));
  orRefuse(await api.scorer.enter({ ...ann.at, entry: { type: 'total', points: 100 } }));
  await ann.until(() => ann.match.seats[0]?.score === 100);
  expect(await ann.ask('scorer:undo', ann.at)).toMatchObject(refused('not-allowed'));
});

test('a guest undoes their own entries one by one, also after a reload, and no further', async () => {
  const { api, id, address, guest } = await gameNight({ kind: 'real' });
  orRefuse(await api.scorer.enter({ id, step: 0, entry: { type: 'total', points: 100 } }));
  const first = await guest('Ben');
  for (const then of ['roll', 'bank'])
    orRefuse(await first.ask('scorer:enter', { ...first.at, entry: { type: 'set-aside', faces: [1], then } }));
  const ben = await TestGuest.join(address, { key: first.key });
  expect([ben.match.seats[1]?.score, ben.you.undoAt]).toEqual([200, ben.at]);
  for (const stake of [100, 0]) {
    orRefuse(await ben.ask('scorer:undo', ben.at));
    expect(ben.match.turn).toMatchObject({ seat: 1, stake });
  }
  expect(await ben.ask('scorer:undo', ben.at)).toMatchObject(refused('not-allowed'));
  const adjust = { type: 'adjust', seat: 1, points: 500, reason: 'For me' };
  expect(await ben.ask('scorer:enter', { ...ben.at, entry: adjust })).toMatchObject(refused('not-allowed'));
});

test("each member of a team can have a phone, which plays that team's turns alone", async () => {
  const seats = [
    { name: 'Reds', members: ['Ann', 'Ben'] },
    { name: 'Blues', members: ['Cy', 'Ann'] },
  ];
  const { invitation, guest } = await gameNight({ seats }, { FARKLE_HOUSE_SCRIPT: '123346' });
  expect(invitation.people).toEqual(['Ann (Reds)', 'Ben', 'Cy', 'Ann (Blues)']);
  const [red, ben, blue] = [await guest('Ann (Reds)'), await guest('Ben'), await guest('Ann (Blues)')];
  expect(await blue.play(THROW)).toMatchObject(refused('not-your-turn'));
  orRefuse(await red.play(THROW));
  await ben.until(() => ben.match.step === 1);
  orRefuse(await ben.play({ type: 'keep', dice: [0], then: 'bank' }));
  expect(ben.match.turn).toMatchObject({ seat: 1, member: 'Cy' });
});

/** All that the view offers, by kind. */
function movesIn({ throw: toThrow, offer, pass, changes, keeps }: TurnView): Move[][] {
  const kept = (badge: boolean) =>
    keeps.flatMap(({ dice, ...keep }) =>
      (['roll', 'bank'] as const).flatMap((then): Move[] => {
        const action = (badge ? keep.badge : keep)?.[then];
        return action && !action.barred ? [{ type: 'keep', dice, then, ...(badge && { badge }) }] : [];
      }),
    );
  const kinds: Move[][] = [
    toThrow ? [THROW] : [],
    offer ? [{ type: 'take' }] : [],
    pass ? [{ type: 'pass' }] : [],
    changes.map(({ how, dice }) => ({ type: 'change', how, dice })),
    kept(false),
    kept(true),
  ];
  return kinds.filter((moves) => moves.length > 0);
}

test('guests can make every move that their view offers, under house rules and badges', async () => {
  const badges: Badge[] = [
    { name: 'Again', tier: 'tin', effect: 'second-throw', uses: 3 },
    { name: 'Double', tier: 'tin', effect: 'double-keep', uses: 3 },
    { name: 'More', tier: 'tin', effect: 'extra-die', uses: 3 },
  ];
  const seats = badges.map((badge) => ({ name: badge.name, badge }));
  const random = seededRandom(1);
  const made = new Set<string>();
  const profile = profileWith({ badges: true, turn: { piggyback: {}, secondChance: true } });
  const { api, id, guest } = await gameNight({ profile, seats }, { FARKLE_HOUSE_SEED: '1' });
  const guests = await Promise.all(seats.map(({ name }) => guest(name)));
  let mover = guests[0]!;
  for (let moves = 0; mover.match.turn && moves < 55; moves++) {
    const { step, turn } = mover.match;
    mover = guests[turn.seat]!;
    await mover.until(() => mover.match.step === step);
    const kinds = movesIn(mover.match.turn!);
    const kind = kinds[random(kinds.length)]!;
    const move = kind[random(kind.length)]!;
    orRefuse(await mover.play(move));
    made.add('badge' in move ? 'badge' : move.type);
  }
  expect(mover.match).toEqual({ ...orRefuse(await api.match.open({ id })), you: null, yourSeats: [] });
  expect([...made].sort()).toEqual(['badge', 'change', 'keep', 'pass', 'take', 'throw']);
}, 60_000);

test('a seat follows its player into a rematch and through a change of name', async () => {
  const { api, id, guest } = await gameNight();
  const ben = await guest('Ben');
  const next = orRefuse(await api.match.rematch({ id }));
  await api.phones.follow({ id: next.id });
  await ben.until(() => ben.match.id === next.id);
  const player = orRefuse(await api.players.list()).find(({ name }) => name === 'Ben')!;
  orRefuse(await api.players.rename({ id: player.id, name: 'Benno' }));
  await ben.until(() => ben.you.plays === 'Benno');
  expect(await ben.play(THROW)).toMatchObject({ ok: true, value: { you: 0 } });
  expect(await ben.ask('match:play', { id, step: 0, move: THROW })).toMatchObject(refused('not-allowed'));
});

test('a guest gets their seat back after a lost line, in a second tab, and after a restart', async () => {
  const { api, id, address, secret, guest, restart } = await gameNight();
  const first = await guest('Ann');
  first.socket.terminate();
  const second = await TestGuest.join(address, { key: first.key });
  const third = await TestGuest.join(address, { key: first.key });
  await second.until(() => second.closed);
  expect([second.you.plays, second.farewell, third.you.plays]).toEqual(['Ann', 'opened-elsewhere', 'Ann']);

  await restart();
  expect(await api.phones.read()).toEqual({ ok: true, value: null });
  const again = orRefuse(await api.phones.invite({ id }));
  const back = await TestGuest.join(again.address, { key: first.key });
  expect(await back.play(THROW)).toMatchObject({ ok: true });
  expect((await TestGuest.join(again.address, { secret })).you).toMatchObject({ number: 2, plays: null });
});
