import { expect, expectNoOverflow, test } from './fixture';
import type { App } from './support/app';
import { startScoring } from './support/scorePad';

/** Blockers are numbered from 0 as they are started. */
const awake = (app: App) =>
  app.inMain(({ powerSaveBlocker }) => [...Array(20).keys()].filter((id) => powerSaveBlocker.isStarted(id)).length);

test('a second window follows twelve players in large type, and keeps the display awake', async ({ launch }) => {
  const app = await launch();
  const names = ['Ann', 'Bartholomew Featherstonehaugh', ...'Cat Dan Eve Flo Gus Hal Ida Jo Kit Lou'.split(' ')];
  const pad = await startScoring(app, names);
  expect(await awake(app)).toBe(0);
  const opening = app.electron.waitForEvent('window');
  await pad.button('In a window').click();
  const board = await opening;
  const tiles = board.getByRole('list', { name: 'Scores' }).getByRole('listitem');
  await expect(tiles).toHaveCount(12);
  await expect.poll(() => awake(app)).toBe(1);

  await pad.turns(2500);
  await expect(tiles.first()).toContainText('2,500');
  await expect(tiles.nth(1)).toHaveAttribute('aria-current', 'true');

  await app.resize(1280, 720, 1, board);
  await expectNoOverflow(board);
  await expect(tiles.last()).toBeInViewport({ ratio: 1 });
  const shareOfHeight = (part: string) =>
    tiles
      .last()
      .locator(part)
      .evaluate((text) => parseFloat(getComputedStyle(text).fontSize) / innerHeight);
  expect(await shareOfHeight('.name')).toBeGreaterThan(0.05);
  expect(await shareOfHeight('.score')).toBeGreaterThan(0.09);
  await app.expectAccessible(board);

  const next = await startScoring(app, ['Ann', 'Ben']);
  await expect(tiles).toHaveCount(2);
  await expect.poll(() => awake(app)).toBe(1);

  const { page } = app;
  await page.evaluate(() => window.farkle.history.backUp());
  await next.turns(300);
  await expect(tiles.first()).toContainText('300');
  await page.evaluate(async () => {
    const backups = await window.farkle.history.backups();
    await window.farkle.history.restore({ name: backups.ok ? backups.value[0]!.name : '' });
  });
  await expect(tiles.first().locator('.score')).toHaveText('0');
  await page.evaluate(async () => {
    const players = await window.farkle.players.list();
    const ben = players.ok ? players.value.find(({ name }) => name === 'Ben') : undefined;
    await window.farkle.players.rename({ id: ben!.id, name: 'Benedict' });
  });
  await expect(tiles.last()).toContainText('Benedict');
  await page.evaluate((id) => window.farkle.history.remove({ id }), next.id);
  await expect(board.getByText('No match to show')).toBeVisible();

  await board.close();
  await expect.poll(() => awake(app)).toBe(0);
});

test('the full-screen scoreboard takes totals, and Escape leaves it', async ({ launch }) => {
  const app = await launch();
  const pad = await startScoring(app, ['Ann', 'Ben']);
  // A test display has no window manager to grant full screen, so the request itself is what can be seen.
  await app.withWindow(app.page, (window) => {
    const requests: boolean[] = [];
    window.setFullScreen = (on: boolean) => void requests.push(on);
    Object.assign(globalThis, { requests });
  });

  await app.page.getByRole('link', { name: 'Scoreboard' }).click();
  await expect(app.page.getByRole('list', { name: 'Scores' })).toBeVisible();
  await pad.turns(450);
  await expect(app.page.getByText('Ann banked 450')).toBeVisible();
  expect(await awake(app)).toBe(1);

  await app.page.keyboard.press('Escape');
  await pad.expectScores({ Ann: '450' });
  await expect.poll(() => app.inMain(() => Reflect.get(globalThis, 'requests'))).toEqual([true, false]);
  expect(await awake(app)).toBe(0);
});
