import { app, type BrowserWindow, dialog } from 'electron';
import { join } from 'node:path';
import { Refusal } from '../../shared/result';
import { fileNameFor } from '../store/fileNames';
import { writeAtomically } from '../store/writeAtomically';

const LETTER_COUNTRIES = ['US', 'CA', 'MX', 'PH'];

/** Prints the screen that a window shows, in its print styles. False if the user cancels. */
export function printScreen(window: BrowserWindow): Promise<boolean> {
  return new Promise((resolve, reject) => {
    window.webContents.print({ printBackground: true }, (printed, reason) => {
      if (printed || /cancel/i.test(reason)) resolve(printed);
      else reject(new Refusal('not-printed', `It could not be printed (${reason}). Try "Save as PDF".`));
    });
  });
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
  writeAtomically(
    filePath,
    await window.webContents.printToPDF({ pageSize, printBackground: true, generateTaggedPDF: true }),
  );
  return true;
}
