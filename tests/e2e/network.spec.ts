import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, test as base } from './fixture';
import { requestMatch } from './support/calls';
import { Table } from './support/table';

const test = base.extend<{ server: { url: string; connections: number } }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const listener = createServer((_request, response) => response.end()).listen(0, '127.0.0.1');
    await once(listener, 'listening');
    const server = { url: `http://127.0.0.1:${(listener.address() as AddressInfo).port}/`, connections: 0 };
    listener.on('connection', () => server.connections++);
    await use(server);
    listener.close();
  },
});

/** Every request, name lookup and connection in Chromium's own log of its network stack. */
function attemptsIn(netLog: string): string[] {
  const { constants, events } = JSON.parse(readFileSync(netLog, 'utf8'));
  const kinds = ['URL_REQUEST_START_JOB', 'HOST_RESOLVER_MANAGER_REQUEST', 'TCP_CONNECT', 'UDP_CONNECT'];
  const types = kinds.map((kind) => constants.logEventTypes[kind]);
  expect(types).not.toContain(undefined);
  return events
    .filter(({ type, params }: { type: number; params?: object }) => types.includes(type) && params)
    .map(({ params }: { params: object }) => JSON.stringify(params));
}

test('a visit to every section, with typing, asks nothing of the network', async ({ launch, folder }) => {
  const netLog = join(folder, 'net.json');
  const app = await launch({ args: [`--log-net-log=${netLog}`] });
  const links = app.page.getByRole('navigation').first().getByRole('link');
  await expect(links.first()).toBeVisible();
  for (const link of await links.all()) {
    await link.click();
    await expect(app.page.getByRole('heading', { level: 1 })).toBeVisible();
  }
  await app.go('new');
  await app.page.getByRole('textbox').first().pressSequentially('Mispeled wurds ');
  await app.go(`match/${(await requestMatch(app.page)).id}`);
  await new Table(app.page).throw();
  expect(await app.inMain(({ session }) => session.defaultSession.getSpellCheckerLanguages())).toEqual([]);
  await app.quit();
  expect(attemptsIn(netLog)).toEqual([]);
});

test('a request is stopped at each layer, and the log would show it', async ({ launch, folder, server }) => {
  const netLog = join(folder, 'net.json');
  const app = await launch({ args: [`--log-net-log=${netLog}`] });
  const fromMain = () => app.inMain(({ net }, url) => net.fetch(url).then(() => 'sent', String), server.url);

  expect(await app.page.evaluate((url) => fetch(url).then(() => 'sent', String), server.url)).toMatch(/Failed/);
  await expect.poll(() => app.errors.join()).toContain('Content Security Policy');
  expect(await fromMain()).toContain('ERR_BLOCKED_BY_CLIENT');
  await app.inMain(({ session }) => session.defaultSession.webRequest.onBeforeRequest(null));
  expect(await fromMain()).toContain('ERR_NAME_NOT_RESOLVED');

  await app.quit();
  expect(server.connections).toBe(0);
  expect(attemptsIn(netLog).join()).toContain(server.url);
  app.errors.length = 0;
});

test('the only network code is the server for phones, which nothing loads until it is asked for', () => {
  const files = readdirSync('out/main', { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.js'));
  expect(files).toContain('cli.js');
  const matching = (pattern: RegExp) =>
    files.filter((file) => pattern.test(readFileSync(join('out/main', file), 'utf8')));
  const network =
    /(from |require\(|import\()"(node:)?(net|tls|dns|dgram|https?|http2)["/]|(?<![\w.`])fetch\((?!.*\{\n)|new WebSocket\(/;
  expect(matching(network)).toEqual([expect.stringMatching(/\bserver-[\w-]+\.js$/)]);
  expect(matching(/(from|import) "[^"]*\bserver-/)).toEqual([]);
});
