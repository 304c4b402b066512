import { readdirSync } from 'node:fs';
import { expect, expectNoOverflow, test } from './fixture';

test('settings take effect at once, and outlast a restart', async ({ launch }) => {
  const app = await launch();
  await app.page.getByRole('link', { name: 'Settings' }).click();
  for (const theme of ['Light', 'Dark']) {
    await app.page.getByRole('radio', { name: theme }).check();
    await expect(app.page.locator('html')).toHaveAttribute('data-theme', theme.toLowerCase());
  }
  await app.page.getByRole('radio', { name: 'Fast' }).check();
  await app.page.getByRole('switch', { name: 'Sound' }).uncheck();
  await app.expectAccessible();

  const page = await app.restart();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await page.getByRole('link', { name: 'Settings' }).click();
  await expect(page.getByRole('radio', { name: 'Fast' })).toBeChecked();
  await expect(page.getByRole('switch', { name: 'Sound' })).not.toBeChecked();
});

test('the home screen is accessible, and a link to nowhere leads back to it', async ({ launch }) => {
  const app = await launch();
  for (const route of ['no/such/screen', 'match/no-such-match']) {
    await app.go(route);
    await app.page.getByRole('link', { name: 'Back to Play' }).click();
    await expect(app.page.getByRole('button', { name: 'Play now' })).toBeVisible();
  }
  await app.expectAccessible();
  await app.resize(900, 600, 2);
  await expectNoOverflow(app.page);
});

test('help shows every page of the manual, and its links stay in the app', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  await page.getByRole('link', { name: 'Help' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Playing a match');
  await app.expectAccessible();

  const links = page.getByRole('navigation', { name: 'Help pages' }).getByRole('link');
  await expect(links).toHaveCount(readdirSync('docs').filter((name) => name.endsWith('.md')).length);
  await app.resize(900, 600);
  for (const title of await links.allTextContents()) {
    await links.getByText(title, { exact: true }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
    await expect(page.locator('article a:not([href^="#/help/"])')).toHaveCount(0);
    await expectNoOverflow(page);
  }
});

test('a match that has gone is come back to only once', async ({ launch }) => {
  const app = await launch();
  await app.page.getByRole('main').waitFor();
  await app.page.evaluate('farkle.settings.change({ resumeRoute: "match/deleted" })');
  const page = await app.restart();
  await page.getByRole('link', { name: 'Back to Play' }).click();
  await expect.poll(() => page.evaluate('farkle.settings.read()')).toMatchObject({ value: { resumeRoute: null } });
});
