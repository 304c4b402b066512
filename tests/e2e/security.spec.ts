import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './fixture';

test('the page has no Node, and comes from the app’s own protocol', async ({ launch }) => {
  const { page } = await launch();
  expect(new URL(page.url()).protocol).toBe('app:');
  const exposed = await page.evaluate(() =>
    ['require', 'process', 'Buffer', 'farkle'].filter((name) => name in window),
  );
  expect(exposed).toEqual(['farkle']);
});

test('the content policy runs no script but the app’s own', async ({ launch }) => {
  const app = await launch();
  await app.page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }));
    document.body.insertAdjacentHTML('beforeend', '<img src="data:," onerror="window.ran = true">');
    setTimeout('window.ran = true');
  });
  await expect
    .poll(() => app.errors.filter((error) => error.includes('Content Security Policy')).length)
    .toBeGreaterThanOrEqual(2);
  expect(await app.page.evaluate(() => 'ran' in window)).toBe(false);
  app.errors.length = 0;
});

test('the protocol serves nothing outside the pages’ folder', async ({ launch }) => {
  const app = await launch();
  const paths = ['index.html', '../main/index.js', '..%2fmain%2findex.js', '%2e%2e/main/index.js', 'missing.js'];
  const statuses = await app.inMain(
    ({ net }, paths) => Promise.all(paths.map(async (path) => (await net.fetch(`app://farkle-house/${path}`)).status)),
    paths,
  );
  expect(statuses).toEqual([200, 404, 404, 404, 404]);
});

test('navigation, new windows and permissions are denied', async ({ launch }) => {
  const app = await launch();
  expect(await app.page.evaluate(() => window.open('about:blank'))).toBeNull();
  expect(await app.page.evaluate(() => Notification.requestPermission())).toBe('denied');
  const camera = () => navigator.permissions.query({ name: 'camera' }).then(({ state }) => state);
  expect(await app.page.evaluate(camera)).toBe('denied');

  const prevented = await app.inMain(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]!;
    return new Promise((done) => {
      webContents.once('will-frame-navigate', (event) => done(event.defaultPrevented));
      void webContents.executeJavaScript('location.href = "app://elsewhere/index.html"');
    });
  });
  expect(prevented).toBe(true);
});

test('a page that is not the app’s gets no answer, even with the preload', async ({ launch }) => {
  const app = await launch();
  const answers = await app.inMain(async ({ app, BrowserWindow }) => {
    const preload = `${app.getAppPath()}/out/preload/index.cjs`;
    const { webContents } = new BrowserWindow({ show: false, webPreferences: { preload } });
    const answers = [];
    for (const url of ['about:blank', 'app://farkle-house/index.html']) {
      await webContents.loadURL(url);
      answers.push(await webContents.executeJavaScript('farkle.settings.read().then(({ ok }) => ok, () => false)'));
    }
    return answers;
  });
  expect(answers).toEqual([false, true]);
});

test('an unexpected error is logged, and the Help menu opens the log', async ({ launch, dataFolder }) => {
  const app = await launch();
  const log = join(dataFolder, 'errors.log');
  await app.inMain(({ shell }) => {
    shell.openPath = async (path) => ((process.env.OPENED = path), '');
    setTimeout(() => JSON.parse('a fault in the main process'));
  });
  await app.page.evaluate(() => void Promise.reject(new Error('a fault in the page')));
  await app.clickMenu('log');
  expect(await app.inMain(() => process.env.OPENED)).toBe(log);
  await expect.poll(() => readFileSync(log, 'utf8')).toMatch(/main process: SyntaxError/);
  await expect.poll(() => readFileSync(log, 'utf8')).toMatch(/window: .*a fault in the page/);
  await expect.poll(() => app.errors.length).toBe(1);
  app.errors.length = 0;
});
