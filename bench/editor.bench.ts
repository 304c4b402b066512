import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SHIPPED_IDS } from '../src/main/store/shippedProfiles';
import { App } from '../tests/e2e/support/app';
import { median, report } from './report';

const EDITS = 9;
/** As after a pause in typing, so that one edit's work does not run into the next. */
const PAUSE_MS = 150;

/** In the page: the time from the input event to the first new figures being in the document, and to the last. */
async function timeEdit(points: number): Promise<{ first: number; all: number }> {
  const field = document.querySelector<HTMLInputElement>('[data-key="scoring.triples.2"] input')!;
  const figures = document.querySelector('[data-consequences]')!;
  const arrived = (attribute: string, value: string) =>
    new Promise<number>((resolve) => {
      const observer = new MutationObserver(() => {
        if (figures.getAttribute(attribute) !== value) return;
        observer.disconnect();
        resolve(performance.now() - start);
      });
      observer.observe(figures, { attributeFilter: [attribute] });
    });
  const [first, all] = [arrived('data-first', 'true'), arrived('aria-busy', 'false')];
  const start = performance.now();
  field.value = String(points);
  field.dispatchEvent(new Event('input', { bubbles: true }));
  return { first: await first, all: await all };
}

delete process.env.ELECTRON_RUN_AS_NODE;
const scratch = mkdtempSync(join(tmpdir(), 'farkle-house-'));
const app = new App(scratch);
const page = await app.start();
try {
  for (const id of process.env.RULES?.split(',') ?? SHIPPED_IDS) {
    await app.go('rules');
    await page.getByRole('heading', { name: 'House rules' }).waitFor();
    await app.go(`rules/${id}`);
    await page.locator('[data-consequences][aria-busy="false"]').waitFor();
    const times: { first: number; all: number }[] = [];
    // Each edit makes rules that have not been seen, so no answer is remembered.
    for (let edit = 1; edit <= EDITS; edit++) {
      await page.waitForTimeout(PAUSE_MS);
      times.push(await page.evaluate(timeEdit, 200 + 50 * edit));
    }
    const [first, all] = [median(times.map((time) => time.first)), median(times.map((time) => time.all))];
    report({ name: `edit to first consequences, ${id}`, value: first, unit: 'ms', goal: { atMost: 100 } });
    report({ name: `edit to all consequences, ${id}`, value: all, unit: 'ms' });
  }
} finally {
  await app.quit();
  rmSync(scratch, { recursive: true, force: true });
}
