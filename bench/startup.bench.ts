import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openHistory } from '../src/main/store/history/history';
import { fill } from './history/fill';
import { median, report } from './report';
import { startProbed, type Probed } from './startup/probed';

const RUNS = 9;
const MATCHES = 100_000;
/** Long enough for the first backup, and for the tidying of memory that follows any work. */
const SETTLE_MS = 30_000;
const IDLE_MS = 10_000;
/** A match against the computer, with the first throw on the table. */
const SIT_DOWN = `(async () => {
  const seats = [{ name: 'Ann' }, { name: 'Steady', opponent: 'steady' }];
  const profile = ${readFileSync('rules/tavern.json', 'utf8')};
  const { id, step } = (await farkle.match.start({ kind: 'virtual', profile, seats })).value;
  await farkle.match.play({ id, step, move: { type: 'throw' } });
  location.hash = '#/match/' + id;
  while (!document.querySelector('[data-place=table]')) await new Promise(requestAnimationFrame);
})()`;

const scratch = mkdtempSync(join(tmpdir(), 'farkle-house-'));
const startEmpty = () => startProbed('bench/startup/empty', join(scratch, 'empty'));
const startApp = () => startProbed('.', join(scratch, 'app'));
const startFull = () => startProbed('.', join(scratch, 'full'));

const history = openHistory(join(scratch, 'full'));
fill(history, MATCHES);
history.close();

async function startMs(start: () => Promise<Probed>): Promise<number> {
  const probed = await start();
  await probed.quit();
  return probed.startMs;
}

async function atRest(probed: Probed): Promise<{ megabytes: number; cpuPercent: number }> {
  await sleep(SETTLE_MS);
  const before = await probed.usage();
  await sleep(IDLE_MS);
  const { megabytes, cpuSeconds } = await probed.usage();
  return { megabytes, cpuPercent: (100_000 * (cpuSeconds - before.cpuSeconds)) / IDLE_MS };
}

const against = (value: number) => ({ name: 'empty window', value });

// By turns, so that a busy spell slows both alike.
const times = { empty: [] as number[], app: [] as number[], full: [] as number[] };
for (let run = 0; run < RUNS; run++) {
  times.empty.push(await startMs(startEmpty));
  times.app.push(await startMs(startApp));
  times.full.push(await startMs(startFull));
}
const goal = { atMost: 1.5 };
const baseline = against(median(times.empty));
report({ name: 'start-up', value: median(times.app), unit: 'ms', baseline, goal });
report({ name: 'start-up, with 100,000 matches', value: median(times.full), unit: 'ms', baseline, goal });

const emptyWindow = await startEmpty();
const empty = await atRest(emptyWindow);
await emptyWindow.quit();
report({ name: 'idle CPU, empty window', value: empty.cpuPercent, unit: '% of a core' });

const app = await startApp();
for (const [place, script] of Object.entries({ 'first screen': '0', 'at the table': SIT_DOWN })) {
  await app.usage(script);
  const { megabytes, cpuPercent } = await atRest(app);
  report({ name: `memory, ${place}`, value: megabytes, unit: 'MB', baseline: against(empty.megabytes), goal });
  report({ name: `idle CPU, ${place}`, value: cpuPercent, unit: '% of a core', goal: { atMost: 0.5 } });
}
await app.quit();
rmSync(scratch, { recursive: true, force: true });
