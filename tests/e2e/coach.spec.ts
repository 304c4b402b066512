import { expect, test } from './fixture';
import { startMatch, STEADY, Table } from './support/table';

test('a hint ranks the choices and says why, and the match records the help', async ({ launch }) => {
  const app = await launch({ script: '155236,23346,123346' });
  const { page } = app;
  const table = await startMatch(app, { seats: ['Ann', 'Ben'] });
  const coach = page.getByRole('region', { name: 'Coach' });
  await expect(coach.getByRole('switch', { checked: true })).toHaveCount(0);
  await table.throw();
  expect((await table.view()).seats.map(({ helped }) => helped)).toEqual([false, false]);

  await page.keyboard.press('h');
  await expect(page.getByTestId('hint')).toHaveText(
    /^\s*Keep only the 1 and throw five dice, rather than .*: five dice Farkle 8% of the time, three dice 28%.\s*$/,
  );
  expect((await table.view()).seats.map(({ helped }) => helped)).toEqual([true, false]);
  const choices = coach.getByRole('list', { name: 'The choices, best first' }).getByRole('button');
  await expect(choices.first()).toContainText('Throw 5 dice');

  await coach.getByRole('switch', { name: 'Win bar' }).check();
  const best = parseFloat((await choices.first().locator('.value').textContent())!);
  await expect(page.getByRole('region', { name: 'Chance to win' })).toContainText(
    new RegExp(`Ann\\s*${Math.round(best)}%`),
  );
  await app.expectSound();

  await coach.getByRole('button', { name: 'Show all 10 choices' }).click();
  await expect(choices).toHaveCount(10);
  await choices.first().click();
  await expect(table.die(0)).toHaveAttribute('aria-pressed', 'true');
  await table.throw();
  await expect(page.getByTestId('hint')).toBeHidden();

  // Ben asks for nothing, but keeps with the win bar in sight.
  await table.throw();
  await table.bank('1');
  expect((await table.view()).seats.map(({ helped }) => helped)).toEqual([true, true]);
});

test('the tutor speaks before a costly move, and lets a sound or a stubborn one pass', async ({ launch }) => {
  const app = await launch({ script: '152336,11146,523346' });
  const { page } = app;
  await app.go('settings');
  await page.getByRole('switch', { name: 'Tutor' }).check();
  const table = await startMatch(app, { seats: ['Ann', 'Ben'] });
  await table.throw();
  await table.pick('5');
  await page.keyboard.press('Enter');
  const tutor = page.getByRole('dialog', { name: 'There is a better move' });
  await expect(tutor).toContainText('Keep the 1 and throw five dice, rather than keep the 5 and bank 50');
  await app.expectSound();

  // With a key between, the two presses are no double tap, however fast the machine.
  await page.keyboard.press('Shift');
  await page.keyboard.press('Enter');
  await expect(table.die(0)).toHaveAttribute('aria-pressed', 'true');
  await expect(table.score('Ann')).toHaveText('0');
  await table.moved(() => page.keyboard.press('Space'));
  await table.bank('111');
  await expect(table.score('Ann')).toHaveText('1,100');

  await table.throw();
  await table.pick('5');
  await table.bankButton.click();
  await tutor.getByRole('button', { name: 'Bank 50 anyway' }).click();
  await expect(table.score('Ben')).toHaveText('50');
  expect((await table.view()).seats.map(({ helped }) => helped)).toEqual([true, true]);
});

test('at a full table the figures are marked as estimates', async ({ launch }) => {
  const app = await launch({ script: '155236' });
  const others = Array.from({ length: 11 }, (_, index) => ({
    ...STEADY,
    name: `Bartholomew Featherstonehaugh ${index}`,
  }));
  const table = await startMatch(app, { seats: ['Ann', ...others] });
  await app.page.getByRole('switch', { name: 'Win bar' }).check();
  const bar = app.page.getByRole('region', { name: 'Chance to win' });
  await expect(bar.getByRole('listitem')).toHaveCount(12);
  await expect(bar).toContainText('Estimate');
  await table.throw();
  await app.page.getByRole('button', { name: 'Hint' }).click();
  await expect(app.page.getByTestId('hint')).toContainText('Estimate');
  await app.expectSound();
});

test('the lesson teaches keeping, banking, Farkles and hot dice, and leaves no trace', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  await page.evaluate(() => window.farkle.settings.change({ speed: 'instant' }));
  await page.getByRole('link', { name: 'Learn to play' }).click();
  const table = new Table(page);
  const lesson = page.getByTestId('lesson');

  await table.throw();
  await expect(lesson).toContainText('Keeping');
  await table.pick('1');
  await table.bankButton.click();
  await expect(lesson).toContainText('Not this time. Click the 1, and throw');
  await app.expectSound();
  await table.throw();
  await expect(lesson).toContainText('Banking');
  await table.bank('333');
  await page.getByRole('button', { name: 'Carry on' }).click();

  await expect(lesson).toContainText('the dice are yours again');
  await table.throw();
  await table.throw('4441');
  await expect(lesson).toContainText('A Farkle');
  await page.keyboard.press('Space');

  await expect(lesson).toContainText('leads, 550 to 400');
  await table.throw();
  await expect(lesson).toContainText('Hot dice');
  await table.throw('666115');
  await table.bank('111');
  await expect(table.result).toContainText('You win');
  expect(JSON.parse(app.cli('history', 'list', '--json'))).toEqual([]);
});

test('the editor shows perfect play, and follows an edit', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  const panel = page.getByRole('region', { name: 'Perfect play' });
  await app.go('rules/textbook');
  await expect(panel.getByRole('table')).toBeVisible({ timeout: 120_000 });
  await expect(panel).toContainText(/First player wins\s*53\.7%/);
  await expect(panel).toContainText(/Fairest head start\s*200/);
  await expect(panel).not.toContainText('Estimate');
  await panel.getByRole('table').scrollIntoViewIfNeeded();
  await app.expectSound();

  const target = page.getByRole('textbox', { name: 'Target score' });
  await target.fill('500');
  await target.press('Tab');
  await expect(panel).not.toContainText('53.7%');
  await expect(panel.getByRole('table')).toBeVisible({ timeout: 120_000 });
  await expect(panel).not.toContainText('Estimate');
});

test('the new-match screen offers every opponent and the fairest head start', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  await app.go('new/tavern');
  const roster = page.getByRole('radiogroup', { name: 'Opponent for player 2' });
  await expect(roster.getByRole('radio')).toHaveCount(5);
  await roster.getByRole('radio', { name: 'Perfect: Doctor Owl' }).check();
  await expect(page.getByTestId('fair-start')).toHaveText(
    /wins 55\.7%\.\s+A head start of\s+300 for the second makes that 49\.7%\.\s*$/,
  );
  await app.expectSound();
  await page.getByRole('button', { name: 'Give the 300' }).click();
  await page.evaluate(() => window.farkle.settings.change({ speed: 'instant' }));
  await page.getByRole('button', { name: 'Start the match' }).click();

  const table = new Table(page);
  await expect(table.score('Doctor Owl')).toHaveText('300');
  await table.playToEnd();
  const [{ id }] = JSON.parse(app.cli('history', 'list', '--json'));
  const review = JSON.parse(app.cli('history', 'review', id, '--json'));
  expect(review.players[1].errors).toBe(0);
});

test('three players are solved in the background, but a solve of minutes is only offered', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  await startMatch(app, { seats: ['Ann', 'Ben', 'Cat'], target: 300 });
  await page.getByRole('switch', { name: 'Win bar' }).check();
  const coach = page.getByRole('region', { name: 'Coach' });
  await expect(coach).toContainText('%');
  await expect(coach).not.toContainText('Estimate');

  await startMatch(app, { rules: 'textbook', seats: ['Ann', 'Ben', 'Cat'] });
  await expect(coach).toContainText('Estimate');
  await expect(coach.getByRole('button', { name: 'Work it out' })).toBeVisible();
  await expect(coach).toContainText(/would take about \d+ minute/);
});

test('the coach speaks on an offer and on a badge, and the review sets the slip as a puzzle', async ({ launch }) => {
  const app = await launch({ script: '111123,23' });
  const { page } = app;
  await app.go('settings');
  await page.getByRole('switch', { name: 'Tutor' }).check();
  const badge = { name: 'Second wind', tier: 'tin', effect: 'second-throw', uses: 1 } as const;
  let table = await startMatch(app, { rules: 'tavern-badges', seats: [{ name: 'Ann', badge }, 'Ben'] });
  const tutor = page.getByRole('dialog', { name: 'There is a better move' });
  await table.throw();
  await table.pick('1111');
  await table.throwButton.click();
  await table.moved(() => tutor.getByRole('button', { name: /anyway/ }).click());
  await page.keyboard.press('h');
  await expect(page.getByTestId('hint')).toContainText('Use the badge to throw both dice again, rather than accept');
  await page.getByRole('button', { name: 'Accept the Farkle', exact: true }).click();
  await table.moved(() => tutor.getByRole('button', { name: 'Accept the Farkle anyway' }).click());

  const { id } = await table.view();
  await app.go(`review/${id}`);
  await expect(page.getByTestId('slip').last()).toContainText('Missed the moment for Second wind.');
  await page.getByRole('link', { name: 'Try again' }).click();
  await expect(page.getByText('You played: Accept the Farkle.')).toBeVisible();
  await page.keyboard.press('u');
  await page.keyboard.press('Space');
  await expect(page.getByText(/^Best:/)).toBeVisible();

  await app.restart({ script: '111236' });
  table = await startMatch(app, { rules: 'high-stakes', seats: ['Ann', { name: 'Ben', headStart: 500 }] });
  await app.page.getByRole('switch', { name: 'Tutor' }).uncheck();
  await table.throw();
  await table.bank('111');
  await app.page.keyboard.press('h');
  await expect(app.page.getByTestId('hint')).toContainText('Take the 1,000 on offer and throw three dice');
});
