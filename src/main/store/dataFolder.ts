import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** Where the history, profiles and settings live, for the app and the command line alike. It may not exist yet. */
export function dataFolder(): string {
  const { FARKLE_HOUSE_DATA, APPDATA, XDG_DATA_HOME } = process.env;
  if (FARKLE_HOUSE_DATA) return resolve(FARKLE_HOUSE_DATA);
  if (process.platform === 'win32') return join(APPDATA || join(homedir(), 'AppData', 'Roaming'), 'Farkle House');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Farkle House');
  return join(XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'farkle-house');
}
