import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ELECTRON } from './app';

/** Runs the built command line in `folder`, with no display. */
export function cli(folder: string, args: string, input = '') {
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1', FARKLE_HOUSE_DATA: join(folder, 'data'), DISPLAY: '' };
  const command = [join(process.cwd(), 'out/main/cli.js'), ...args.split(' ')];
  return spawnSync(ELECTRON, command, { cwd: folder, env, input, encoding: 'utf8' });
}

export const json = (folder: string, args: string) => JSON.parse(cli(folder, `${args} --json`).stdout);
