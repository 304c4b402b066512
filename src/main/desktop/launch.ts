import { app, dialog } from 'electron';
import { accessSync, constants, mkdtempSync } from 'node:fs';
import { enableCompileCache } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { messageOf } from '../../shared/model/result';
import { dataFolder } from '../store/dataFolder';
import { chooseLocale, chooseSeparator } from './locale';
import { logError, logUnexpectedErrors } from './log';
import { installMenu } from './menu';
import { lockDown } from './security';
import { backgroundColour, openMainWindow } from './window';
import type { Host } from '../host/host';
import { makeFolder } from '../store/writeAtomically';

/** Runs the app. `serve` opens the data and starts to answer requests; a second launch never gets that far. */
export function launch(serve: () => Promise<Host>): void {
  // The single-instance lock lives in this folder, so there is one app for each data folder.
  app.setPath('userData', chromiumFolder());
  const profiles = process.argv
    .slice(1)
    .filter((arg) => /^(?!--).*\.jsonc?$/i.test(arg))
    .map((arg) => resolve(arg));
  // A second launch hands its profiles to the first.
  if (!app.requestSingleInstanceLock({ profiles })) return app.quit();

  enableCompileCache(join(app.getPath('userData'), 'main-code'));
  logUnexpectedErrors();
  chooseLocale();
  chooseSeparator();
  // Listening at all keeps Electron from quitting: the main window decides that.
  app.on('window-all-closed', () => {});

  const served = app.whenReady().then(start).catch(giveUp);
  lockDown(served);

  async function start(): Promise<Host> {
    installMenu();
    const window = openMainWindow();
    const host = await serve();
    // Only now is the user's theme known.
    if (!window.isDestroyed()) window.setBackgroundColor(backgroundColour());
    return host;
  }

  async function show(paths: string[]): Promise<void> {
    const host = await served;
    openMainWindow();
    paths.forEach(host.offerProfile);
  }

  void served.then((host) => profiles.forEach(host.offerProfile));
  app.on('second-instance', (_event, _argv, _folder, sent) =>
    show((sent as { profiles?: string[] } | null)?.profiles ?? []),
  );
  // macOS sends these two in place of a second launch.
  app.on('activate', () => show([]));
  app.on('open-file', (event, path) => {
    event.preventDefault();
    void show([path]);
  });
}

/** Without a folder to write in, Electron would quit without a word. With any, the app can open and say what is wrong. */
function chromiumFolder(): string {
  const usual = join(dataFolder(), 'chromium');
  try {
    makeFolder(usual);
    accessSync(usual, constants.W_OK);
    return usual;
  } catch {
    return mkdtempSync(join(tmpdir(), 'farkle-house-'));
  }
}

function giveUp(error: unknown): Promise<never> {
  logError('starting', error);
  dialog.showErrorBox(`${app.name} cannot start`, messageOf(error));
  app.exit(1);
  // Exiting takes a moment, in which no page may load.
  return new Promise(() => {});
}
