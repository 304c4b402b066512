import { app, BrowserWindow, ipcMain, nativeTheme } from 'electron';
import { fail } from '../../shared/model/result';
import { channelName, channels } from '../../shared/protocol/api';
import type { Caller } from '../host/caller';
import { openHost, type Host } from '../host/host';
import { dataFolder } from '../store/dataFolder';
import { desktopFor } from './desktopFor';
import { logError } from './log';
import { isTrustedSender } from './security';

/** Opens the host, and joins every window to it. */
export function serveWindows(): Host {
  const host = openHost({
    folder: dataFolder(),
    env: process.env,
    logError,
    onSettings: ({ theme }) => (nativeTheme.themeSource = theme),
  });
  const callers = new WeakMap<object, Caller>();

  function join(window: BrowserWindow): void {
    const page = window.webContents;
    const caller = host.join({
      desktop: desktopFor(window),
      send(channel, payload) {
        if (!page.isDestroyed() && !page.isCrashed()) page.send(channel, payload);
      },
    });
    callers.set(page, caller);
    // A page that is reloaded, or has crashed, cannot cancel what it asked for.
    page.on('did-navigate', () => caller.jobs.cancelAll());
    page.on('render-process-gone', () => caller.jobs.cancelAll());
    window.on('closed', () => host.leave(caller));
  }

  BrowserWindow.getAllWindows().forEach(join);
  app.on('browser-window-created', (_event, window) => join(window));

  for (const [group, members] of Object.entries(channels)) {
    for (const [name, { kind }] of Object.entries(members)) {
      if (kind !== 'request') continue;
      const channel = channelName(group, name);
      ipcMain.handle(channel, (event, input: unknown) => {
        const caller = isTrustedSender(event) && callers.get(event.sender);
        return caller
          ? host.dispatch(channel, input, caller)
          : fail('untrusted', 'Only the app’s own windows may ask.');
      });
    }
  }

  app.once('will-quit', (event) => {
    event.preventDefault();
    // Electron ignores a quit that is asked for while it still handles this event.
    void host.close().finally(() => setImmediate(() => app.quit()));
  });
  return host;
}
