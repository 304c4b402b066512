import { app, clipboard, dialog, powerSaveBlocker, shell, type BrowserWindow, type FileFilter } from 'electron';
import { join } from 'node:path';
import type { Desktop, FileKind } from '../host/caller';
import { printScreen, screenAsPdf } from './printing';
import { compactAdvisor, openScoreboard } from './sideWindows';

const filterOf = ({ name, extensions }: FileKind): FileFilter => ({ name, extensions: [...extensions] });

/** What the host may ask of this computer on behalf of a window, to which its dialogs then belong. */
export function desktopFor(window: BrowserWindow): Desktop {
  let blocker: number | undefined;

  function keepAwake(on: boolean): void {
    if (blocker !== undefined) powerSaveBlocker.stop(blocker);
    blocker = on ? powerSaveBlocker.start('prevent-display-sleep') : undefined;
  }
  window.on('closed', () => keepAwake(false));

  return {
    async chooseFiles({ title, kind, many }) {
      const { filePaths } = await dialog.showOpenDialog(window, {
        title,
        filters: [filterOf(kind), { name: 'All files', extensions: ['*'] }],
        properties: many ? ['openFile', 'multiSelections'] : ['openFile'],
      });
      return filePaths;
    },
    async chooseSavePath({ title, kind, fileName }) {
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        title,
        defaultPath: join(app.getPath('documents'), fileName),
        filters: [filterOf(kind)],
        // Only Linux needs telling.
        properties: ['showOverwriteConfirmation'],
      });
      return canceled ? null : filePath;
    },
    openFolder: async (path) => (await shell.openPath(path)) === '',
    readClipboard: async () => clipboard.readText(),
    writeClipboard: async (text) => clipboard.writeText(text),
    print: () => printScreen(window),
    screenAsPdf: () => screenAsPdf(window),
    setFullScreen: (on = !window.isFullScreen()) => window.setFullScreen(on),
    keepAwake,
    openScoreboard: (matchId) => openScoreboard(matchId, window),
    compactAdvisor,
  };
}
