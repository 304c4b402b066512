import type { MatchView } from './view';

export const MAX_SHEET_BYTES = 1024 * 1024;

/** Players across the top, players down the side, or a row for each turn. */
export const LAYOUTS = ['across', 'down', 'turns'] as const;
export type SheetLayout = (typeof LAYOUTS)[number];

export const ENCODINGS = {
  'utf-8': 'Unicode (UTF-8)',
  'utf-16le': 'Unicode (UTF-16)',
  'windows-1252': 'Western European (Windows-1252)',
  'windows-1250': 'Central European (Windows-1250)',
  'windows-1251': 'Cyrillic (Windows-1251)',
  'windows-1253': 'Greek (Windows-1253)',
  'windows-1254': 'Turkish (Windows-1254)',
  'windows-1257': 'Baltic (Windows-1257)',
  macintosh: 'Western European (Mac)',
} as const;
export type Encoding = keyof typeof ENCODINGS;

/** `turns` is a player along the layout, and a round across it. */
export const MARKS = ['turns', 'total', 'ignored'] as const;

/** What the user says that a row or a column is. */
export interface Mark {
  /** As a spreadsheet calls it: "C" or "5". */
  line: string;
  as: (typeof MARKS)[number];
  /** The table of a workbook, from 0. Without it, every table. */
  table?: number;
}

/** What the user can put right. Whatever is left out is worked out from the sheet. */
export interface SheetChoices {
  /** A cell holds the running total, and not the turn's points. */
  totals?: boolean;
  layout?: SheetLayout;
  /** From 1. */
  game?: number;
  encoding?: Encoding;
  target?: number;
  marks?: readonly Mark[];
}

/** A score sheet as it was read, before it is saved. */
export interface SheetPreview {
  match: MatchView;
  headline: string;
  warnings: string[];
}

export interface ShownCell {
  text: string;
  role: 'name' | 'turn' | 'total' | 'label' | 'aside' | 'empty';
  /** Why it was set aside. */
  why?: string;
}

/** The table as it was written, with what each cell was taken for. */
export interface ShownTable {
  /** Its place in the workbook, from 0. */
  index: number;
  columns: string[];
  rows: { line: string; cells: ShownCell[] }[];
  /** Whether only its beginning is shown. */
  cut: boolean;
}

/** All that the preview shows. It has the table even where that makes no match. */
export interface SheetReport {
  table: ShownTable | null;
  /** Null where more than one fits. */
  layout: SheetLayout | null;
  /** Such as "Ann and Ben, from row 7". */
  games: string[];
  /** Null for a workbook or pasted text. */
  encoding: Encoding | null;
  /** The day that the sheet gives, like 2024-03-05. */
  day: string | null;
  /** The name of the rules, where the sheet gives it. */
  rules: string | null;
  /** What it was read as played to. */
  target: number;
  preview: SheetPreview | null;
  /** Why there is no match, or why it cannot be saved. A code that begins with `which-` is a question. */
  problem: { code: string; message: string } | null;
}

/** 0 is "A", and 26 is "AA". */
export function columnName(index: number): string {
  return (index < 26 ? '' : columnName(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}
