// The baseline: Electron with one window of the app's size, and next to nothing in it.
import { app, BrowserWindow } from 'electron';

app.setPath('userData', String(process.env.FARKLE_HOUSE_DATA));
app.whenReady().then(() => {
  const window = new BrowserWindow({ width: 1280, height: 820, webPreferences: { spellcheck: false } });
  window.webContents.session.setSpellCheckerLanguages([]);
  return window.loadURL('data:text/html,<h1>Empty</h1>');
});
