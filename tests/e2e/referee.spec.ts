import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './fixture';
import { cli } from './support/cli';

function referee(folder: string, args: string, ...moves: string[]) {
  const { stdout } = cli(folder, `referee ${args} --json`, moves.join('\r\n'));
  return stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

test('the referee answers each move, refuses a wrong one, and starts anew', ({ folder }) => {
  writeFileSync(join(folder, 'ours.json'), JSON.stringify({ format: 2, name: 'Ours', turn: { piggyback: {} } }));
  const moves = ['throw 666123', 'keep ef bank', 'KEEP abcd bank', 'take', 'throw 11', 'keep ab bank', 'dance', 'new'];
  const lines = referee(folder, '--rules ours.json --target 900', ...moves);
  const start = { seat: 1, scores: [0, 0], stake: 0, dice: 6, moves: ['throw'] };
  expect(lines).toEqual([
    start,
    { seat: 1, scores: [0, 0], stake: 0, moves: expect.arrayContaining(['keep d roll', 'keep abcd bank']) },
    { error: expect.stringContaining('score') },
    { seat: 2, scores: [700, 0], stake: 0, dice: 6, moves: ['throw', 'take'] },
    { seat: 2, scores: [700, 0], stake: 700, dice: 2, moves: ['throw'] },
    expect.objectContaining({ stake: 700 }),
    { scores: [700, 900], winners: [2] },
    { error: expect.stringContaining('"dance" is not a move') },
    start,
  ]);
});

test('the referee takes badges, and its advice ranks every move', ({ folder }) => {
  writeFileSync(join(folder, 'badge.json'), '{ "name": "Again", "tier": "tin", "effect": "second-throw", "uses": 1 }');
  const args = '--rules tavern-badges --target 500 --badge badge.json --badge none --advise';
  const [, farkle, again] = referee(folder, args, 'throw 223346', 'rethrow abcdef');
  expect(farkle.advice.map(({ move }: { move: string }) => move)).toEqual(['rethrow abcdef', 'pass']);
  expect(again).toMatchObject({ dice: 6, advice: [{ move: 'throw', win: farkle.advice[0].win }] });
});
