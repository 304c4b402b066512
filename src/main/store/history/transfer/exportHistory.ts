import { existsSync } from 'node:fs';
import { dirname, extname } from 'node:path';
import type { DamagedMatch, ExportReport, Progress } from '../../../../shared/model/history';
import { Refusal } from '../../../../shared/model/result';
import { localSeparator, type Separator } from '../../../formats/table/separator';
import { writeAtomically } from '../../writeAtomically';
import type { Connection } from '../connection';
import type { History } from '../history';
import { countMatches, keyPages } from '../keys';
import { describeDamage } from '../repair';
import { soundMatch, type SoundMatch } from '../soundness';
import { allEntries } from '../solo/entries';
import { entriesText } from './entryRows';
import { CONTENT, exportFormatOf, toExported } from './format';
import { turnRows, turnRowsHeading } from './turnRows';

interface Layout {
  head: (connection: Connection) => string;
  body: (sound: SoundMatch, index: number) => string;
  tail: (connection: Connection) => string;
}

const layoutsWith = (separator: Separator): Record<string, Layout> => ({
  '.json': {
    head: (connection) => `{\n"content": "${CONTENT}",\n"format": ${exportFormatOf(connection)},\n"matches": [`,
    body: ({ match }, index) => `${index ? ',' : ''}\n${JSON.stringify(toExported(match))}`,
    tail: (connection) => `\n]${entriesText(allEntries(connection))}\n}\n`,
  },
  '.csv': { head: () => turnRowsHeading(separator), body: (sound) => turnRows(sound, separator), tail: () => '' },
});

/** Writes the sound matches as they stand at one moment, oldest first. The name's ending picks JSON or CSV. */
export function exportHistory(history: History, path: string, progress?: Progress): ExportReport {
  const layout = layoutsWith(localSeparator(process.env))[extname(path).toLowerCase()];
  if (!layout) {
    throw new Refusal('bad-ending', `${path} must end in .json (everything) or .csv (a row for each turn).`);
  }
  if (!existsSync(dirname(path))) {
    throw new Refusal('no-such-folder', `${path} cannot be written: its folder does not exist.`);
  }
  let exported = 0;
  const damaged: DamagedMatch[] = [];
  history.use((connection) =>
    connection.read(() => {
      const total = countMatches(connection, {});
      writeAtomically(path, (write) => {
        write(layout.head(connection));
        for (const keys of keyPages(connection, {})) {
          for (const key of keys) {
            const sound = soundMatch(connection, key, (why) =>
              damaged.push(describeDamage(connection, history.folder, key, why)),
            );
            if (sound) write(layout.body(sound, exported++));
          }
          progress?.((exported + damaged.length) / total);
        }
        write(layout.tail(connection));
      });
    }),
  );
  return { exported, ...(damaged.length > 0 && { damaged }) };
}
