import type { Browser } from '@playwright/test';
import type { Badge } from '../../src/shared/model/badge';
import { expect, expectNoOverflow, test as base } from './fixture';
import { BROWSER, invite, launchBrowser, newPhone, takeSeat } from './support/phones';
import { ScorePad, startScoring } from './support/scorePad';
import { startMatch, Table } from './support/table';

const test = base.extend<object, { phones: Browser }>({
  phones: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const browser = await launchBrowser();
      await use(browser);
      await browser.close();
    },
    { scope: 'worker', timeout: 180_000 },
  ],
});

test.skip(!BROWSER, 'There is no Chromium. Install it, or name one in FARKLE_HOUSE_BROWSER.');
test.afterEach(({ phones }) => Promise.all(phones.contexts().map((context) => context.close())));

const MARKUP = '<b>Ben</b>';

test('two phones play a whole match, through a reload and a restart of the app', async ({ launch, phones }) => {
  const app = await launch({ script: '123346,12346,555234' });
  let big = await startMatch(app, { seats: ['Ann', MARKUP], target: 1000 });
  const { link, address, code } = await invite(app);
  const [ann, ben] = [new Table(await newPhone(phones, app)), new Table(await newPhone(phones, app))];
  await ann.page.goto(link);
  await takeSeat(ann.page, app, 'Ann');
  await app.expectAccessible();
  await app.page.getByRole('button', { name: 'Back to the table' }).click();
  await expect(app.page.getByRole('button', { name: 'Phones on' })).toBeVisible();

  await ben.page.goto(`http://${address}`);
  await ben.page.getByLabel('Code').fill(code.replace(/\d/, (digit) => String((Number(digit) + 1) % 10)));
  await ben.page.getByRole('button', { name: 'Join' }).tap();
  await expect(ben.page.getByText('That is not the code')).toBeVisible();
  await ben.page.getByLabel('Code').fill(code);
  await ben.page.keyboard.press('Enter');
  await takeSeat(ben.page, app, MARKUP);

  await expect(ann.page).toHaveTitle(/^Your turn/);
  await expect(ben.heading).toHaveText("Ann's turn");
  await expect(ben.throwButton).toBeHidden();
  await ann.throw();
  await ann.throw('1');
  await ann.page.reload();
  await ann.pick('1');
  for (const part of [ann.plaque(MARKUP), ann.die(5), ann.throwButton, ann.bankButton])
    await expect(part).toBeInViewport({ ratio: 1 });
  await expectNoOverflow(ann.page);
  await app.expectAccessible(ann.page);
  await ann.bank();
  for (const screen of [ann, ben, big]) await expect(screen.score('Ann')).toHaveText('200');
  await ben.throw();

  await app.restart({ script: '111' });
  await expect(ben.page.getByText(/The table has closed|Looking for the table/)).toBeVisible();
  big = new Table(app.page);
  await expect(big.heading).toHaveText(`${MARKUP}'s turn`);
  await expect(app.page.getByRole('button', { name: 'Phones on' })).toBeHidden();
  await invite(app);
  await app.page.getByRole('button', { name: 'Back to the table' }).click();
  await expect(ben.page.getByTestId('guest')).toHaveText(`Your turn, ${MARKUP}`);
  await ben.throw('555');
  await ben.bank('111');
  await expect(ben.result).toContainText('You win');
  for (const screen of [ann, big]) await expect(screen.result).toContainText(`${MARKUP} wins`);

  await app.page.getByRole('button', { name: 'Rematch' }).click();
  await expect(ben.heading).toHaveText('Your turn');
});

test('a phone enters real dice in its own turns, and the host enters the others', async ({ launch, phones }) => {
  const app = await launch();
  const big = await startScoring(app, ['Ann', 'Ben'], 'tavern');
  const ann = new ScorePad(await newPhone(phones, app));
  await ann.page.goto((await invite(app)).link);
  await takeSeat(ann.page, app, 'Ann');
  await app.page.getByRole('button', { name: 'Back to the table' }).click();

  for (const key of ['4', '5', '0', 'Bank 450']) await ann.button(key).tap();
  await big.expectScores({ Ann: '450' });
  await ann.button("Undo Ann's 450").tap();
  await expect(ann.button('Farkle')).toBeInViewport({ ratio: 1 });
  await expectNoOverflow(ann.page);
  await ann.turns(3000);
  await expect(big.heading).toHaveText("Ben's turn");
  await big.turns('F');
  await expect(ann.heading).toHaveText('Your turn');
  await ann.turns(1000);
  await expect(ann.heading).toHaveText('You win!');

  await app.page.getByRole('button', { name: 'Phones on' }).click();
  await app.page.getByRole('button', { name: 'Turn phones off' }).click();
  await expect(ann.page.getByText('The table has closed')).toBeVisible();
});

test("a team's phone uses a badge and takes a piggyback, and a move on a line that drops is played once", async ({
  launch,
  phones,
}) => {
  const app = await launch({ script: '223346,155' });
  const badge: Badge = { name: 'Fortune', tier: 'gold', effect: 'rethrow', uses: 1, dice: 3 };
  const seats = [{ name: 'Reds', members: ['Ann', 'Ben'], badge }, 'Cy'];
  const big = await startMatch(app, { rules: 'tavern-badges', seats });
  const ben = new Table(await newPhone(phones, app));
  let dropped = false;
  await ben.page.routeWebSocket(/table$/, (line) => {
    const toApp = line.connectToServer();
    let deaf = false;
    line.onMessage((message) => {
      if (!dropped && message.includes('match:play')) deaf = dropped = true;
      toApp.send(message);
    });
    toApp.onMessage((message) => (deaf ? void line.close() : line.send(message)));
  });
  await ben.page.goto((await invite(app)).link);
  await takeSeat(ben.page, app, 'Ben');
  await app.page.getByRole('button', { name: 'Back to the table' }).click();

  // Ann has no phone of her own.
  await expect(ben.page.getByTestId('guest')).toHaveText('Your turn, Ann');
  await ben.throw();
  expect([dropped, (await big.view()).step]).toEqual([true, 1]);
  await ben.page.getByRole('button', { name: 'Use badge' }).tap();
  await ben.throw('223');
  await ben.bank('155');
  await expect(big.score('Reds')).toHaveText('200');

  const pad = await startScoring(app, ['Cy', { name: 'Ben', headStart: 500 }], 'high-stakes');
  const keypad = new ScorePad(ben.page);
  await pad.turns(600);
  await pad.button(/2 dice/).click();
  await keypad.button('Take 2 dice and 600').tap();
  for (const key of ['50', 'Bank 650', /1 die/]) await keypad.button(key).tap();
  await pad.expectScores({ Ben: '1,150' });
});
