import fc from 'fast-check';
import { expect, test } from 'vitest';
import { examineSheet } from '../../../../src/main/formats/sheet/read';
import { turnsOf } from '../../../../src/main/game/match/replay';
import { evenings, layOut, styles } from './styles';
import { tabletop } from './support';

const numRuns = 400 * Number(process.env.PROPERTY_RUNS ?? 1);

test('one match, laid out in any way, comes back whole or as a question', () => {
  let asked = 0;
  fc.assert(
    fc.property(evenings, styles, (evening, style) => {
      const text = layOut(evening, style);
      const { match } = examineSheet(text, tabletop);
      if (!match.ok && match.error.code.startsWith('which-')) return void asked++;
      const read = match.ok
        ? {
            names: match.value.setup.seats.map(({ name }) => name),
            turns: turnsOf(match.value.played).map(({ points }) => points),
          }
        : match.error.message;
      expect(read, text).toEqual(evening);
    }),
    { seed: 16, numRuns },
  );
  expect(asked).toBeLessThan(numRuns / 50);
});
