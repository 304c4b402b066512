import type { Face } from '../../../shared/model/dice';
import type { LogEntry } from '../../../shared/model/match';
import { logEntrySchema } from '../../formats/matchSchema';

// A stored log is a JSON list. Nearly all of it is throws and keeps, so those are short strings: "11D346" is a throw,
// "r01" keeps the dice at places 0 and 1 and throws on, and "b01" keeps them and banks. Other entries are objects.

const SHORT_ENTRY = /^([rb]\d*|[1-9D]+)$/;

function shortened(entry: LogEntry): LogEntry | string {
  if (entry.type === 'throw') return entry.faces.join('');
  if (entry.type === 'keep' && !entry.badge && entry.dice.every((die) => die < 10))
    return (entry.then === 'bank' ? 'b' : 'r') + entry.dice.join('');
  return entry;
}

function restored(entry: LogEntry | string): LogEntry {
  // Only an entry that an export could hold is let through, so that damage is found here and not by a later import.
  if (typeof entry !== 'string') return logEntrySchema.parse(entry);
  if (!SHORT_ENTRY.test(entry)) throw new SyntaxError(`"${entry}" is not a move.`);
  if (entry[0] === 'b' || entry[0] === 'r') {
    return { type: 'keep', dice: entry.slice(1).split('').map(Number), then: entry[0] === 'b' ? 'bank' : 'roll' };
  }
  return { type: 'throw', faces: entry.split('').map((face) => (face === 'D' ? face : Number(face)) as Face) };
}

export function makeLogText(entries: readonly LogEntry[]): string {
  return JSON.stringify(entries.map(shortened));
}

export function parseLogText(text: string): LogEntry[] {
  return (JSON.parse(text) as (LogEntry | string)[]).map(restored);
}
