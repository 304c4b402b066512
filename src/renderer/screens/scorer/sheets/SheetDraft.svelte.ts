import { fail, ok, type Result } from '../../../../shared/model/result';
import { MAX_SHEET_BYTES, type Mark, type SheetChoices } from '../../../../shared/model/sheet';
import type { SheetSource } from '../../../../shared/protocol/channels/scorer';

interface SheetFile {
  name: string;
  base64: string;
}

export function tooLarge(name: string): Result<never> {
  return fail('too-large', `${name} is too large: the limit is 1 MiB.`);
}

export async function droppedFile(file: File): Promise<Result<SheetFile>> {
  if (file.size > MAX_SHEET_BYTES) return tooLarge(file.name);
  const bytes = await file.bytes().catch(() => null);
  return bytes ? ok({ name: file.name, base64: bytes.toBase64() }) : fail('unreadable', `${file.name} cannot be read.`);
}

/** A sheet on its way in, with what the user has put right. */
export class SheetDraft {
  text = $state('');
  /** It takes the place of `text`. */
  file = $state.raw<SheetFile>();
  /** Why the last file or paste was not taken. */
  refusal = $state<string>();
  choices = $state.raw<SheetChoices>({});
  /** Each stays unset for as long as the sheet is left to say. */
  day = $state<string>();
  rulesId = $state<string>();

  get source(): Omit<SheetSource, 'profile'> | undefined {
    if (this.file) return { ...this.choices, text: '', base64: this.file.base64 };
    return this.text.trim() ? { ...this.choices, text: this.text } : undefined;
  }

  /** What was put right in one sheet would spoil the next. */
  take(file: Result<SheetFile | undefined>): void {
    this.file = file.ok ? file.value : undefined;
    this.refusal = file.ok ? undefined : file.error.message;
    this.text = '';
    this.choices = { totals: this.choices.totals };
    this.day = undefined;
  }

  choose(changes: SheetChoices): void {
    this.choices = { ...this.choices, ...changes };
  }

  markOf(table: number, line: string): Mark['as'] | undefined {
    return this.choices.marks?.find((mark) => mark.table === table && mark.line === line)?.as;
  }

  mark(table: number, line: string, as: Mark['as'] | undefined): void {
    const others = (this.choices.marks ?? []).filter((mark) => mark.table !== table || mark.line !== line);
    this.choose({ marks: as ? [...others, { table, line, as }] : others });
  }
}
