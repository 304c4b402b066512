// Its build for Node declares `require`, which the bundle does too.
import { unzipSync, zipSync } from 'fflate/browser';
import { readOds } from 'hucre/ods';
import { readXlsx } from 'hucre/xlsx';
import { Refusal } from '../../../shared/model/result';
import { badTable, tidyCell, type Table, type TableCell } from './table';

const MOST_UNPACKED_MIB = 16;
const MOST_CELLS = 300_000;

type Tab = Awaited<ReturnType<typeof readXlsx>>['sheets'][number];

/** The tabs of an .xlsx or .ods file. A formula gives the value that was saved with it, and a date gives 2024-03-05. */
export async function readWorkbook(bytes: Uint8Array): Promise<Table[]> {
  if (bytes[0] === 0xd0)
    throw badTable('This is an old .xls workbook, or one with a password. Save it as .xlsx or CSV.');
  try {
    const parts = unpack(bytes);
    const read = parts['content.xml'] ? readOds : parts['xl/workbook.xml'] ? readXlsx : null;
    // The library has no limit that can be set, so it only sees what has been unpacked within ours.
    const { sheets = [] } = (await read?.(zipSync(parts, { level: 0 }))) ?? {};
    if (sheets.length === 0) throw badTable('This file is not an .xlsx or .ods workbook. Save it as one, or as CSV.');
    return tablesOf(sheets);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw badTable('This workbook cannot be read: it is damaged, or far too large. Save its scores as CSV.');
  }
}

/** A part is never unpacked past the size that it declares, so the sum of those is a true limit. */
function unpack(bytes: Uint8Array): Record<string, Uint8Array> {
  let unpacked = 0;
  return unzipSync(bytes, {
    filter({ size, originalSize }) {
      if ((unpacked += Math.max(size, originalSize)) <= MOST_UNPACKED_MIB * 2 ** 20) return true;
      throw new Refusal('too-large', `This workbook is too large: the limit is ${MOST_UNPACKED_MIB} MiB unpacked.`);
    },
  });
}

function tablesOf(tabs: readonly Tab[]): Table[] {
  let count = 0;
  return tabs.map((tab) => {
    const cells: TableCell[] = [];
    tab.rows.forEach((values, row) =>
      values.forEach((value, column) => {
        // A formula that was saved with no value must not pass for an empty cell.
        const text = value === null ? (isUnsaved(tab, row, column) ? '#FORMULA' : '') : textOf(value);
        if (!text) return;
        if (++count > MOST_CELLS) throw new Refusal('too-large', 'This workbook has too many cells for a score sheet.');
        cells.push({ row, column, text });
      }),
    );
    return { name: tidyCell(tab.name), cells };
  });
}

/** One that can give empty text may well have done so. */
function isUnsaved({ cells }: Tab, row: number, column: number): boolean {
  const formula = cells?.get(`${row},${column}`)?.formula;
  return Boolean(formula) && !formula?.includes('""');
}

function textOf(value: string | number | boolean | Date): string {
  if (typeof value === 'object') return value.toJSON()?.slice(0, 10) ?? '';
  if (typeof value !== 'number') return tidyCell(String(value));
  // Without the dust that arithmetic leaves. A fourth decimal keeps 1.125 from reading as 1,125.
  return String(Number(value.toPrecision(12))).replace(/\.\d{3}$/, '$&0');
}
