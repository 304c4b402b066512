import fc from 'fast-check';
import { expect, test } from 'vitest';
import { i32 } from '../../../../src/main/analysis/solver/kernel/wasm';
import { floatsOf, WasmModule } from '../../../../src/main/analysis/solver/kernel/WasmModule';
import { defineClosing, pairIn } from '../../../../src/main/analysis/solver/tuned/pairCode';
import { MOST_RUNS } from '../../../../src/main/analysis/solver/tuned/Tangent';

/** A turn's chance, by what follows its Farkle. */
type Turn = (afterFarkle: number) => number;

function closed(turns: readonly Turn[], firstGuess: number) {
  const module = new WasmModule();
  const pair = pairIn(module, 'fine');
  let runs = 0;
  const play = module.borrow((seat) => {
    runs++;
    const { guess, chance } = pair.sides[seat]!;
    floatsOf(memory, chance).set(floatsOf(memory, guess).map(turns[seat]!));
  }, 1);
  defineClosing(module, pair, (seat) => play(i32.of(seat)));
  const memory = module.newMemory();
  const [first, second] = pair.sides.map(({ guess }) => floatsOf(memory, guess));
  second!.fill(firstGuess);
  module.start(memory)();
  const misses = [first![0]! - (1 - turns[1]!(second![0]!)), second![0]! - (1 - turns[0]!(first![0]!))];
  return { miss: Math.max(...misses.map(Math.abs)), runs };
}

const share = fc.integer({ min: 0, max: 990 }).map((thousandths) => thousandths / 1000);
/** Each way to play Farkles so often, and else wins so often. The best is played. */
const arbitraryTurn = fc.array(fc.tuple(share, share), { minLength: 1, maxLength: 6 }).map(
  (ways): Turn =>
    (worth) =>
      Math.max(...ways.map(([farkles, wins]) => farkles * worth + (1 - farkles) * wins)),
);

test('any two turns are closed into a circle, from any guess', () => {
  const property = fc.property(arbitraryTurn, arbitraryTurn, share, (first, second, guess) => {
    expect(closed([first, second], guess).miss).toBeLessThan(1e-6);
  });
  fc.assert(property, { seed: 15, numRuns: 200 });
});

test('lines that never settle are closed by halving', () => {
  // No line has a falling slope, so the guesses swing to and fro.
  const { miss, runs } = closed([(worth) => 1 - worth, (worth) => worth], 0.9);
  expect(runs).toBeGreaterThan(2 + MOST_RUNS);
  expect(miss).toBeLessThan(1e-9);
});
