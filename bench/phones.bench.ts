import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { shippedProfile } from '../src/main/store/shippedProfiles';
import type { MatchSetup } from '../src/shared/model/match';
import { orRefuse } from '../src/shared/model/result';
import { App } from '../tests/e2e/support/app';
import { settle } from '../tests/e2e/support/looks';
import { TestGuest } from '../tests/unit/lan/guest';
import { median, report } from './report';

const NAMES = [...'ABCDEFGHIJKL'];
const WATCHERS = 20;
const MOVES = 100;
const PAUSE_MS = 100;
/** A flood comes and goes every so many moves, so that other load on the machine weighs on both halves alike. */
const SPELL = 10;
const flooded = (move: number) => Math.floor(move / SPELL) % 2 === 1;

const now = () => performance.timeOrigin + performance.now();

delete process.env.ELECTRON_RUN_AS_NODE;
const scratch = mkdtempSync(join(tmpdir(), 'farkle-house-'));
const app = new App(scratch);
const page = await app.start();

function move(mover: TestGuest) {
  const [keep] = mover.match.turn!.keeps;
  if (mover.match.kind === 'real')
    return mover.ask('scorer:enter', { ...mover.at, entry: { type: 'total', points: 200 } });
  return mover.play(
    keep ? { type: 'keep', dice: keep.dice, then: keep.bank.barred ? 'roll' : 'bank' } : { type: 'throw' },
  );
}

/** Floods the table until it is cut off, and tries to come straight back. */
async function pester(address: string, secret: string, on: () => boolean, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    const pest = on() ? await TestGuest.join(address, { secret }).catch(() => null) : null;
    for (let sent = 0; pest && sent < 200; sent++) pest.send({ type: 'ask-for', player: NAMES[sent % 2]! });
    await sleep(100);
    pest?.socket.terminate();
  }
}

/** From a player's sending a move to its arrival at the window, and at the last of the guests. */
async function measure(name: string, kind: MatchSetup['kind'], pestered = false): Promise<void> {
  const plan = { kind, profile: shippedProfile('tavern'), target: 50_000, seats: NAMES.map((name) => ({ name })) };
  const { id } = orRefuse(await page.evaluate((plan) => window.farkle.match.start(plan), plan));
  await app.go(`${kind === 'real' ? 'score' : 'match'}/${id}`);
  const { address, link } = orRefuse(await page.evaluate((id) => window.farkle.phones.invite({ id }), id));
  const secret = new URL(link).hash.slice(1);
  const guests: TestGuest[] = [];
  while (guests.length < NAMES.length + WATCHERS) {
    const guest = await TestGuest.join(address, { secret });
    const seating = { guest: guest.you.number, player: NAMES[guests.length] ?? null };
    orRefuse(await page.evaluate((seating) => window.farkle.phones.seat(seating), seating));
    guests.push(guest);
  }
  const arrivals = await page.evaluateHandle(() => {
    const times: number[] = [];
    window.farkle.match.onChanged(() => times.push(performance.timeOrigin + performance.now()));
    return times;
  });
  const [sentAt, toGuests]: [number[], number[]] = [[], []];
  const done = new AbortController();
  const pest = pestered && pester(address, secret, () => flooded(sentAt.length), done.signal);

  while (sentAt.length < MOVES) {
    // A window that is still drawing the last move would be late for this one, and flatter the guests.
    await settle(page);
    await sleep(PAUSE_MS);
    const { step, turn } = guests[0]!.match;
    const start = now();
    const answer = move(guests[turn!.seat]!);
    await Promise.all(guests.map((guest) => guest.until(() => guest.match.step > step)));
    toGuests.push(now() - start);
    sentAt.push(start);
    orRefuse(await answer);
  }
  done.abort();
  await pest;
  await sleep(PAUSE_MS);
  const toWindow = (await arrivals.jsonValue()).map((time, index) => time - sentAt[index]!);
  const compare = (name: string, times: number[], against: string, others: number[]) =>
    report({
      name,
      value: median(times),
      unit: 'ms',
      baseline: { name: against, value: median(others) },
      goal: { atMost: 2 },
    });
  if (!pestered) compare(name, toGuests, 'to the window', toWindow);
  for (const [to, times] of Object.entries(pestered ? { guests: toGuests, window: toWindow } : {})) {
    const [during, between] = [true, false].map((on) => times.filter((_, move) => flooded(move) === on));
    compare(`${name}: to the ${to}`, during!, 'with no flood', between!);
  }
  await page.evaluate(() => window.farkle.phones.stop());
  rmSync(join(scratch, 'phones.json'));
}

try {
  await page.getByRole('main').waitFor();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await measure("a move to 32 guests, the app's dice", 'virtual');
  await measure('the same, with real dice', 'real');
  await measure('one more guest floods', 'virtual', true);
} finally {
  await app.quit();
  rmSync(scratch, { recursive: true, force: true });
}
