import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Worker } from 'node:worker_threads';
import { expect, test, type App } from './fixture';
import { startMatch } from './support/table';

/** Playwright's page does not outlive a crash, so this asks through the main process. */
function inPage(app: App, script: string): Promise<unknown> {
  return app.inMain(({ BrowserWindow }, script) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]!;
    return webContents.isCrashed() || webContents.isLoading() ? null : webContents.executeJavaScript(script);
  }, script);
}

test('a crashed page comes back on the very same throw, and play goes on', async ({ launch, dataFolder }) => {
  const app = await launch({ script: '115234,5236' });
  const table = await startMatch(app);
  await table.throw();
  await table.throw('11');
  const shown = `[...document.querySelectorAll('[data-place=table], [data-place=tray]')]
    .map(({ dataset }) => dataset.place + dataset.face).join(' ')`;
  expect(await inPage(app, shown)).toBe('tray1 tray1 table5 table2 table3 table6');

  await app.inMain(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]!;
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    return new Promise((gone) => webContents.once('render-process-gone', () => gone(null)));
  });
  await expect.poll(() => inPage(app, shown)).toBe('tray1 tray1 table5 table2 table3 table6');
  expect(readFileSync(join(dataFolder, 'errors.log'), 'utf8')).toContain('The page stopped');

  await inPage(app, `document.querySelector('[data-face="5"]').click()`);
  await inPage(app, `document.querySelector('[data-testid=bank]').click()`);
  await expect.poll(() => JSON.parse(app.cli('history', 'list', '--json'))[0].players[0].score).toBe(250);
});

test('a page that keeps crashing asks before it is tried again', async ({ launch }) => {
  const app = await launch();
  await expect(app.page.getByRole('main')).toBeVisible();
  const asked = await app.inMain(async ({ BrowserWindow, dialog }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]!;
    // However slow the machine, the crashes come close together.
    const now = Date.now();
    Date.now = () => now;
    const asked: number[] = [];
    for (let crash = 1; crash <= 3; crash++) {
      dialog.showMessageBox = async () => (asked.push(crash), { response: 0, checkboxChecked: false });
      process.kill(webContents.getOSProcessId(), 'SIGKILL');
      await new Promise((loaded) => webContents.once('did-finish-load', () => loaded(null)));
    }
    return asked;
  });
  expect(asked).toEqual([3]);
});

test('crashed workers are replaced, busy or idle, and the match goes on to its end', async ({ launch }) => {
  const app = await launch({ script: '115234' });
  await app.inMain(() => {
    const watched = { workers: [] as Worker[], cutShort: 0 };
    process.on('worker', (worker) => {
      watched.workers.push(worker);
      // The first two die as they start, with a task in hand.
      if (watched.workers.length <= 2) void worker.terminate().then(() => watched.cutShort++);
    });
    Object.assign(globalThis, { watched });
  });
  const table = await startMatch(app, { seats: ['Ann', { name: 'Perfect', opponent: 'perfect' }] });
  await table.throw();
  await table.bank('115');
  await expect(async () => {
    // The computer waits to be asked again if the crash took its move.
    const again = app.page.getByRole('button', { name: /^Try again/ });
    if (await again.isVisible()) await again.click({ timeout: 5000 });
    expect((await table.view()).turns).toHaveLength(2);
  }).toPass({ timeout: 90_000 });

  const stopped = await app.inMain(async () => {
    const { workers, cutShort }: { workers: Worker[]; cutShort: number } = Reflect.get(globalThis, 'watched');
    const alive = workers.filter(({ threadId }) => threadId !== -1);
    await Promise.all(alive.map((worker) => worker.terminate()));
    return { cutShort, alive: alive.length > 0 };
  });
  expect(stopped).toEqual({ cutShort: 2, alive: true });
  await table.playToEnd();
  expect((await table.view()).turns[0]).toMatchObject({ seat: 0, points: 250 });
});
