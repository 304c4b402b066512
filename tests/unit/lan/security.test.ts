import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { request, type IncomingMessage } from 'node:http';
import type { NetworkInterfaceInfo } from 'node:os';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { Door } from '../../../src/main/lan/door';
import {
  BARRED_SECONDS,
  MESSAGE_RATE,
  MOST_GUESTS,
  MOST_MESSAGE_BYTES,
  MOST_UNSENT_BYTES,
} from '../../../src/main/lan/limits';
import { Line } from '../../../src/main/lan/line';
import { localNetworks } from '../../../src/main/lan/networks';
import { historyPath } from '../../../src/main/store/history/files';
import { orRefuse } from '../../../src/shared/model/result';
import { channelName, channels } from '../../../src/shared/protocol/api';
import { GUEST_REQUESTS, SOCKET_PATH } from '../../../src/shared/protocol/guest';
import { profileWith } from '../support/profiles';
import { TestGuest } from './guest';
import { gameNight, hostWithPhones, refused } from './support';

const THROW = { type: 'throw' } as const;
const listeners = () => process.getActiveResourcesInfo().filter((kind) => kind === 'TCPServerWrap').length;

async function statusOf(address: string, path: string, headers = {}, method = 'GET') {
  const [host, port] = address.split(':');
  const sent = request({ host, port, path, method, headers, agent: false }).end();
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  return response.resume().statusCode;
}

describe('the port', () => {
  test('is open only between inviting and stopping, and once for a double click', async () => {
    await expect.poll(listeners).toBe(0);
    const { api, id } = await hostWithPhones();
    await api.phones.follow({ id });
    expect(listeners()).toBe(0);
    await Promise.all([api.phones.invite({ id }), api.phones.invite({ id })]);
    expect(listeners()).toBe(1);
    await api.phones.stop();
    await expect.poll(listeners).toBe(0);
  });

  test('is not opened with no network, nor on one that was not offered', async () => {
    const { api, id } = await hostWithPhones({}, undefined, { networks: () => [] });
    expect(await api.phones.invite({ id })).toMatchObject({ error: { message: expect.stringContaining('hotspot') } });
    expect(await api.phones.invite({ id, network: '127.0.0.1' })).toMatchObject(refused('no-network'));
  });

  test('only private addresses are offered, those of real networks first', () => {
    const at = (...addresses: string[]) => addresses.map((address) => ({ address }) as NetworkInterfaceInfo);
    const interfaces = {
      lo: at('127.0.0.1'),
      docker0: at('192.168.49.1'),
      eth0: at('203.0.113.7', '172.32.0.1', '10.0.0.4'),
      wlan0: at('fe80::1', '192.168.1.20'),
    };
    expect(localNetworks(interfaces).map(({ address }) => address)).toEqual([
      '192.168.1.20',
      '10.0.0.4',
      '192.168.49.1',
    ]);
  });

  test('serves the page alone, and only under its own address and to its own pages', async () => {
    const { address } = await gameNight();
    expect([
      await statusOf(address, '/'),
      await statusOf(address, '/../phones.json'),
      await statusOf(address, '/', {}, 'POST'),
      await statusOf(address, '/', { host: 'elsewhere.example' }),
      await statusOf(address, '/', { origin: 'http://elsewhere.example' }),
    ]).toEqual([200, 404, 405, 403, 403]);
    const own = `http://${address}`;
    for (const options of [
      {},
      { origin: 'http://elsewhere.example' },
      { origin: own, headers: { host: 'elsewhere.example' } },
    ]) {
      await expect(once(new WebSocket(`ws://${address}${SOCKET_PATH}`, options), 'open')).rejects.toThrow('403');
    }
  });
});

describe('the invitation', () => {
  test('tells nothing to anyone without it', async () => {
    const { address, invitation } = await gameNight();
    for (const pass of [{}, { secret: '' }, { secret: 'guess' }, { key: 'guess' }]) {
      expect((await TestGuest.join(address, pass)).heard).toEqual(['{"type":"farewell","reason":"not-invited"}']);
    }
    const rude = new TestGuest(address);
    await once(rude.socket, 'open');
    rude.send({ type: 'request', serial: 1, channel: 'match:play', input: {} });
    await rude.until(() => rude.closed);
    expect(rude.heard).toEqual([]);
    expect((await TestGuest.join(address, { code: invitation.code! })).you.number).toBe(1);
  });

  test('its code has five tries from one address and twenty in all, and the secret still works', () => {
    const door = new Door();
    const code = door.code!;
    const fiveWrong = (from: string) => Array.from({ length: 5 }, () => door.refusalOf({ code: 'wrong' }, from));
    expect(fiveWrong('a')).toEqual(Array(5).fill('wrong-code'));
    expect([door.refusalOf({ code }, 'a'), door.refusalOf({ code }, 'b')]).toEqual(['no-more-tries', null]);
    ['b', 'c', 'd'].forEach(fiveWrong);
    expect([door.code, door.refusalOf({ code }, 'e')]).toEqual([null, 'no-more-tries']);
    expect(door.refusalOf({ secret: door.secret }, 'a')).toBeNull();
  });

  test('renewing it shuts out all but those with a seat, and one who is sent away loses theirs', async () => {
    const { api, address, secret, guest } = await gameNight();
    const [ann, watcher] = [await guest('Ann'), await guest()];
    await api.phones.renew();
    await watcher.until(() => watcher.closed);
    expect((await TestGuest.join(address, { secret, key: watcher.key })).farewell).toBe('not-invited');
    const back = await TestGuest.join(address, { secret, key: ann.key });
    expect(back.you.plays).toBe('Ann');
    expect(back.heard.join()).not.toContain(new URL(orRefuse(await api.phones.read())!.link).hash.slice(1));
    await api.phones.sendAway({ guest: ann.you.number });
    expect((await TestGuest.join(address, { secret, key: ann.key })).farewell).toBe('not-invited');
  });

  test.each([
    ['a day old', (text: string) => text.replace(/"savedAt": \d+/, '"savedAt": 1')],
    ['cut short', (text: string) => text.slice(0, 40)],
  ])('one that is %s is replaced', async (_how, spoil) => {
    const { api, id, folder, secret, guest, restart } = await gameNight();
    const { key } = await guest('Ann');
    await restart();
    const path = join(folder, 'phones.json');
    expect(readFileSync(path, 'utf8')).not.toContain(key);
    writeFileSync(path, spoil(readFileSync(path, 'utf8')));
    const { address } = orRefuse(await api.phones.invite({ id }));
    expect((await TestGuest.join(address, { key, secret })).farewell).toBe('not-invited');
  });
});

describe('a guest', () => {
  test('reaches no channel but those of the short list, and those by their schemas', async () => {
    const { guest } = await gameNight();
    for (const [group, members] of Object.entries(channels)) {
      const ann = await guest('Ann');
      for (const channel of Object.keys(members).map((name) => channelName(group, name))) {
        const listed =
          GUEST_REQUESTS.some((other) => other === channel) && channel !== 'scorer:undo' && channel !== 'coach:hint';
        expect(await ann.ask(channel, { ...ann.at, extra: 1 })).toMatchObject(
          refused(listed ? 'bad-request' : 'not-allowed'),
        );
      }
    }
  });

  test("plays and resigns no other's seat, and takes hints only once they are allowed", async () => {
    const { api, guest } = await gameNight({ target: 500 }, { FARKLE_HOUSE_SCRIPT: '115346' });
    const [ann, ben] = [await guest('Ann'), await guest('Ben')];
    expect(await ben.play(THROW)).toMatchObject(refused('not-your-turn'));
    expect(await ann.play({ type: 'resign', seat: 1 })).toMatchObject(refused('not-your-seat'));
    await ann.play(THROW);
    expect(await ann.ask('coach:hint', ann.at)).toMatchObject(refused('not-allowed'));
    await api.phones.allowHints({ on: true });
    await ben.until(() => ben.table.hints);
    expect(await ben.ask('coach:hint', ben.at)).toMatchObject(refused('not-your-turn'));
    expect(await ann.ask('coach:hint', ann.at)).toMatchObject({ ok: true });
  }, 60_000);

  test('hears nothing of secret dice, other matches, the settings or the files', async () => {
    const dice = Array(6).fill({ name: 'Sly die', weights: [7919, 1, 1, 1, 1, 1] });
    const { api, id, folder, errors, guest } = await gameNight({
      profile: profileWith({ loadedDice: true }),
      seats: [{ name: 'Ann' }, { name: 'Ben', dice, secret: true }],
    });
    const ann = await guest('Ann');
    const { profile } = orRefuse(await api.match.open({ id }));
    await api.match.start({ kind: 'virtual', profile, seats: [{ name: 'Stranger' }] });
    const database = new Database(historyPath(folder));
    database.exec("CREATE TRIGGER jam BEFORE INSERT ON log BEGIN SELECT RAISE(ABORT, 'jammed'); END");
    expect(await ann.play(THROW)).toMatchObject(refused('not-saved'));
    database.exec('DROP TRIGGER jam').close();
    errors.length = 0;
    orRefuse(await ann.play(THROW));
    expect(ann.heard.join()).not.toMatch(/Sly die|7919,|Stranger|lastPlan|jammed/);
  });

  test.each<[string, (socket: WebSocket) => void]>([
    ['nonsense', (socket) => socket.send('{"type":')],
    ['too much at once', (socket) => socket.send(`{"type":"ask-for","player":null}${' '.repeat(MOST_MESSAGE_BYTES)}`)],
    ['a flood', (socket) => times(100 * MESSAGE_RATE.burst, () => socket.send('{"type":"ask-for","player":"Ben"}'))],
    ['a flood of pings', (socket) => times(100 * MESSAGE_RATE.burst, () => socket.ping())],
  ])('who sends %s is cut off, and the others play on', async (_what, misbehave) => {
    const { guest } = await gameNight();
    const [ann, rude] = [await guest('Ann'), await guest()];
    misbehave(rude.socket);
    await rude.until(() => rude.closed);
    expect(await ann.play(THROW)).toMatchObject({ ok: true });
  });

  test('who floods cannot come straight back', async () => {
    vi.useFakeTimers({ toFake: ['performance'] });
    onTestFinished(() => void vi.useRealTimers());
    const { guest } = await gameNight();
    const rude = await guest();
    times(2 * MESSAGE_RATE.burst, () => rude.socket.ping());
    await rude.until(() => rude.closed);
    await expect(guest()).rejects.toThrow();
    vi.advanceTimersByTime(1000 * (BARRED_SECONDS + 1));
    expect((await guest()).you.number).toBe(2);
  });

  test('who stops reading, or never says hello, is cut off', () => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const lineWith = (bufferedAmount: number) => {
      const socket = { bufferedAmount, on: () => socket, send: vi.fn(), ping() {}, terminate: vi.fn() };
      return { socket, line: new Line(socket as unknown as WebSocket, 'a') };
    };
    const [slow, mute] = [lineWith(MOST_UNSENT_BYTES + 1), lineWith(0)];
    for (const { line } of [slow, mute]) line.send({ type: 'beat' });
    expect(
      [slow, mute].map(({ socket }) => [socket.send.mock.calls.length, socket.terminate.mock.calls.length]),
    ).toEqual([
      [0, 1],
      [1, 0],
    ]);
    vi.advanceTimersByTime(40_000);
    expect(mute.socket.terminate).toHaveBeenCalled();
  });

  test('too many is turned away, until a watcher has left', async () => {
    const { api, guest } = await gameNight();
    const first = await guest();
    await Promise.all(Array.from({ length: MOST_GUESTS - 1 }, () => guest()));
    expect((await guest()).farewell).toBe('full');
    const gone = new Promise((resolve) => api.phones.onChanged((now) => now?.guests[0]?.online || resolve(now)));
    first.socket.close();
    await gone;
    expect((await guest()).you.number).toBe(MOST_GUESTS + 1);
  });
});

function times(count: number, act: () => void): void {
  for (let done = 0; done < count; done++) act();
}
