import { expect, test } from 'vitest';
import { ClickRun, KeyRun, RUN_GAP_MS } from '../../../../../src/renderer/ui/input/runs';

function secondKeys(...presses: [key: string, at: number][]): boolean[] {
  const run = new KeyRun();
  return presses.map(([key, at]) => run.continuesWith(key, at));
}

test('a run of taps lasts for as long as the tapping, and a pause ends it', () => {
  const times = [0, 300, 600, 900, 900 + RUN_GAP_MS];
  expect(secondKeys(...times.map((at): [string, number] => ['space', at]))).toEqual([false, true, true, true, false]);
});

test('fast play is no run: another key between, or a digit twice', () => {
  const keys = ['space', '1', 'space', 'enter', '0', '0', 'enter'];
  expect(secondKeys(...keys.map((key): [string, number] => [key, 0]))).not.toContain(true);
});

test.each([
  ['on the same button', { control: 'bank' }, true],
  ['on what took its place', { control: 'farkle' }, true],
  ['on a key that repeats, if that has just appeared', { control: 'add 1', repeats: true }, true],
  ['and a third', { control: 'farkle', count: 3 }, true],
  ['on the same key, if it repeats', { control: 'bank', repeats: true }, false],
  ['on a neighbour, as with a quick finger', { control: 'farkle', x: 110 }, false],
  ['after a pause', { control: 'farkle', count: 1 }, false],
])('a second click %s', (_, click, stray) => {
  const run = new ClickRun<string>();
  run.landed('bank', { left: 0, top: 0, right: 100, bottom: 40 });
  expect(run.isStray({ count: 2, x: 95, y: 20, repeats: false, ...click })).toBe(stray);
});
