import { powerSaveBlocker, screen, type BrowserWindow } from 'electron';
import { z } from 'zod';
import type { scoreboardChannels } from '../../../shared/protocol/channels/scorer';
import type { Handlers } from '../../desktop/ipc';
import type { Services } from '../services';
import { openWindow } from '../../desktop/window';
import { whichMatchSchema } from './match';
import { ofRealDice } from './scorer';

export function scoreboardHandlers({ matches }: Services): Handlers<typeof scoreboardChannels> {
  const wakers = new Map<BrowserWindow, () => void>();
  let board: BrowserWindow | undefined;

  function show(id: string, beside: BrowserWindow): void {
    ofRealDice(matches.open(id));
    const old = board?.isDestroyed() ? undefined : board;
    const route = `scoreboard/${id}?own=window`;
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

  function keepAwake(window: BrowserWindow, on: boolean): void {
    wakers.get(window)?.();
    if (!on) return;
    const blocker = powerSaveBlocker.start('prevent-display-sleep');
    const release = (): void => {
      powerSaveBlocker.stop(blocker);
      wakers.delete(window);
      window.off('closed', release);
    };
    wakers.set(window, release);
    window.on('closed', release);
  }

  return {
    openWindow: { input: whichMatchSchema, answer: ({ id }, { window }) => show(id, window) },
    fullScreen: {
      input: z.strictObject({ on: z.boolean().optional() }),
      answer: ({ on }, { window }) => window.setFullScreen(on ?? !window.isFullScreen()),
    },
    keepAwake: { input: z.strictObject({ on: z.boolean() }), answer: ({ on }, { window }) => keepAwake(window, on) },
  };
}
