// Loaded ahead of an app's own code. It tells the benchmark when the window is drawn, and then runs what it is sent.
const { app } = process.getBuiltinModule('module').createRequire(__filename)('electron');

const DRAWN = `new Promise((drawn) => {
  const look = () => requestAnimationFrame(document.querySelector('h1') ? drawn : look);
  look();
})`;

app.once(
  'browser-window-created',
  (/** @type {unknown} */ _event, /** @type {Electron.BrowserWindow} */ { webContents }) => {
    webContents.once('dom-ready', async () => {
      await webContents.mainFrame.executeJavaScript(DRAWN);
      process.send?.('drawn');
    });
    process.on('message', async (/** @type {string} */ script) => {
      if (script === 'quit') return app.quit();
      await webContents.executeJavaScript(script);
      process.send?.(app.getAppMetrics());
    });
  },
);
