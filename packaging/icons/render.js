// Draws icon.svg at each size that a system asks for. Run it with `npm run icons`.
import { app, BrowserWindow } from 'electron';
import { readFileSync, writeFileSync } from 'node:fs';

const SIZES = [32, 48, 128, 512];
const svg = `data:image/svg+xml;base64,${readFileSync(new URL('icon.svg', import.meta.url), 'base64')}`;

/** Runs in the page. @param {string} src @param {number} size @returns {Promise<string>} */
async function draw(src, size) {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
  canvas.getContext('2d')?.drawImage(image, 0, 0, size, size);
  return canvas.toDataURL().replace(/^.*,/, '');
}

app.whenReady().then(async () => {
  const { webContents } = new BrowserWindow({ show: false, webPreferences: { spellcheck: false } });
  webContents.session.setSpellCheckerLanguages([]);
  await webContents.loadURL('about:blank');
  for (const size of SIZES) {
    const png = await webContents.executeJavaScript(`(${draw})('${svg}', ${size})`);
    writeFileSync(new URL(`${size}.png`, import.meta.url), png, 'base64');
  }
  app.quit();
});
