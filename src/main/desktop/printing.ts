import type { BrowserWindow } from 'electron';
import { Refusal } from '../../shared/model/result';
import { paperSize } from './locale';

/** A page's margins take the colour of its window, which is that of the theme. */
async function onWhite<Value>(window: BrowserWindow, print: () => Promise<Value>): Promise<Value> {
  const colour = window.getBackgroundColor();
  window.setBackgroundColor('#fff');
  try {
    return await print();
  } finally {
    if (!window.isDestroyed()) window.setBackgroundColor(colour);
  }
}

function sendToPrinter(window: BrowserWindow): Promise<boolean> {
  return new Promise((resolve, reject) => {
    window.webContents.print({ pageSize: paperSize(), printBackground: true }, (printed, reason) => {
      if (printed || /cancel/i.test(reason)) resolve(printed);
      else reject(new Refusal('not-printed', `It could not be printed (${reason}). Try "Save as PDF".`));
    });
  });
}

/** Prints the screen that a window shows, in its print styles. False if the user cancels. */
export function printScreen(window: BrowserWindow): Promise<boolean> {
  return onWhite(window, () => sendToPrinter(window));
}

export function screenAsPdf(window: BrowserWindow): Promise<Uint8Array> {
  const options = { pageSize: paperSize(), printBackground: true, generateTaggedPDF: true } as const;
  return onWhite(window, () => window.webContents.printToPDF(options));
}
