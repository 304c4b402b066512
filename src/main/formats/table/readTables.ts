import type { Encoding } from '../../../shared/model/sheet';
import { readDelimited } from './delimited';
import { decodeTable } from './encoding';
import { badTable, isWorkbook, type Table } from './table';

/** Pasted text, the bytes of a text file, or the tabs of a workbook. */
export type Source = string | Uint8Array | Table[];

export interface Tables {
  tables: Table[];
  /** Null for a workbook or for pasted text. */
  encoding: Encoding | null;
  warnings: string[];
}

/** Opens a file if it is a workbook. Its library is loaded only then. */
export async function sourceOf(bytes: Uint8Array): Promise<Source> {
  return isWorkbook(bytes) ? (await import('./workbook')).readWorkbook(bytes) : bytes;
}

/** `isFigure` tells which separator makes sense of a text. */
export function readTables(source: Source, isFigure: (text: string) => boolean, chosen?: Encoding): Tables {
  if (Array.isArray(source)) return { tables: source, encoding: null, warnings: [] };
  if (typeof source === 'string') return { tables: [readDelimited(source, isFigure)], encoding: null, warnings: [] };
  if (isWorkbook(source)) throw badTable('This is a workbook. Save it as CSV.');
  const { text, encoding, warning } = decodeTable(source, chosen);
  return { tables: [readDelimited(text, isFigure)], encoding, warnings: warning ? [warning] : [] };
}
