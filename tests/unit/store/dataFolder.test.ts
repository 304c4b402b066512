import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { dataFolder } from '../../../src/main/store/dataFolder';

afterEach(() => void vi.unstubAllGlobals());

test.each([
  ['linux', {}, join(homedir(), '.local/share/farkle-house')],
  ['linux', { XDG_DATA_HOME: '/data' }, join('/data/farkle-house')],
  ['linux', { XDG_DATA_HOME: '', FARKLE_HOUSE_DATA: '' }, join(homedir(), '.local/share/farkle-house')],
  ['darwin', {}, join(homedir(), 'Library/Application Support/Farkle House')],
  ['win32', { APPDATA: '/roaming' }, join('/roaming/Farkle House')],
  ['win32', { APPDATA: '/roaming', FARKLE_HOUSE_DATA: 'here' }, resolve('here')],
])('on %s with %o', (platform, env, folder) => {
  vi.stubGlobal('process', { ...process, platform, env });
  expect(dataFolder()).toBe(folder);
});
