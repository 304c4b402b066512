import { execFile } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test, type App } from './fixture';
import { APP_ARGS, ELECTRON } from './support/app';

const sizeOf = (app: App) => app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.getSize());

test('the window keeps its size over a restart', async ({ launch }) => {
  const app = await launch();
  await app.resize(1000, 700);
  const size = await sizeOf(app);
  await app.restart();
  expect(await sizeOf(app)).toEqual(size);
});

test('a damaged size file gives the usual size', async ({ launch, dataFolder }) => {
  mkdirSync(dataFolder);
  writeFileSync(join(dataFolder, 'window.json'), '{"width":"wide"');
  expect(await sizeOf(await launch())).toEqual([1280, 820]);
});

test('a second launch raises the first window, and leaves', async ({ launch }) => {
  const app = await launch();
  const visible = () =>
    app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().map((window) => window.isVisible()));
  await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.hide());
  await expect.poll(visible).toEqual([false]);
  await promisify(execFile)(ELECTRON, APP_ARGS, { env: app.env });
  await expect.poll(visible).toEqual([true]);
});

test('a killed app leaves no lock behind', async ({ launch }) => {
  const app = await launch();
  await app.kill();
  await expect(await app.restart()).toHaveTitle(/Farkle House/);
});
