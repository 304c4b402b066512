import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { setNote } from '../../../../src/main/store/history/edit';
import type { History } from '../../../../src/main/store/history/history';
import { exportHistory } from '../../../../src/main/store/history/transfer/exportHistory';
import { Splitter } from '../../../../src/main/store/history/transfer/splitter';
import { Refusal } from '../../../../src/shared/model/result';
import { arbitraryProfile, profileWith } from '../../support/profiles';
import { byTotals, matchOf, playedMatch, setupOf, START } from './matches';
import {
  append,
  everything,
  exported,
  freshFolder,
  freshHistory,
  idsOf,
  importInto,
  listed,
  refusalOf,
} from './support';

function smallHistory(): History {
  const history = freshHistory();
  history.createMany([
    playedMatch(1, setupOf(['Zoë', 'Ben'])),
    byTotals('second', ['Ben', 'Cat'], [350, 4000], START + 5000),
  ]);
  history.use((open) => setNote(open, 'second', 'A "note" with } and // and \\'));
  return history;
}

test('an export, imported into an empty folder, is the same history', () => {
  const history = smallHistory();
  const die = { name: 'Odd die', weights: [0.5, 1, 2, 3, 0, 6], head: 2 as const, colour: '#102030' };
  const profiles = fc.sample(arbitraryProfile(), { seed: 3, numRuns: 40 });
  history.createMany(
    profiles.map((profile, index) => {
      const dice = profile.loadedDice ? { dice: Array(profile.dice).fill(die), secret: index % 2 === 0 } : {};
      const seats = ['名前', { name: 'Bot', opponent: 'novice' as const, headStart: 0, ...dice }];
      return playedMatch(index + 2, setupOf(seats, { profile }), { steps: 150, startedAt: START + (index % 7) });
    }),
  );
  append(
    history,
    'second',
    { type: 'amend', reason: 'undo', from: 1, remove: 1, insert: [] },
    { type: 'join', name: 'Dev' },
  );

  const copy = freshHistory();
  expect(importInto(copy, exported(history))).toEqual({ imported: 42, skipped: 0 });
  expect(everything(copy)).toEqual(everything(history));
  const summaries = (of: History) =>
    listed(of).map((match) => ({ ...match, players: match.players.map((seat) => ({ ...seat, player: 0 })) }));
  expect(summaries(copy)).toEqual(summaries(history));
  expect(exported(copy)).toBe(exported(history));
});

test('matches that are already there are skipped, and an empty history is a valid export', () => {
  const copy = freshHistory();
  expect(importInto(copy, exported(copy))).toEqual({ imported: 0, skipped: 0 });
  copy.createMany([byTotals('second', ['Benny', 'Cat'], [350, 4000])]);
  expect(importInto(copy, exported(smallHistory()))).toEqual({ imported: 1, skipped: 1 });
  expect(copy.load('second').setup.seats).toEqual([{ name: 'Benny' }, { name: 'Cat' }]);
});

const pretty = (text: string) => JSON.stringify(JSON.parse(text), null, 2);

test.each<[string, (text: string) => string | Buffer]>([
  ['a byte-order mark and Windows line ends', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['big-endian UTF-16 with no mark', (text) => Buffer.from(text, 'utf16le').swap16()],
  ['Windows-1252', (text) => Buffer.from(text, 'latin1')],
  ['indentation', pretty],
  ['a time as other tools write it', (text) => text.replace('2025-01-01T00:00:05.000Z', '2025/01/01 01:00:05 +0100')],
  ['stray characters round a name', (text) => text.replace('"Cat"', '" Cat\\u0000"')],
  ['its keys in another order', (text) => JSON.stringify({ matches: [], ...JSON.parse(text) })],
  [
    'comments and trailing commas',
    (text) =>
      `// "mine {\n${pretty(text)
        .replaceAll('    }', '    /* ] */ }')
        .replace(/}\n {2}]/, '}, // }\n]')}`,
  ],
  [
    'capitals and quoted numbers',
    (text) =>
      text.replaceAll('"kind"', '"Kind"').replace('"points":4000', '"points":"4,000"').replace('"total"', '"Total"'),
  ],
])('an export with %s reads as the clean one does', (_, change) => {
  const [history, copy] = [smallHistory(), freshHistory()];
  importInto(copy, change(exported(history)));
  expect(everything(copy)).toEqual(everything(history));
});

test.each<[string, (text: string) => string, RegExp]>([
  ['cut short', (text) => text.slice(0, -40), /^file.json, line 6: the file ends before .* cut short/],
  ['empty', () => '', /^file.json, line 1: It is empty/],
  ['a profile', () => '{"format": 1, "name": "Ours"}', /^file.json is not a history export/],
  [
    'newer',
    (text) => text.replace('"format": 1', '"format": 3').replace('"kind"', '"sort"'),
    /line 3: format 3 needs a newer app/,
  ],
  ['something after the list', (text) => text.replace(/}\n$/, ',"extra": 1}'), /line 8: .*extra/],
  ['a stray value', (text) => text.replace('\n]', ',\n7]'), /line 7: a match in { } should come here/],
])('a file that is %s is refused with its cause, and changes nothing', (_, spoil, message) => {
  const copy = freshHistory();
  expect(refusalOf(() => importInto(copy, spoil(exported(smallHistory())))).message).toMatch(message);
  expect(idsOf(copy)).toEqual([]);
});

test.each<[string, (text: string) => string, RegExp]>([
  [
    'a move too many',
    (text) => text.replace('"points":350', '"points":5000'),
    /line 6, match 2: move 2 breaks the rules. The match is over/,
  ],
  [
    'an impossible face',
    (text) => text.replace(/"faces":\[\d/, '"faces":["D"'),
    /match 1: move 1 breaks the rules. Die 1 cannot show/,
  ],
  ['a misspelt key', (text) => text.replace('"seats"', '"seets"'), /line 5, match 1: .*seets.*seats/],
  [
    'an unknown move',
    (text) => text.replace('"type":"total"', '"type":"totel"'),
    /match 2: log\[0\].type must be .*Did you mean "total"/,
  ],
  ['a repeated key', (text) => text.replace('"points":350', '"points":350,"points":50'), /given twice/],
  ['a time with no zone', (text) => text.replace('05.000Z', '05'), /match 2: startedAt must be a time with its zone/],
])('a match with %s is listed with its cause, and the other is imported', (_, spoil, message) => {
  const copy = freshHistory();
  const { imported, refused } = importInto(copy, spoil(exported(smallHistory())));
  expect([imported, idsOf(copy).length, refused]).toEqual([
    1,
    1,
    { count: 1, causes: [expect.stringMatching(message)] },
  ]);
});

test('a file that is cut short after many batches of good matches still changes nothing', () => {
  const [history, copy] = [freshHistory(), freshHistory()];
  history.createMany(Array.from({ length: 700 }, (_, index) => byTotals(`m${index}`, ['Ann'], [index + 1])));
  expect(refusalOf(() => importInto(copy, exported(history).slice(0, -40))).code).toBe('cut-short');
  expect(idsOf(copy)).toEqual([]);
});

test('a match that was played further gains its later moves, and never loses any', () => {
  const [here, there] = [freshHistory(), freshHistory()];
  there.createMany([byTotals('a', ['Ann', 'Ben'], [300])]);
  const early = exported(there);
  importInto(here, early);
  append(there, 'a', { type: 'total', points: 4000 });
  expect(importInto(here, exported(there))).toEqual({ imported: 1, skipped: 0, extended: 1 });
  expect(importInto(here, early)).toEqual({ imported: 0, skipped: 1 });
  expect([everything(here), idsOf(here, { result: 'finished' })]).toEqual([everything(there), ['a']]);
});

test('two histories that play on and trade files keep every version of a match, and then have nothing to trade', () => {
  const steps = fc.array(fc.record({ side: fc.nat(1), points: fc.constantFrom(null, 50, 100) }), { maxLength: 8 });
  const logsOf = (history: History) => everything(history).map(({ log }) => JSON.stringify(log).slice(0, -1));
  fc.assert(
    fc.property(steps, (played) => {
      const sides = [freshHistory(), freshHistory()];
      const send = (from: number) => importInto(sides[1 - from]!, exported(sides[from]!)).imported;
      for (const side of sides) side.createMany([byTotals('a', ['Ann', 'Ben'], [300])]);
      for (const { side, points } of played) {
        if (points) append(sides[side]!, 'a', { type: 'total', points });
        else send(side);
      }
      const versions = sides.flatMap(logsOf);
      [0, 1].forEach(send);
      expect([0, 1].map(send)).toEqual([0, 0]);
      for (const kept of sides.map(logsOf)) {
        expect(versions.filter((version) => !kept.some((log) => log.startsWith(version)))).toEqual([]);
      }
    }),
    { seed: 5, numRuns: 12 },
  );
});

test('the matches are found wherever the text is cut', () => {
  const objects = fc.array(fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 2 })));
  fc.assert(
    fc.property(objects, fc.integer({ min: 1, max: 40 }), (matches, size) => {
      const texts = matches.map((match) => JSON.stringify(match));
      const file = `{"a": "[", /*/ [ */ "matches": [${texts.join(', // {\r\n')}]}`;
      const splitter = new Splitter('file');
      const pieces = [];
      for (let at = 0; at < file.length; at += size) pieces.push(...splitter.feed(file.slice(at, at + size)));
      expect(pieces).toEqual(texts.map((text, index) => ({ text, line: index + 1 })));
      expect(splitter.envelope).toBe('{"a": "[", /*/ [ */ "matches": []}');
    }),
    { seed: 4 },
  );
});

test('the CSV has a row for each turn, and names stay text', () => {
  const history = freshHistory();
  const profile = profileWith({
    name: '@home; "ours"',
    turn: { farklePenalty: { after: 1, points: 500, floor: -500 } },
    end: { target: 1000 },
  });
  const log = [
    { type: 'total', points: 0 },
    { type: 'throw', faces: [1, 1, 1, 2, 3, 4] },
    { type: 'keep', dice: [0, 1, 2], then: 'bank' },
  ] as const;
  const started = new Date(2025, 11, 31, 19, 30).getTime();
  history.createMany([matchOf('a', setupOf(['=SUM(A1)', 'Zoë, Jr'], { kind: 'real', profile }), [...log], started)]);
  const text = exported(history, 'turns.CSV');
  expect(text.split('\r\n')[0]).toBe(
    '\ufeffMatch,Started,Rules,Dice,Round,Seat,Player,Computer,Outcome,Points,Lost,Penalty,Score,Throws,Result,Member,Badge,Events',
  );
  const about = ['a', '2025-12-31 19:30:00', `'@home; "ours"`, 'real', '1'];
  expect(parse(text, { from: 2 })).toEqual([
    [...about, '1', "'=SUM(A1)", '', 'Farkle', '0', '0', '500', '-500', '', 'lost', '', '', ''],
    [...about, '2', 'Zoë, Jr', '', 'bank', '1000', '0', '0', '1000', '[1 1 1 2 3 4]', 'won', '', '', ''],
  ]);
  expect(refusalOf(() => importInto(history, text, 'turns.csv')).message).toMatch(/is a CSV file/);
});

test('an export that fails or is stopped leaves the earlier file as it was', () => {
  const [history, folder] = [smallHistory(), freshFolder()];
  const path = join(folder, 'history.json');
  writeFileSync(path, 'earlier');
  const stop = () => {
    throw new Refusal('cancelled', 'It was cancelled.');
  };
  expect(refusalOf(() => exportHistory(history, path, stop)).code).toBe('cancelled');
  expect(refusalOf(() => exportHistory(history, join(folder, 'history.txt'))).message).toMatch(/must end in .json/);
  expect(refusalOf(() => exportHistory(history, join(folder, 'no', 'a.json'))).message).toMatch(
    /folder does not exist/,
  );
  expect([readdirSync(folder), readFileSync(path, 'utf8')]).toEqual([['history.json'], 'earlier']);
});
