import { screen, type BrowserWindow } from 'electron';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dataFolder } from '../store/dataFolder';
import { logError } from './log';

export interface WindowSize {
  width: number;
  height: number;
  maximized: boolean;
}

export const SMALLEST = { width: 900, height: 600 };
const FIRST_SIZE: WindowSize = { width: 1280, height: 820, maximized: false };

function sizeFile(): string {
  return join(dataFolder(), 'window.json');
}

/** The size that the main window last had, cut down to fit today's screen. */
export function rememberedSize(): WindowSize {
  const { width, height, maximized } = readSize();
  const room = screen.getPrimaryDisplay().workAreaSize;
  return {
    width: Math.max(SMALLEST.width, Math.min(width, room.width)),
    height: Math.max(SMALLEST.height, Math.min(height, room.height)),
    maximized,
  };
}

export function rememberSizeOf(window: BrowserWindow): void {
  window.on('close', () => {
    const { width, height } = window.getNormalBounds();
    try {
      writeFileSync(sizeFile(), JSON.stringify({ version: 1, width, height, maximized: window.isMaximized() }));
    } catch (error) {
      logError('saving the window size', error);
    }
  });
}

function readSize(): WindowSize {
  try {
    const { width, height, maximized } = JSON.parse(readFileSync(sizeFile(), 'utf8')) as WindowSize;
    if (Number.isInteger(width) && Number.isInteger(height)) return { width, height, maximized: maximized === true };
  } catch {
    // A first launch, or a damaged file: a size is not worth an error.
  }
  return FIRST_SIZE;
}
