import { app, dialog } from 'electron';
import { join } from 'node:path';
import { messageOf } from '../../shared/result';
import { dataFolder } from '../store/dataFolder';
import { logError, logUnexpectedErrors } from './log';
import { installMenu } from './menu';
import { lockDown } from './security';
import { openMainWindow } from './window';

/** Runs the app. `serve` opens the data and starts to answer requests; a second launch never gets that far. */
export function launch(serve: () => void | Promise<void>): void {
  // The single-instance lock lives in this folder, so there is one app for each data folder.
  app.setPath('userData', join(dataFolder(), 'chromium'));
  if (!app.requestSingleInstanceLock()) return app.quit();

  logUnexpectedErrors();
  lockDown();
  // Listening at all keeps Electron from quitting: the main window decides that.
  app.on('window-all-closed', () => {});
  app
    .whenReady()
    .then(async () => {
      await serve();
      installMenu();
      openMainWindow();
      app.on('second-instance', () => openMainWindow());
      app.on('activate', () => openMainWindow());
    })
    .catch(giveUp);
}

function giveUp(error: unknown): void {
  logError('starting', error);
  dialog.showErrorBox(`${app.name} cannot start`, messageOf(error));
  app.exit(1);
}
