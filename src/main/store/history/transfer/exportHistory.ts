import { randomUUID } from 'node:crypto';
import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { extname } from 'node:path';
import type { ExportReport, Progress } from '../../../../shared/model/history';
import { Refusal } from '../../../../shared/model/result';
import { codeOf, explained } from '../failures';
import type { History } from '../history';
import { countMatches, keyPages } from '../keys';
import { loadMatch, type StoredMatch } from '../load';
import { CONTENT, EXPORT_FORMAT, toExported } from './format';
import { CSV_HEADER, turnRows } from './turnRows';

interface Layout {
  head: string;
  body: (match: StoredMatch, index: number) => string;
  tail: string;
}

const LAYOUTS: Record<string, Layout> = {
  '.json': {
    head: `{\n"content": "${CONTENT}",\n"format": ${EXPORT_FORMAT},\n"matches": [`,
    body: (match, index) => `${index ? ',' : ''}\n${JSON.stringify(toExported(match))}`,
    tail: '\n]\n}\n',
  },
  '.csv': { head: CSV_HEADER, body: turnRows, tail: '' },
};

/** The file takes its name only once it is whole, so a failure leaves an earlier export as it was. */
function writeWhole(path: string, fill: (write: (text: string) => void) => void): void {
  const draft = `${path}.${randomUUID().slice(0, 8)}.part`;
  try {
    const file = openSync(draft, 'wx');
    try {
      fill((text) => writeFileSync(file, text));
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    renameSync(draft, path);
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    throw codeOf(error).startsWith('SQLITE') ? error : explained(error, path);
  }
}

/** Writes the history as it stands at one moment, oldest match first. The name's ending picks JSON or CSV. */
export function exportHistory(history: History, path: string, progress?: Progress): ExportReport {
  const layout = LAYOUTS[extname(path).toLowerCase()];
  if (!layout) {
    throw new Refusal('bad-ending', `${path} must end in .json (everything) or .csv (a row for each turn).`);
  }
  let exported = 0;
  history.use((connection) =>
    connection.read(() => {
      const total = countMatches(connection, {});
      writeWhole(path, (write) => {
        write(layout.head);
        for (const keys of keyPages(connection, {})) {
          for (const key of keys) write(layout.body(loadMatch(connection, key), exported++));
          progress?.(exported / total);
        }
        write(layout.tail);
      });
    }),
  );
  return { exported };
}
