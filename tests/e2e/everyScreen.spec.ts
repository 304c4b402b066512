import { readFileSync } from 'node:fs';
import { expect, expectNoOverflow, setTheme, test, type App } from './fixture';
import { addMatches, byTotals, family, LONG_NAME, simulated } from './support/history';

/** Read from the app's own list, so that a new screen is covered without a change here. */
const PATHS = [...readFileSync('src/renderer/shell/screens.ts', 'utf8').matchAll(/^ +\{ path: '(.*?)'/gm)].map(
  ([, path]) => path!,
);
const TWELVE = Array.from({ length: 12 }, (_, seat) => `${LONG_NAME.slice(0, 37)} ${seat + 1}`);

/** `ids` gives the `:id` by the first word of a path. A screen that needs one and has none is passed over. */
function routes(ids: Record<string, string>): string[] {
  return PATHS.flatMap((path) => {
    const route = path.replace(/\/:\w+\?/, '');
    const id = ids[route.split('/')[0]!];
    return route.includes(':id') ? (id ? [route.replace(':id', id)] : []) : [route];
  });
}

async function inspect(app: App, name: string, route: string): Promise<void> {
  const { page } = app;
  await app.resize(1280, 800);
  await app.go(route);
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toBeAttached();
  await expect(page.getByText(/Going through the match|cannot be (shown|opened)/)).toHaveCount(0);
  await app.expectAccessible();
  const picture = `${name}/${route.replaceAll('/', '-') || 'home'}`;
  await setTheme(page, 'dark');
  await app.screenshot(`${picture}-dark`);
  await setTheme(page, 'light');
  for (const zoom of [1, 2]) {
    await app.resize(900, 600, zoom);
    await expectNoOverflow(page);
    await app.screenshot(`${picture}-${zoom === 1 ? 'small' : 'zoom'}`);
  }
}

test.describe.configure({ timeout: 900_000 });

test('every screen of a new installation passes axe, and fits 900 by 600 and 200% zoom', async ({ launch }) => {
  const app = await launch();
  const all = [...routes({ rules: 'tabletop', 'rule-sheet': 'zilch' }), 'dice/sets', 'dice/best', 'dice/badges'];
  expect(all.length).toBeGreaterThan(15);
  for (const route of all) await test.step(route, () => inspect(app, 'new', route));
});

test('so does every screen with years of history, twelve players and long names', async ({ launch }) => {
  const app = await launch();
  const totals = Array.from({ length: 41 }, (_, turn) => ((turn * 7) % 11) * 100);
  const seats = TWELVE.map((name) => ({ name }));
  const [crowded] = simulated(app, 1, Array(12).fill('novice')) as { log: object[] }[];
  addMatches(app, [
    ...simulated(app, 1500),
    ...family(),
    byTotals('evening', TWELVE, totals, 2),
    { ...crowded, id: 'series-0-league-1', seats },
    { ...crowded, id: 'crowded', seats },
    { ...crowded, id: 'halfway', seats, log: crowded!.log.slice(0, 151) },
  ]);
  const ids = {
    ...{ match: 'halfway', replay: 'crowded', review: 'crowded', retry: 'crowded' },
    ...{ series: 'series-0-league-1', score: 'evening', scoreboard: 'evening', 'score-sheet': 'evening' },
  };
  const withData = routes(ids).filter(
    (route) => !/^(rules|compare|lesson|dice|advisor|help|settings|import)/.test(route),
  );
  for (const route of withData) await test.step(route, () => inspect(app, 'crowded', route));
});
