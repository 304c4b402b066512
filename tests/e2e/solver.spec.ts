import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './fixture';
import { cli, json } from './support/cli';

function save(folder: string, name: string, value: object) {
  writeFileSync(join(folder, name), JSON.stringify(value));
}

test('solve gives the exact chance, and caches it unless told not to', ({ folder }) => {
  const exact = { exact: true, firstPlayerWins: expect.closeTo(0.557117046, 7), seconds: expect.any(Number) };
  expect(json(folder, 'solve --rules tavern --no-cache')).toMatchObject(exact);
  expect(existsSync(join(folder, 'data/solutions'))).toBe(false);
  expect(json(folder, 'solve --rules tavern')).toMatchObject(exact);
  expect(readdirSync(join(folder, 'data/solutions'))).toHaveLength(1);
  expect(cli(folder, 'solve --rules tavern').stdout).toContain('The first player wins 55.7117%');
});

test('solve takes a set for each seat', ({ folder }) => {
  const [fair, favourable] = [{ weights: [1, 1, 1, 1, 1, 1] }, { weights: [6, 0, 1, 1, 6, 4] }];
  const rules = json(folder, 'check devils-tavern');
  save(folder, 'rules.json', { ...rules, end: { target: 2000 } });
  save(folder, 'fair.json', Array(6).fill(fair));
  save(folder, 'loaded.json', [...Array(3).fill(favourable), ...Array(3).fill(fair)]);
  const solved = json(folder, 'solve --rules rules.json --dice fair.json --dice loaded.json');
  expect(solved.firstPlayerWins).toBeCloseTo(0.258990613, 7);
  expect(cli(folder, 'solve --rules tavern --dice loaded.json').status).toBe(2);
});

test('out of reach, both commands give an estimate and say so', ({ folder }) => {
  save(folder, 'fine.json', { format: 1, name: 'Fine', scoring: { singles: { 1: 101 } } });
  const estimated = json(folder, 'solve --rules fine.json');
  expect(estimated).toMatchObject({ exact: false, firstPlayerWins: expect.closeTo(0.53, 1) });
  expect(cli(folder, 'solve --rules fine.json').stdout).toContain('steps of 1 make too many positions');
  expect(json(folder, 'advise --rules fine.json --scores 0,0 --seat 1').exact).toBe(false);
  expect(json(folder, 'advise --rules tavern --scores 0,0,0,0,0 --seat 3 --throw 152346').exact).toBe(false);
});

test('advise ranks every choice, at the start of a turn or within it', ({ folder }) => {
  const advise = (args: string) => json(folder, `advise --rules ${args}`);
  expect(advise('tavern --scores 1000,2000 --seat 2')).toEqual({
    exact: true,
    win: expect.closeTo(0.792131891, 7),
    choices: [],
  });

  const { win, choices } = advise('tavern --scores 3500,3000 --seat 1 --turn 350 --throw 1 5 2');
  expect(choices).toHaveLength(6);
  expect(choices[0]).toMatchObject({ keep: [1, 5], then: 'bank', win: 1 });
  expect(win).toBe(1);

  const farkled = advise('tavern --scores 1000,2000 --seat 1 --turn 300 --throw 234');
  expect(farkled).toEqual({ exact: true, win: expect.closeTo(1 - 0.792131891, 7), choices: [] });
});

test('advise knows a last turn, a play-off and a score off the unit', ({ folder }) => {
  const best = (args: string) => json(folder, `advise --rules tabletop ${args}`).choices[0];
  expect(best('--scores 10000,9925 --seat 2 --throw 123346')).toMatchObject({ keep: [1], then: 'bank', win: 1 });
  expect(best('--scores 10100,10050 --seat 2 --throw 123346')).toMatchObject({ keep: [1], then: 'bank', win: 1 });
  expect(best('--scores 10000,10000 --seat 1 --throw 123346')).toMatchObject({ keep: [1], then: 'roll' });
});

test('advise answers a position that no turn comes to, with a warning', ({ folder }) => {
  const { status, stdout, stderr } = cli(
    folder,
    'advise --rules tavern --scores 0,0 --seat 1 --turn 7 --throw 15 --json',
  );
  expect([status, stderr]).toEqual([0, expect.stringMatching(/warning: .*steps of 50/)]);
  expect(JSON.parse(stdout).choices).toHaveLength(6);
});

test('advise gives someone alone the coach’s move', ({ folder }) => {
  const { choices } = json(folder, 'advise --rules tavern --scores 0 --seat 1 --throw 123466');
  expect(choices).toMatchObject([{ then: 'roll' }, { then: 'bank', meanPoints: 100 }]);
});

test('advise refuses a position that cannot be', ({ folder }) => {
  for (const [args, message] of [
    ['--scores 0,0 --seat 3', 'no seat 3'],
    ['--scores 0,4000 --seat 1', 'no turn left'],
    ['--scores 0,x --seat 1', 'whole number'],
    ['--scores 0,-50 --seat 1', 'below 0'],
    ['--scores 0,0 --seat 1 --turn 300', 'add --throw'],
    ['--scores 0,0 --seat 1 --throw 11D346', "no Devil's Head"],
  ]) {
    const { status, stderr } = cli(folder, `advise --rules tavern ${args}`);
    expect([status, stderr]).toEqual([2, expect.stringContaining(message!)]);
  }
});
