import { app, screen, type BrowserWindow } from 'electron';
import type { Desktop } from '../host/caller';
import { mainWindow, openWindow } from './window';

const COMPACT = { width: 380, height: 440, minWidth: 320, minHeight: 300 };

let compact: BrowserWindow | undefined;
let board: BrowserWindow | undefined;

export const compactAdvisor: Desktop['compactAdvisor'] = {
  open(onChange) {
    if (compact) return compact.show();
    const window = openWindow({ route: 'advisor/compact', ...COMPACT, alwaysOnTop: true, fullscreenable: false });
    window.removeMenu();
    keepAboveGames(window);
    const closeWithMain = (): void => window.destroy();
    mainWindow()?.once('closed', closeWithMain);
    window.on('closed', () => {
      mainWindow()?.off('closed', closeWithMain);
      compact = undefined;
      onChange(false);
    });
    compact = window;
    onChange(true);
  },
  close: () => compact?.close(),
  isOpen: () => compact !== undefined,
};

function keepAboveGames(window: BrowserWindow): void {
  // The highest level, so that it stays above a game in a borderless full-screen window.
  window.setAlwaysOnTop(true, 'screen-saver');
  if (process.platform !== 'darwin') return;
  // There a full-screen game has a desktop of its own, which only an app with no icon in the Dock may enter.
  window.setVisibleOnAllWorkspaces(true, { visibleOnFullScreen: true });
  window.once('closed', () => void app.dock?.show());
}

/** On another display than `beside`, if there is one. */
export function openScoreboard(matchId: string, beside: BrowserWindow): void {
  const old = board?.isDestroyed() ? undefined : board;
  const route = `scoreboard/${matchId}?own=window`;
  if (old?.webContents.getURL().endsWith(route)) return old.show();
  const here = screen.getDisplayMatching(beside.getBounds());
  const other = screen.getAllDisplays().find((display) => display.id !== here.id);
  const window = openWindow({
    route,
    minWidth: 450,
    minHeight: 300,
    ...(old?.getBounds() ?? other?.workArea ?? { width: 1280, height: 720 }),
  });
  window.removeMenu();
  old?.close();
  board = window;
}
