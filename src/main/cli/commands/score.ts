import type { Command } from 'commander';
import { createInterface } from 'node:readline';
import { Refusal } from '../../../shared/model/result';
import { formatPoints } from '../../../shared/text/words';
import { compileScoring, type Keep } from '../../game/scoring/scoring';
import { facesOf, tallyOf } from '../../game/scoring/tally';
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

function score(text: string, flags: Flags, forPeople: (keeps: readonly Keep[]) => string[]): void {
  const keeps = compileScoring(flags.rules).keepsOf(tallyOf(throwUnder(flags.rules, text)));
  const listed = keeps.map(({ tally, points }) => ({ dice: facesOf(tally), points }));
  print(flags, { best: keeps[0]?.points ?? 0, keeps: listed }, () => (keeps.length ? forPeople(keeps) : ['Farkle']));
}

function inColumns(keeps: readonly Keep[]): string[] {
  return columns(
    keeps.map(({ tally, points, combinations }) => [
      `Keep ${facesOf(tally).join(' ')}`,
      formatPoints(points),
      combinations.map(({ name }) => name).join(' + '),
    ]),
  );
}

function onOneLine(keeps: readonly Keep[]): string[] {
  return [keeps.map(({ tally, points }) => `${facesOf(tally).join(' ')} = ${formatPoints(points)}`).join('; ')];
}
