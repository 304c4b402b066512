import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from './fixture';
import { ELECTRON } from './support/app';
import { startMatch, STEADY, Table } from './support/table';

test('one click starts a tavern match against the computer, and it is still there after a restart', async ({
  launch,
}) => {
  const app = await launch({ seed: 7 });
  await app.page.getByRole('link', { name: 'Settings' }).click();
  await app.page.getByRole('radio', { name: 'Instant' }).check();
  await app.page.getByRole('link', { name: 'Play', exact: true }).click();
  await app.page.getByRole('button', { name: 'Play now' }).click();

  const table = new Table(app.page);
  await expect(table.heading).toHaveText('Your turn');
  await table.playToEnd();
  const { id, profile, seats, winners, turns } = await table.view();
  expect(profile.name).toBe('Tavern');
  expect(seats.map(({ opponent }) => opponent)).toEqual([null, 'steady']);
  expect(seats[winners[0]!]!.score).toBeGreaterThanOrEqual(4000);
  expect(turns.some(({ seat, points }) => seat === 1 && points > 0)).toBe(true);
  await expect(table.heading).toHaveText(winners[0] === 0 ? 'You win!' : 'Old Badger wins');
  const sheet = await table.sheet.textContent();

  const page = await app.restart();
  await expect(page.getByRole('button', { name: 'Play now' })).toBeVisible();
  await app.go(`match/${id}`);
  await expect(new Table(page).sheet).toHaveText(sheet!);
});

test("a Devil's Head completes 1 1 D for 1,000", async ({ launch }) => {
  const app = await launch({ script: '31146D' });
  const table = await startMatch(app, { rules: 'devils-tavern', target: 1000 });
  await table.throw();
  await expect(table.die(5)).toHaveAccessibleName("Die 6: Devil's Head");
  await table.pick('11');
  await expect(table.bankButton).toHaveText('Bank 200');
  await expect(table.selection).toContainText('+200 2 × Single 1');
  await table.pick('D');
  await expect(table.selection).toContainText('+1,000 Three 1s');
  await app.page.getByRole('tab', { name: 'Scoring' }).click();
  await expect(app.page.getByRole('tabpanel')).toContainText(/Straight 2–6\s+750/);
  await app.page.keyboard.press('ArrowRight');
  await expect(app.page.getByRole('tabpanel')).toContainText('wild Head');
  await table.bank();
  await expect(table.score('Ann')).toHaveText('1,000');
  await expect(table.result).toContainText('You win!');
});

test('three people play tabletop through the last round and a play-off, and then a rematch', async ({ launch }) => {
  const app = await launch({ script: '123346,123456,223344,523346,123346' });
  const table = await startMatch(app, { rules: 'tabletop', seats: ['Ann', 'Ben', 'Cat'], target: 1500 });
  const felt = app.page.getByRole('region', { name: 'The table' });
  await table.throw();
  await table.bank('1');

  await expect(table.heading).toHaveText("Ben's turn");
  await table.throw();
  await table.pick('123456');
  await expect(table.throwButton).toBeDisabled();
  await expect(table.selection).toContainText('No hot dice in these rules');
  await table.bank();

  await expect(table.heading).toHaveText("Cat's turn");
  await expect(felt).toContainText('Last round · 1,550 to lead');
  await table.throw();
  await table.bank('223344');

  await expect(felt).toContainText('Play-off');
  await expect(table.plaque('Ann')).toContainText('Out');
  await table.throw();
  await table.bank('5');
  await table.throw();
  await table.bank('1');

  await expect(table.result).toContainText('Cat wins');
  await expect(table.sheet.getByRole('row').last().getByRole('cell')).toHaveText(['100', '1,550', '1,600']);
  await expect(table.sheet.getByRole('rowheader')).toHaveText(['1', 'Play-off', 'Total']);
  await app.expectAccessible();

  await app.page.getByRole('button', { name: 'Rematch' }).click();
  await expect(table.heading).toHaveText("Ben's turn");
  await expect(table.score('Cat')).toHaveText('0');
});

test('the bonus throw banks itself, or loses the turn', async ({ launch }) => {
  const app = await launch({ script: '123456,223466,123456,115346' });
  const table = await startMatch(app, { rules: 'tabletop-bonus', seats: ['Ann', 'Ben'], target: 1600 });
  await table.throw();
  await table.pick('123456');
  await expect(table.throwButton).toHaveText('Take the bonus throw');
  await table.throw();
  await expect(table.moment).toHaveText('Farkle!');
  await expect(table.score('Ann')).toHaveText('0');

  await table.throw();
  await table.throw('123456');
  await expect(table.score('Ben')).toHaveText('1,750');
  expect(await table.faces('tray')).toBe('115');
  await expect(table.result).toContainText('Ben wins');
});

test('a whole match by keyboard alone', async ({ launch }) => {
  const app = await launch({ script: '231566,1555' });
  const { page } = app;
  const table = new Table(page);
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await expect(page.getByRole('button', { name: 'Play now' })).toBeVisible();
  await press('Tab', 'Enter');
  await expect(table.heading).toHaveText('Your turn');

  await press('?');
  await expect(page.getByRole('dialog')).toContainText('Pick the best-scoring dice');
  await press('Escape', 'Space', '3', '1');
  await expect(table.selection).toHaveText('The 2 does not score');
  await press('Escape', 'b');
  await expect(table.bankButton).toHaveText('Bank 150');
  await press('Space');
  await expect(page.getByTestId('announcement')).toHaveText('You threw 1, 5, 5, 5');

  // A die that is reached by Tab takes Space for itself.
  await press('Tab', 'Space');
  await expect(table.die(0)).toHaveAttribute('aria-pressed', 'true');
  await press('2', '5', '6');
  await expect(table.selection).toContainText('Hot dice');
  await press('Enter');
  await expect(table.score('Player')).toHaveText('750');

  await page.evaluate('farkle.settings.change({ speed: "instant" })');
  await table.playToEnd();
  await press('Tab', 'Enter');
  await expect(table.score('Player')).toHaveText('0');
});

test('a match that is killed in mid-turn comes back on the very same throw', async ({ launch }) => {
  const app = await launch({ script: '123346,55234' });
  const before = await startMatch(app, { target: 1000 });
  await before.throw();
  await before.throw('1');
  await app.kill();

  const table = new Table(await app.restart({ script: '111' }));
  await expect(table.die(0)).toHaveAccessibleName('Die 1: 1, kept');
  expect(await table.faces()).toBe('55234');
  await expect(app.page.getByTestId('stake')).toHaveText('100');
  await table.throw('55');
  await table.bank('111');
  await expect(table.score('Ann')).toHaveText('1,200');
  await expect(table.result).toContainText('You win!');
});

test('several matches can be unfinished, and each resumes from the home screen', async ({ launch }) => {
  const app = await launch({ script: '123346,523346' });
  await (await startMatch(app, { seats: ['Ann', STEADY] })).throw();
  await app.go('');
  await (await startMatch(app, { seats: ['Ben', STEADY] })).throw();
  await app.page.getByRole('link', { name: 'Play', exact: true }).click();
  await expect(app.page.getByRole('link', { name: /Resume/ })).toHaveCount(2);

  const page = await app.restart();
  await page.getByRole('link', { name: /Ann.*Resume/ }).click();
  await expect.poll(() => new Table(page).faces()).toBe('123346');
});

test('a player resigns, and the others play on in order', async ({ launch }) => {
  const app = await launch({ script: '123346' });
  const table = await startMatch(app, { seats: ['Ann', 'Ben', 'Cat'] });
  await app.page.getByRole('button', { name: 'Resign' }).click();
  await app.page.getByRole('radio', { name: 'Ben' }).check();
  await app.page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  await expect(table.plaque('Ben')).toContainText('Resigned');
  await table.throw();
  await table.bank('1');
  await expect(table.heading).toHaveText("Cat's turn");
});

test('a barred bank says why, and Farkles are counted towards the penalty', async ({ launch }) => {
  const app = await launch({ script: '123346,23346,223346,223346' });
  const table = await startMatch(app, { rules: 'online', seats: [{ name: 'Ann', headStart: 1000 }] });
  await table.throw();
  await table.pick('1');
  await expect(table.bankButton).toBeDisabled();
  await expect(table.bankButton).toHaveAccessibleDescription(/200 more to bank/);
  await table.throw();
  await expect(table.plaque('Ann')).toContainText('Farkles: 1 of 3');
  await table.throw();
  await table.throw();
  await expect(table.sheet).toContainText('Farkle −500');
  await expect(table.score('Ann')).toHaveText('500');
});

test('a move that cannot be saved is not made, and play goes on once it can', async ({ launch }) => {
  const app = await launch({ script: '123346,523346,223346,223346' });
  const table = await startMatch(app, { speed: 'slow' });
  const sql = (statement: string) => {
    const program = `require('better-sqlite3')(process.argv[1]).exec(process.argv[2])`;
    const env = { ...app.env, ELECTRON_RUN_AS_NODE: '1' };
    execFileSync(ELECTRON, ['-e', program, join(app.dataFolder, 'history.sqlite'), statement], { env });
  };
  const failFromStep = (step: number) =>
    sql(`DROP TRIGGER IF EXISTS broken; CREATE TRIGGER broken BEFORE INSERT ON log
         WHEN (SELECT count(*) FROM log) >= ${step} BEGIN SELECT raise(ABORT, 'the disk broke'); END`);

  failFromStep(0);
  await table.throwButton.click();
  await expect(app.page.getByRole('alert')).toContainText('the disk broke');
  await expect(table.room).toHaveAttribute('data-step', '0');

  failFromStep(2);
  await table.throw();
  await table.bank('5');
  await expect(table.throwButton).toHaveText('Try again');

  sql('DROP TRIGGER broken');
  await table.throwButton.click();
  await expect(table.heading).toHaveText('Your turn');
  await expect(table.score('Ann')).toHaveText('50');
});
