import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './fixture';
import { cli, json } from './support/cli';

test('check fills in every default', ({ folder }) => {
  writeFileSync(join(folder, 'ours.json'), '{ "format": 1, "Name": "Ours", "end": { "target": "5,000", }, }');
  expect(json(folder, 'check ours.json')).toMatchObject({
    name: 'Ours',
    dice: 6,
    scoring: { singles: { 1: 100, 5: 50 }, moreOfAKind: 'double' },
    end: { target: 5000, mode: 'first-to-target', tie: 'shared' },
  });
  expect(cli(folder, 'check ours.json').stdout).toContain('Ours: First to 5,000');
});

test('score lists each keep, for a throw or for each line of standard input', ({ folder }) => {
  const keeps = [
    { dice: [1, 1, 'D'], points: 1000 },
    { dice: [1, 1], points: 200 },
    { dice: [1], points: 100 },
  ];
  expect(json(folder, 'score --rules devils-tavern 1 1 D 3 4 6')).toEqual({ best: 1000, keeps });
  const lines = cli(folder, 'score --rules devils-tavern --json', '\ufeff1,1,d,3,4,6\r\n\r\n223344\n').stdout;
  expect(
    lines
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual([
    { best: 1000, keeps },
    { best: 0, keeps: [] },
  ]);
  expect(cli(folder, 'score --rules tavern', '15\n23\n').stdout).toBe('1 5 = 150; 1 = 100; 5 = 50\nFarkle\n');
});

test('odds gives unrounded figures', ({ folder }) => {
  const { meanTurn, farkle } = json(folder, 'odds --rules tavern');
  expect(meanTurn).toBeCloseTo(564.43762, 5);
  expect(farkle[5]).toBeCloseTo(600 / 7776, 12);
});

test('odds takes a badge, and pays the penalty over a long game', ({ folder }) => {
  expect(json(folder, 'odds --rules zilch').longRunMeanTurn).toBeCloseTo(620.855, 3);
  expect(json(folder, 'odds --rules tavern-badges --badge emperor').meanTurn).toBeGreaterThan(700);
  expect(json(folder, 'odds --rules tavern-badges --badge gold-warlord')).toMatchObject({
    meanTurn: expect.closeTo(564.43762, 4),
    spendingBadge: { meanTurn: expect.closeTo(2 * 564.43762, 4) },
  });
});

test('simulate follows its seed, and saves on request', ({ folder }) => {
  const simulated = (rest: string) => json(folder, `simulate --rules tavern --players steady,steady ${rest}`);
  const first = simulated('--matches 600 --seed 7');
  expect(first.wins[0] + first.wins[1]).toBe(600);
  expect(simulated('--matches 600 --seed 7 --save')).toEqual(first);
  expect(simulated('--matches 600 --seed 8')).not.toEqual(first);
  expect(json(folder, 'history list')).toHaveLength(600);
});

test('every command has help', ({ folder }) => {
  for (const command of ['check', 'score', 'odds', 'simulate']) {
    expect(cli(folder, `${command} --help`)).toMatchObject({ status: 0, stdout: expect.stringContaining('--json') });
  }
});

test('a failure that is not bad input exits 1, with its cause', ({ folder }) => {
  mkdirSync(join(folder, 'data'));
  writeFileSync(join(folder, 'data/history.sqlite'), 'This is no database, though it has the name of one.');
  expect(cli(folder, 'history list')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^farkle-house: .*damaged.*\n$/),
  });
});

test('bad input exits 2 with its cause, and no stack trace', ({ folder }) => {
  writeFileSync(join(folder, 'typo.json'), '{ "format": 1, "name": "Typo",\n"dise": 5 }');
  const cases = {
    'check typo.json': /typo\.json, line 2.*dice/,
    'check missing.json': /no such file/,
    'score --rules tavern 127': /"7" is not a face/,
    'score --rules tavern 11D': /no Devil's Head/,
    'score --rules greed 111111': /played with 5/,
    'odds --json': /--rules/,
    'odds --rules tavern --badge emperor': /does not allow badges/,
    'simulate --rules tavern --players steady,bob': /"bob" is not an opponent/,
    'simulate --rules tavern --players steady --matches 1.5': /whole number/,
    deal: /unknown command/,
  };
  for (const [args, cause] of Object.entries(cases)) {
    const { status, stdout, stderr } = cli(folder, args);
    expect({ status, stdout }, args).toEqual({ status: 2, stdout: '' });
    expect(stderr).toMatch(cause);
    expect(stderr).not.toMatch(/\n\s+at /);
  }
});
