import Database from 'better-sqlite3';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { historyPath } from '../../../src/main/store/history/files';
import { shippedProfile } from '../../../src/main/store/shippedProfiles';
import type { SeatSetup } from '../../../src/shared/model/match';
import { orRefuse } from '../../../src/shared/model/result';
import type { MatchView, Move } from '../../../src/shared/model/view';
import type { FarkleApi } from '../../../src/shared/protocol/api';
import { freshHost } from './support';

const ANN = { name: 'Ann' };
const BOB = { name: 'Bob' };
const COMPUTER = { name: 'Steady', opponent: 'steady' } as const;
const TAVERN = shippedProfile('tavern');

async function start(api: FarkleApi, ...seats: SeatSetup[]): Promise<MatchView> {
  return orRefuse(await api.match.start({ kind: 'virtual', profile: TAVERN, target: 1500, seats }));
}

function timidMove({ turn }: MatchView): Move {
  const [keep] = turn!.keeps;
  return keep ? { type: 'keep', dice: keep.dice, then: keep.bank.barred ? 'roll' : 'bank' } : { type: 'throw' };
}

/** Watches, and plays the caller's own seats to the end. Gives every view that it was sent. */
function playOut(api: FarkleApi, id: string): Promise<MatchView[]> {
  return new Promise((resolve, reject) => {
    const seen: MatchView[] = [];
    const answer = async (view: MatchView) => {
      if (!view.turn) return resolve(seen);
      if (!view.yourSeats.includes(view.turn.seat)) return;
      orRefuse(await api.match.play({ id, step: view.step, move: timidMove(view) }));
    };
    api.match.onChanged((view) => {
      if (view.id === id && seen.push(view)) setImmediate(() => answer(view).catch(reject));
    });
    api.match.watch({ id }).then(orRefuse).then(answer).catch(reject);
  });
}

function holdTheClock(): void {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
}

describe('whole matches with no window', () => {
  test('two people at their own seats play the computer, and each is "you" to themselves alone', async () => {
    const { connect } = freshHost();
    const [owner, ann, bob] = [connect(), connect({ seatsIn: () => [0] }), connect({ seatsIn: () => [2] })];
    await owner.settings.change({ speed: 'instant' });
    const { id, you, yourSeats } = await start(owner, ANN, COMPUTER, BOB);
    expect({ you, yourSeats }).toEqual({ you: null, yourSeats: [0, 2] });
    const [annSaw, bobSaw] = await Promise.all([playOut(ann, id), playOut(bob, id)]);
    expect(new Set(annSaw.map((view) => view.you))).toEqual(new Set([0]));
    expect(bobSaw).toEqual(annSaw.map((view) => ({ ...view, you: 2, yourSeats: [2] })));
    const end = orRefuse(await owner.match.open({ id }));
    expect(end).toMatchObject({ stage: 'over', step: annSaw.at(-1)!.step });
    expect(new Set(end.turns.map(({ seat }) => seat))).toEqual(new Set([0, 1, 2]));
  });

  test('two matches run side by side', async () => {
    const { connect } = freshHost();
    await connect().settings.change({ speed: 'instant' });
    const ends = await Promise.all(
      [connect(), connect()].map(async (api) => (await playOut(api, (await start(api, COMPUTER, ANN)).id)).at(-1)),
    );
    expect(ends).toMatchObject([
      { stage: 'over', you: 1 },
      { stage: 'over', you: 1 },
    ]);
  });

  test('a program that watches nothing moves the computer itself, and its review steps through the same views', async () => {
    const api = freshHost().connect();
    let view = await start(api, COMPUTER, ANN);
    const { id } = view;
    const byComputer: MatchView[] = [];
    while (view.turn) {
      const at = { id, step: view.step };
      if (view.turn.seat === 0) byComputer.push((view = orRefuse(await api.match.advance(at))));
      else view = orRefuse(await api.match.play({ ...at, move: timidMove(view) }));
    }
    expect(byComputer.length).toBeGreaterThan(3);
    for (const seen of byComputer) expect(orRefuse(await api.review.frame({ id, position: seen.step }))).toEqual(seen);
  });
});

describe("the computer's pace", () => {
  async function computerToThrow() {
    holdTheClock();
    const { connect, folder, errors } = freshHost({ FARKLE_HOUSE_SCRIPT: '223466' });
    const api = connect();
    await api.settings.change({ speed: 'slow' });
    const { id } = await start(api, COMPUTER, ANN);
    const stepAfter = async (ms: number) => {
      await vi.advanceTimersByTimeAsync(ms);
      return orRefuse(await api.match.open({ id })).step;
    };
    return { api, connect, folder, errors, id, stepAfter };
  }

  test('it waits for a watcher, and then for the pause, which a second watcher does not lengthen', async () => {
    const { api, connect, id, stepAfter } = await computerToThrow();
    expect(await stepAfter(5000)).toBe(0);
    await api.match.watch({ id });
    expect(await stepAfter(1499)).toBe(0);
    await connect().match.watch({ id });
    api.leave();
    expect(await stepAfter(1)).toBe(1);
  });

  test('it stops when the last watcher has gone, and follows a change of speed', async () => {
    const { api, id, stepAfter } = await computerToThrow();
    await api.match.watch({ id });
    await api.match.unwatch({ id });
    expect(await stepAfter(5000)).toBe(0);
    await api.match.watch({ id });
    await api.settings.change({ speed: 'fast' });
    expect(await stepAfter(320)).toBe(1);
  });

  test('a move that cannot be saved is told once, and made when asked for again', async () => {
    const { api, folder, errors, id, stepAfter } = await computerToThrow();
    const database = new Database(historyPath(folder));
    database.exec("CREATE TRIGGER jam BEFORE INSERT ON log BEGIN SELECT RAISE(ABORT, 'jammed'); END");
    const stalls: string[] = [];
    api.match.onStalled((stall) => stalls.push(stall.id));
    await api.match.watch({ id });
    expect(await stepAfter(9000)).toBe(0);
    expect(stalls).toEqual([id]);
    expect(errors.splice(0)).toMatchObject([{ message: 'jammed' }]);
    database.exec('DROP TRIGGER jam').close();
    expect(orRefuse(await api.match.advance({ id, step: 0 })).step).toBe(1);
  });
});

describe('who is asking', () => {
  test("nobody moves, resigns or takes a hint for another's seat", async () => {
    const { connect } = freshHost();
    const bob = connect({ seatsIn: () => [1] });
    const at = { id: (await start(connect(), ANN, BOB)).id, step: 0 };
    expect([
      await bob.match.play({ ...at, move: { type: 'throw' } }),
      await bob.match.play({ ...at, move: { type: 'resign', seat: 0 } }),
      await bob.coach.hint(at),
    ]).toMatchObject(Array(3).fill({ error: { code: 'not-your-turn', message: "It is Ann's turn." } }));
    expect(await bob.match.play({ ...at, move: { type: 'resign', seat: 1 } })).toMatchObject({ ok: true });
  });

  test("a caller's newer request cancels its own older one, and nobody else's", async () => {
    const { connect } = freshHost();
    const [one, other] = [connect(), connect()];
    const answers = await Promise.all([one, other, one].map((api) => api.editor.consequences([TAVERN])));
    expect(answers).toMatchObject([{ error: { code: 'cancelled' } }, { ok: true }, { ok: true }]);
  });

  test('a solve is cancelled by its own ticket, or when its caller leaves', async () => {
    const { connect } = freshHost();
    const [one, other, leaver] = [connect(), connect(), connect()];
    const profile = { ...TAVERN, end: { ...TAVERN.end, target: 500 } };
    const answers = [one, other, leaver].map((api) => api.perfectPlay.solve({ profile, job: 'a', withMap: false }));
    void one.perfectPlay.cancel({ job: 'a' });
    void other.perfectPlay.cancel({ job: 'an earlier one' });
    leaver.leave();
    const cancelled = { error: { code: 'cancelled' } };
    expect(await Promise.all(answers)).toMatchObject([cancelled, { ok: true }, cancelled]);
  });

  test('an unknown request, bad input and a dialog with no desktop are refused', async () => {
    const { host } = freshHost();
    const caller = host.join({ send() {} });
    expect([
      await host.dispatch('match:cheat', undefined, caller),
      await host.dispatch('match:open', { id: 7 }, caller),
      await host.dispatch('printing:print', undefined, caller),
    ]).toMatchObject(['bad-request', 'bad-request', 'no-desktop'].map((code) => ({ error: { code } })));
  });
});
