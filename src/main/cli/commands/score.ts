import type { Command } from 'commander';
import { createInterface } from 'node:readline';
import { Refusal } from '../../../shared/model/result';
import { formatPoints } from '../../../shared/text/words';
import type { Keep } from '../../game/scoring/scoring';
import { facesOf } from '../../game/scoring/tally';
import { judgeLoneThrow } from '../../game/turn/loneThrow';
import { jsonOption, rulesOption, throwUnder, type JsonFlag, type RulesFlag } from '../options';
import { columns, print } from '../output';

type Flags = JsonFlag & RulesFlag;

export function scoreCommand(program: Command): void {
  program
    .command('score')
    .description('list the legal keeps of a throw')
    .argument('[THROW...]', 'such as 1 1 D 3 4 6, or 11D346; with none, one throw a line is read from standard input')
    .addOption(rulesOption())
    .addOption(jsonOption())
    .action(async (words: string[], flags: Flags) => {
      if (words.length > 0) score(words.join(' '), flags, inColumns);
      else await scoreEachLine(flags);
    });
}

async function scoreEachLine(flags: Flags): Promise<void> {
  let number = 0;
  try {
    for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
      number++;
      if (line.trim()) score(line, flags, onOneLine);
    }
  } catch (error) {
    process.stdin.destroy();
    throw error instanceof Refusal ? new Refusal(error.code, `Line ${number}: ${error.message}`) : error;
  }
}

function score(text: string, flags: Flags, forPeople: typeof inColumns): void {
  const { keeps, note } = judgeLoneThrow(flags.rules, throwUnder(flags.rules, text));
  const listed = keeps.map(({ tally, points }) => ({ dice: facesOf(tally), points }));
  const json = { best: keeps[0]?.points ?? 0, keeps: listed, ...(note && { note }) };
  print(flags, json, () => forPeople(keeps, note));
}

function inColumns(keeps: readonly Keep[], note: string | null): string[] {
  if (keeps.length === 0) return [note ?? 'Farkle'];
  const lines = columns(
    keeps.map(({ tally, points, combinations }) => [
      `Keep ${facesOf(tally).join(' ')}`,
      formatPoints(points),
      combinations.map(({ name }) => name).join(' + '),
    ]),
  );
  return note ? [...lines, note] : lines;
}

function onOneLine(keeps: readonly Keep[], note: string | null): string[] {
  const parts = keeps.map(({ tally, points }) => `${facesOf(tally).join(' ')} = ${formatPoints(points)}`);
  return [(note ? [...parts, note] : parts).join('; ') || 'Farkle'];
}
