import { Refusal } from '../../../../shared/model/result';

const MAX_MATCH_LENGTH = 16 * 2 ** 20;
const MAX_ENVELOPE_LENGTH = 256 * 1024;

/** The text of one match, and the line on which it begins. */
export interface Piece {
  text: string;
  line: number;
}

/**
 * Cuts an export into its matches as its text arrives, so that a file of any size is read in little memory.
 * It follows only strings, comments and brackets: the JSON reader judges each piece, and what is left around them.
 */
export class Splitter {
  /** The file with nothing in its list. */
  envelope = '';
  line = 1;
  readonly #name: string;
  /** The open brackets. Matches are the objects in a list that is a value of the top level. */
  #depth = 0;
  #inList = false;
  #within: 'code' | 'string' | 'escape' | 'line comment' | 'block comment' = 'code';
  #previous = '';
  #match: Piece | null = null;
  /** Where the list was emptied, and how many lines went with it. */
  #gap = { at: Infinity, lines: 0 };

  constructor(name: string) {
    this.#name = name;
  }

  get unfinished(): boolean {
    return this.#inList;
  }

  /** The line in the file of a place in the envelope. */
  lineInFile({ line, from }: { line: number; from: number }): number {
    return from >= this.#gap.at ? line + this.#gap.lines : line;
  }

  /** Returns the matches that this text completes. */
  feed(text: string): Piece[] {
    const pieces: Piece[] = [];
    let start = 0;
    for (let index = 0; index < text.length; index++) {
      const character = text.charAt(index);
      if (!this.#inList) this.envelope += character;
      if (!this.#isCode(character)) continue;
      if (character === '{' || character === '[') this.#depth++;
      else if (character === '}' || character === ']') this.#depth--;

      if (this.#match) {
        if (this.#depth > 2) continue;
        pieces.push({ text: this.#match.text + text.slice(start, index + 1), line: this.#match.line });
        this.#match = null;
      } else if (this.#inList) {
        this.#betweenMatches(character);
        start = index;
      } else if (character === '[' && this.#depth === 2) {
        this.#inList = true;
        this.#gap.at = this.envelope.length;
      }
    }
    if (this.#match && (this.#match.text += text.slice(start)).length > MAX_MATCH_LENGTH) {
      throw this.#refusal(this.#match.line, 'this match is over 16 MiB long, or a bracket in it is never closed.');
    }
    if (this.envelope.length > MAX_ENVELOPE_LENGTH) throw notAnExport(this.#name);
    return pieces;
  }

  #betweenMatches(character: string): void {
    if (character === '{') this.#match = { text: '', line: this.line };
    else if (character === ']') {
      this.#inList = false;
      this.envelope += character;
    } else if (!/[\s,/\u0085\u200b]/.test(character)) {
      const message = 'a match in { } should come here. A bracket is missing, or this is not a history export.';
      throw this.#refusal(this.line, message);
    }
  }

  /** Moves on by a character, and says whether it lies outside strings and comments. An opening quote does. */
  #isCode(character: string): boolean {
    const [previous, within] = [this.#previous, this.#within];
    const lineEnds = character === '\r' || character === '\n';
    this.#previous = character;
    if (lineEnds && (character === '\r' || previous !== '\r')) {
      this.line++;
      if (this.#inList) this.#gap.lines++;
    }
    if (within === 'string') {
      if (character === '\\') this.#within = 'escape';
      else if (character === '"' || lineEnds) this.#within = 'code';
    } else if (within === 'code') {
      if (character === '"') this.#within = 'string';
      else if (previous === '/' && (character === '/' || character === '*')) {
        this.#within = character === '/' ? 'line comment' : 'block comment';
        this.#previous = '';
        return false;
      }
    } else if (within === 'escape') this.#within = 'string';
    else if (within === 'line comment' ? lineEnds : previous === '*' && character === '/') {
      this.#within = 'code';
      if (!lineEnds) this.#previous = '';
    }
    return within === 'code';
  }

  #refusal(line: number, message: string): Refusal {
    return new Refusal('syntax', `${this.#name}, line ${line}: ${message}`);
  }
}

export function notAnExport(name: string): Refusal {
  return new Refusal(
    'not-an-export',
    `${name} is not a history export. Import a .json file made by "Export" in Farkle House.`,
  );
}
