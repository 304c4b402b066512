import { execFile } from 'node:child_process';
import { once } from 'node:events';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, onTestFinished, test } from 'vitest';
import { copy } from '../../../scripts/lib/files.js';

let folder: string;
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'farkle-house-'))));
afterEach(() => rmSync(folder, { recursive: true }));

async function addressOf(server: Server): Promise<string> {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `127.0.0.1:${(server.address() as AddressInfo).port}`;
}

const brokenMirror = () => addressOf(createServer((_request, response) => response.writeHead(503).end()));

/** Asks for Electron with empty caches and no micromamba, so that the mirror is the only source. */
function download(mirror: string, settings: Record<string, string> = {}) {
  const env = {
    ELECTRON_RUN_AS_NODE: '1',
    ELECTRON_MIRROR: `http://${mirror}/`,
    ...{ PATH: folder, HOME: folder, LOCALAPPDATA: folder, SystemRoot: process.env.SystemRoot },
    ...settings,
  };
  const script = "import('./scripts/lib/electron.js').then(({ ensureElectron }) => ensureElectron())";
  return new Promise<{ code: unknown; stdout: string; stderr: string }>((done) =>
    execFile(process.execPath, ['-e', script], { env }, (error, stdout, stderr) =>
      done({ code: error?.code, stdout, stderr }),
    ),
  );
}

test("a failed download is told in the installer's own words", async () => {
  const { code, stdout, stderr } = await download(await brokenMirror());
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr).toMatch(/Response code 503[^]*Electron could not be installed/);
});

test.each(['HTTP_PROXY', 'npm_config_proxy'])('the download goes through the proxy in %s', async (name) => {
  const asked: string[] = [];
  const proxy = createServer((request, response) => {
    asked.push(request.url!);
    response.writeHead(403).end();
  }).on('connect', (request, socket) => {
    asked.push(request.url!);
    socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
  });
  const mirror = await brokenMirror();
  await download(mirror, { [name]: `http://${await addressOf(proxy)}` });
  expect(asked[0]).toContain(mirror);
});

test.skipIf(process.platform === 'win32')('a copy keeps links and modes, and leaves out what it is told to', () => {
  const [from, to] = [join(folder, 'Jiří'), join(folder, 'new/日本')];
  mkdirSync(join(from, 'deep/empty'), { recursive: true });
  writeFileSync(join(from, 'deep/program'), 'text', { mode: 0o700 });
  writeFileSync(join(from, 'unwanted'), '');
  symlinkSync('deep/program', join(from, 'link'));
  copy(from, to, [join(from, 'unwanted')]);
  expect(readdirSync(to, { recursive: true }).sort()).toEqual(['deep', 'deep/empty', 'deep/program', 'link']);
  expect(readlinkSync(join(to, 'link'))).toBe('deep/program');
  expect(readFileSync(join(to, 'link'), 'utf8')).toBe('text');
  expect(statSync(join(to, 'link')).mode & 0o777).toBe(0o700);
});
