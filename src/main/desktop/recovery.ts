import { dialog, type BrowserWindow } from 'electron';
import { logError, logFile } from './log';

const MOST_CRASHES = 3;
const WITHIN_MS = 30_000;

/** Reloads a crashed page. Its address holds the screen and the main process holds the match, so nothing is lost. */
export function recoverFromCrashes(window: BrowserWindow): void {
  let crashes: number[] = [];
  window.webContents.on('render-process-gone', async (_event, { reason, exitCode }) => {
    if (reason === 'clean-exit') return;
    logError('window', `The page stopped (${reason}, exit code ${exitCode}).`);
    crashes = [...crashes.filter((time) => Date.now() - time < WITHIN_MS), Date.now()];
    const again = crashes.length < MOST_CRASHES || (await wantsAnotherTry(window));
    // Chromium is still tidying up the old page during this event.
    setImmediate(() => {
      if (window.isDestroyed()) return;
      if (again) window.webContents.reload();
      else window.close();
    });
  });
}

async function wantsAnotherTry(window: BrowserWindow): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    message: 'This window keeps stopping.',
    detail: `Your matches are saved. The details are in ${logFile()}`,
    buttons: ['Try again', 'Close the window'],
    cancelId: 1,
  });
  return response === 0;
}
