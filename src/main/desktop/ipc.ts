import { app, BrowserWindow, ipcMain, nativeTheme } from 'electron';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { fail } from '../../shared/model/result';
import { channelName, channels } from '../../shared/protocol/api';
import type { Caller } from '../host/caller';
import { openHost, type Host } from '../host/host';
import { localNetworks, LOOPBACK } from '../lan/networks';
import { servePhones } from '../lan/phones';
import { dataFolder } from '../store/dataFolder';
import { desktopFor } from './desktopFor';
import { logError } from './log';
import { isTrustedSender } from './security';

/** Short to type. */
const PHONES_PORT = 4646;

/** Opens the host, and joins every window to it. */
export function serveWindows(): Host {
  const host = openHost({
    folder: dataFolder(),
    env: process.env,
    logError,
    onSettings: ({ theme }) => (nativeTheme.themeSource = theme),
  });
  const loopbackOnly = Boolean(process.env.FARKLE_HOUSE_LOOPBACK);
  const stopPhones = servePhones(host, {
    folder: dataFolder(),
    pages: join(app.getAppPath(), 'out', 'phone'),
    networks: () => (loopbackOnly ? [LOOPBACK] : localNetworks(networkInterfaces())),
    port: loopbackOnly ? 0 : PHONES_PORT,
    logError,
  });
  const callers = new WeakMap<object, Caller>();

  function admit(window: BrowserWindow): void {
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

  BrowserWindow.getAllWindows().forEach(admit);
  app.on('browser-window-created', (_event, window) => admit(window));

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
    void stopPhones()
      .finally(host.close)
      .finally(() => setImmediate(() => app.quit()));
  });
  return host;
}
