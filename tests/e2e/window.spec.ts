import { execFile } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test, type App } from './fixture';
import { APP_ARGS, ELECTRON } from './support/app';

const sizeOf = (app: App) => app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.getSize());

test('the window keeps its size over a restart', async ({ launch }) => {
  const app = await launch();
  await app.resize(1000, 700);
  const size = await sizeOf(app);
  await app.restart();
  expect(await sizeOf(app)).toEqual(size);
});

test('a size saved in format 1 is read', async ({ launch, dataFolder }) => {
  mkdirSync(dataFolder);
  copyFileSync('tests/samples/window-1.json', join(dataFolder, 'window.json'));
  expect(await sizeOf(await launch())).toEqual([1100, 750]);
});

test('with a data folder that cannot be made, the app opens and says so', async ({ launch, dataFolder, folder }) => {
  writeFileSync(dataFolder, 'A file is in the way.');
  const app = await launch({ env: { TMPDIR: folder } });
  await expect(app.page.getByRole('main')).toBeVisible();
  await expect(app.page.getByText(dataFolder).first()).toBeVisible();
});

test('a damaged size file gives the usual size', async ({ launch, dataFolder }) => {
  mkdirSync(dataFolder);
  writeFileSync(join(dataFolder, 'window.json'), '{"width":"wide"');
  expect(await sizeOf(await launch())).toEqual([1280, 820]);
});

test('a second launch raises the first window, and leaves', async ({ launch }) => {
  const app = await launch();
  const visible = () =>
    app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows().map((window) => window.isVisible()));
  await app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.hide());
  await expect.poll(visible).toEqual([false]);
  await promisify(execFile)(ELECTRON, APP_ARGS, { env: app.env });
  await expect.poll(visible).toEqual([true]);
});

test('a profile given as an argument is offered for import, by a first launch and a second', async ({
  launch,
  folder,
}) => {
  const write = (file: string, name: string) => {
    writeFileSync(
      join(folder, file),
      JSON.stringify({ ...JSON.parse(readFileSync('rules/tavern.json', 'utf8')), name }),
    );
    return file;
  };
  const app = await launch({ args: [join(folder, write('first.json', 'Friday night'))] });
  const offer = app.page.getByRole('dialog');
  await expect(offer).toContainText('Friday night');
  await app.page.keyboard.press('Escape');
  await expect(offer).toBeHidden();

  await promisify(execFile)(ELECTRON, [...APP_ARGS, write('Our Rules.JSON', 'Sunday lunch')], {
    env: app.env,
    cwd: folder,
  });
  await expect(offer).toContainText('Sunday lunch');
});

test('the menu opens the manual', async ({ launch }) => {
  const app = await launch();
  await expect(app.page.getByRole('main')).toBeVisible();
  const menus = await app.inMain(({ Menu }) => Menu.getApplicationMenu()!.items.map(({ label }) => label));
  if (process.platform !== 'darwin') expect(menus).toEqual(['&Game', 'Edit', '&View', 'Help']);
  await app.clickMenu('help');
  await expect(app.page).toHaveURL(/#\/help/);
  await expect(app.page.getByRole('link', { name: 'Installing' }).first()).toBeVisible();
});

test('a date field takes the day first where the region does', async ({ launch }) => {
  test.skip(process.platform !== 'linux', 'Only there does the environment set the region.');
  const app = await launch({ env: { LC_ALL: '', LANG: 'en_US.UTF-8', LC_TIME: 'de_DE.UTF-8', LANGUAGE: 'en_US:en' } });
  await app.go('import-sheet');
  await app.page.getByLabel('Played on').pressSequentially('05032024');
  await expect(app.page.getByText('5 March 2024')).toBeVisible();
});

test('a killed app leaves no lock behind', async ({ launch }) => {
  const app = await launch();
  await app.kill();
  await expect(await app.restart()).toHaveTitle(/Farkle House/);
});
