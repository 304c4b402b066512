import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { Desktop } from '../../../src/main/host/caller';
import { shippedProfile } from '../../../src/main/store/shippedProfiles';
import { writeAtomically } from '../../../src/main/store/writeAtomically';
import { cancelled } from '../../../src/main/workers/jobs';
import { ORDINARY_DIE } from '../../../src/shared/model/dice';
import { orRefuse, type Result } from '../../../src/shared/model/result';
import type { FarkleApi } from '../../../src/shared/protocol/api';
import { freshHost } from './support';

const SAVERS: [string, string, (api: FarkleApi) => Promise<Result<unknown>>][] = [
  ['rules', 'json', (api) => api.profiles.exportText({ name: 'Mine', text: '{}' })],
  ['dice', 'json', (api) => api.dice.exportDice({ name: 'Mine', dice: Array(6).fill(ORDINARY_DIE) })],
  ['a screen', 'pdf', (api) => api.printing.savePdf({ name: 'Mine' })],
  ['the history', 'csv', (api) => api.history.export({ format: 'csv' })],
  [
    'a score sheet',
    'csv',
    async (api) => {
      const plan = { kind: 'real', profile: shippedProfile('tabletop'), seats: [{ name: 'Ann' }] } as const;
      return api.scorer.saveCsv({ id: orRefuse(await api.match.start(plan)).id });
    },
  ],
];

test.each(SAVERS)(
  'saving %s adds a missing ending, and replaces only a file chosen in full',
  async (_, ending, save) => {
    const { connect, folder } = freshHost();
    const out = join(folder, 'out');
    const choosing = (name: string | null) => {
      const desktop: Partial<Desktop> = {
        chooseSavePath: async () => name && join(out, name),
        screenAsPdf: async () => new Uint8Array([1]),
      };
      return connect({ desktop: desktop as Desktop });
    };
    mkdirSync(out);
    expect(orRefuse(await save(choosing(null)))).toBeFalsy();
    orRefuse(await save(choosing('night 1.5')));
    const name = `night 1.5.${ending}`;
    writeFileSync(join(out, name), 'precious');
    expect(await save(choosing('night 1.5'))).toMatchObject({ error: { code: 'exists' } });
    expect(readFileSync(join(out, name), 'utf8')).toBe('precious');
    orRefuse(await save(choosing(name)));
    expect(readFileSync(join(out, name), 'utf8')).not.toBe('precious');
    expect(readdirSync(out)).toEqual([name]);
  },
);

test('a write that is stopped half way leaves the old file, and nothing else', () => {
  const out = join(freshHost().folder, 'out');
  writeAtomically(join(out, 'a.csv'), 'old');
  const stopped = () =>
    writeAtomically(join(out, 'a.csv'), (write) => {
      write('new');
      throw cancelled();
    });
  expect(stopped).toThrow(cancelled());
  expect([readdirSync(out), readFileSync(join(out, 'a.csv'), 'utf8')]).toEqual([['a.csv'], 'old']);
});
