// `npm run screenshots` plays scripted matches in the real window, and saves what it shows in docs/images.
import { mkdirSync, writeFileSync } from 'node:fs';
import { OPPONENTS } from '../../src/shared/model/opponents';
import { expect, setTheme, settle, test, type App } from '../e2e/fixture';
import { startScoring } from '../e2e/support/scorePad';
import { startMatch } from '../e2e/support/table';

const FOLDER = 'docs/images';
const WEBP_QUALITY = 0.85;

const opponent = (id: keyof typeof OPPONENTS) => ({ name: OPPONENTS[id].name, opponent: id });

async function save(app: App, name: string, theme: 'dark' | 'light'): Promise<void> {
  await app.resize(1280, 800);
  await setTheme(app.page, theme);
  await app.page.mouse.move(0, 0);
  await settle(app.page);
  const png = (await app.page.screenshot()).toString('base64');
  // The felt's grain makes a PNG ten times the size.
  const webp = await app.page.evaluate(
    async ({ png, quality }) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
      await image.decode();
      const canvas = Object.assign(document.createElement('canvas'), { width: image.width, height: image.height });
      canvas.getContext('2d')!.drawImage(image, 0, 0);
      return canvas.toDataURL('image/webp', quality).split(',')[1]!;
    },
    { png, quality: WEBP_QUALITY },
  );
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(`${FOLDER}/${name}.webp`, webp, 'base64');
}

test('the table', async ({ launch }) => {
  const rounds = ['444523,666234', '223346,555143', '123453,223346', '666134,444236'];
  const app = await launch({ script: [...rounds, '133462,5352D'].join() });
  const table = await startMatch(app, { rules: 'devils-tavern', seats: ['Ann', opponent('cautious')] });
  for (const keep of ['4445', '', '12345', '6661']) {
    await table.throw();
    if (keep) await table.bank(keep);
    await expect(table.heading).toHaveText('Your turn');
  }
  await table.throw();
  await table.throw('1');
  await table.pick('55D');
  await app.page.getByRole('switch', { name: 'Win bar' }).check();
  await expect(app.page.getByText(/^\d+%$/).first()).toBeVisible();
  await expect(app.page.getByText('Estimate', { exact: true })).toBeHidden({ timeout: 120_000 });
  await save(app, 'table', 'dark');
});

test('the rule editor', async ({ launch }) => {
  const app = await launch();
  await app.go('rules/tabletop');
  await expect(app.page.getByRole('heading', { name: 'When to bank', exact: true }).first()).toBeVisible();
  await expect(app.page.getByRole('region', { name: 'Perfect play' })).toContainText(/\d\.\d%/, { timeout: 120_000 });
  await save(app, 'editor', 'light');
});

test('a review', async ({ launch }) => {
  const app = await launch({ seed: 12 });
  const table = await startMatch(app, { seats: ['Ann', opponent('steady')] });
  await table.playToEnd();
  await app.go(`review/${(await table.view()).id}`);
  await expect(app.page.getByTestId('verdict')).toBeVisible();
  await save(app, 'review', 'dark');
});

test('keeping score', async ({ launch }) => {
  const app = await launch();
  const pad = await startScoring(app, ['Ann', 'Ben', 'Cat', 'Dan']);
  await pad.turns(450, 1500, 'F', 600, 1050, 'F', 2500, 350, 800, 550, 300, 'F', 1500, 400);
  await pad.expectScores({ Ben: '2,450' });
  await app.page.keyboard.type('750');
  await save(app, 'scorer', 'light');
});

test('the tavern road', async ({ launch }) => {
  const app = await launch();
  await app.page.getByRole('link', { name: 'The tavern road' }).click();
  await expect(app.page.getByRole('button', { name: 'Wager 3 groschen' })).toBeVisible();
  await save(app, 'road', 'dark');
});
