import { app, type BrowserWindow, dialog } from 'electron';
import { join } from 'node:path';
import { Refusal } from '../../shared/model/result';
import { fileNameFor } from '../store/fileNames';
import { writeAtomically } from '../store/writeAtomically';

const LETTER_COUNTRIES = ['US', 'CA', 'MX', 'PH'];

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
    window.webContents.print({ printBackground: true }, (printed, reason) => {
      if (printed || /cancel/i.test(reason)) resolve(printed);
      else reject(new Refusal('not-printed', `It could not be printed (${reason}). Try "Save as PDF".`));
    });
  });
}

/** Prints the screen that a window shows, in its print styles. False if the user cancels. */
export function printScreen(window: BrowserWindow): Promise<boolean> {
  return onWhite(window, () => sendToPrinter(window));
}

/** Asks where, and saves the screen that a window shows. False if the user cancels. */
export async function saveScreenAsPdf(window: BrowserWindow, name: string): Promise<boolean> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title: 'Save as PDF',
    defaultPath: join(app.getPath('documents'), `${fileNameFor(name)}.pdf`),
    filters: [{ name: 'PDF', extensions: ['pdf'] }],
  });
  if (canceled) return false;
  const pageSize = LETTER_COUNTRIES.includes(app.getLocaleCountryCode()) ? 'Letter' : 'A4';
  const options = { pageSize, printBackground: true, generateTaggedPDF: true } as const;
  writeAtomically(filePath, await onWhite(window, () => window.webContents.printToPDF(options)));
  return true;
}
