import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Job } from '../../../../src/main/analysis/solver/tuned/job';
import type { BatchVisitor } from '../../../../src/main/analysis/solver/tuned/route';
import { Strips } from '../../../../src/main/analysis/solver/tuned/Strips';
import { COUNTERS, Teamwork } from '../../../../src/main/analysis/solver/tuned/Teamwork';

const tables = fc.record({
  lengths: fc.tuple(fc.integer({ min: 1, max: 70 }), fc.integer({ min: 1, max: 70 })),
  rotates: fc.boolean(),
  bandHeight: fc.integer({ min: 2, max: 9 }),
  reach: fc.integer({ min: 0, max: 17 }),
  heldUpEvery: fc.integer({ min: 2, max: 40 }),
});

test('however far one thread gets while another is held up, each choice is solved once, after all that it reads', () => {
  let solvedByOthers = 0;
  fc.assert(
    fc.property(tables, ({ lengths: [first, other], rotates, bandHeight, reach, heldUpEvery }) => {
      const second = rotates ? first : other;
      const job = {
        table: { rungs: [Array(first), Array(second)], rotates },
        precision: 'fine',
        bandHeight,
        reach,
        counters: new Int32Array(new SharedArrayBuffer(4 * COUNTERS)),
        marks: new Int32Array(first + second),
      } as Job;
      // In a job that has ended, a thread returns where it would have waited.
      new Teamwork(job).end();

      for (const [sweep, lowest] of [first >> 1, 0].entries()) {
        const solved = new Set<number>();
        const keyOf = (a: number, b: number) => (rotates ? Math.max(a, b) * 100 + Math.min(a, b) : a * 100 + b);
        const isMissing = (a: number, b: number) =>
          a >= 0 && b >= 0 && a < first && b < second && !solved.has(keyOf(a, b));
        const solve: BatchVisitor = (choices, from, end, _sum, top) => {
          for (let at = from; at < end; at++) {
            const [a, b] = [choices[2 * at]!, choices[2 * at + 1]!];
            let isReady = isMissing(a, b) && !isMissing(a + 1, b) && !isMissing(a, b + 1);
            for (let rung = a - reach; rung <= top + 1 - (b - reach); rung++)
              isReady &&= !isMissing(rung, top + 1 - rung);
            if (!isReady) throw new Error(`${a} against ${b} came too soon, or twice`);
            solved.add(keyOf(a, b));
          }
        };
        const helper = new Strips(job, (...batch) => (solvedByOthers++, solve(...batch)));
        let batches = 0;
        const leader = new Strips(job, (...batch) => {
          if (++batches % heldUpEvery === 0) helper.sweep(sweep, lowest);
          solve(...batch);
        });
        expect(leader.sweep(sweep, lowest)).toBe(true);
        for (let a = 0; a < first; a++) {
          for (let b = Math.max(0, lowest - a); b < second; b++) if (isMissing(a, b)) throw new Error('left out');
        }
      }
    }),
    { seed: 15, numRuns: 40 },
  );
  expect(solvedByOthers).toBeGreaterThan(100);
});
