import { app, BrowserWindow, nativeTheme, type BrowserWindowConstructorOptions } from 'electron';
import { join } from 'node:path';
import icon from '../../../packaging/icons/128.png?asset';
import { recoverFromCrashes } from './recovery';
import { PAGE_ORIGIN } from './security';
import { rememberedSize, rememberSizeOf, SMALLEST } from './windowSize';

export interface WindowOptions extends Omit<BrowserWindowConstructorOptions, 'webPreferences'> {
  /** The screen to show, such as `history`. */
  route: string;
}

let main: BrowserWindow | undefined;

export function mainWindow(): BrowserWindow | undefined {
  return main;
}

/** The page's own background, for the moment before it is drawn. */
export function backgroundColour(): string {
  return nativeTheme.shouldUseDarkColors ? '#19120d' : '#f2e8d5';
}

/** Opens one of the app's screens in a window of its own. */
export function openWindow({ route, ...options }: WindowOptions): BrowserWindow {
  const window = new BrowserWindow({
    title: app.name,
    backgroundColor: backgroundColour(),
    // Elsewhere the icon comes from the installed program.
    ...(process.platform === 'linux' && { icon }),
    ...options,
    webPreferences: {
      preload: join(app.getAppPath(), 'out', 'preload', 'index.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      devTools: !app.isPackaged,
    },
  });
  recoverFromCrashes(window);
  // Loading is cut short when a window is closed at once, which is no error.
  window.loadURL(`${PAGE_ORIGIN}/index.html#/${route}`).catch(() => {});
  return window;
}

/** Opens the main window, or raises it if it is open. */
export function openMainWindow(route = ''): BrowserWindow {
  if (main) {
    if (main.isMinimized()) main.restore();
    main.show();
    return main;
  }
  const { maximized, ...size } = rememberedSize();
  main = openWindow({ route, ...size, minWidth: SMALLEST.width, minHeight: SMALLEST.height });
  if (maximized) main.maximize();
  rememberSizeOf(main);
  main.on('closed', () => {
    main = undefined;
    // On macOS an app outlives its windows.
    if (process.platform !== 'darwin') app.quit();
  });
  return main;
}
