import { InvalidArgumentError, Option, type Command } from 'commander';
import { orRefuse, Refusal } from '../../../shared/model/result';
import {
  ENCODINGS,
  LAYOUTS,
  MAX_SHEET_BYTES,
  type Encoding,
  type Mark,
  type SheetChoices,
} from '../../../shared/model/sheet';
import { formatPoints } from '../../../shared/text/words';
import { dayOf } from '../../formats/sheet/day';
import { headlineOf, nameAt } from '../../game/realDice/words';
import { winnersOf } from '../../game/match/standing';
import { readLimited } from '../../store/readLimited';
import { saveSheet } from '../../store/sheets';
import { jsonOption, rulesOption, wholeNumber, type JsonFlag, type RulesFlag } from '../options';
import { columns, print } from '../output';
import { withHistory } from './history';

interface Flags extends JsonFlag, RulesFlag, Omit<SheetChoices, 'marks'> {
  mark?: Mark[];
  date?: string;
  save?: boolean;
}

/** How each question is answered here. */
const ANSWERS: Record<string, string> = {
  'which-game': 'Choose one with --game N.',
  'which-layout': 'Say which with --layout across or --layout down.',
  'which-line': 'Or say what a row or column is, as in --mark 5=total, --mark C=player or --mark 2=ignored.',
};

const MARK_WORDS: Record<string, Mark['as']> = {
  player: 'turns',
  round: 'turns',
  total: 'total',
  ignored: 'ignored',
  ignore: 'ignored',
};

function parseMark(text: string, marks: Mark[] = []): Mark[] {
  const [, line, word = ''] = /^([a-z]{1,3}|[1-9]\d*)=([a-z]+)$/i.exec(text.trim()) ?? [];
  const as = Object.entries(MARK_WORDS).find(([known]) => known === word.toLowerCase())?.[1];
  if (line && as) return [...marks, { line, as }];
  throw new InvalidArgumentError('Give a column or a row, and player, round, total or ignored, as in C=total.');
}

function parseEncoding(text: string): Encoding {
  const plain = (name: string): string => name.toLowerCase().replace(/^(windows|cp)|[-_ ]|le$/g, '');
  const encoding = (Object.keys(ENCODINGS) as Encoding[]).find((known) => plain(known) === plain(text));
  if (!encoding) throw new InvalidArgumentError(`Give one of ${Object.keys(ENCODINGS).join(', ')}.`);
  return encoding;
}

function parseDay(text: string): string {
  const [, year, month, day] = /^(\d{4})-(\d\d?)-(\d\d?)$/.exec(text.trim()) ?? [];
  const parsed = dayOf(Number(year), Number(month), Number(day));
  if (!parsed) throw new InvalidArgumentError('Give a day after 1970, written like 2024-03-05.');
  return parsed;
}

export function sheetCommand(program: Command): void {
  program
    .command('sheet')
    .description('add up a score sheet')
    .argument('<FILE>', 'CSV, plain text, .xlsx or .ods')
    .addOption(rulesOption())
    .option('--totals', "a cell holds the running total, and not the turn's points")
    .option('--game <N>', 'which game, where the file has several', wholeNumber(1, 1e6))
    .addOption(
      new Option('--layout <WAY>', 'players across the top or down the side, or a row for each turn').choices(LAYOUTS),
    )
    .option('--mark <LINE=AS>', 'what a column or row is: player, round, total or ignored', parseMark)
    .option('--encoding <NAME>', 'of a text file, such as windows-1250', parseEncoding)
    .option('--date <DAY>', 'when it was played, like 2024-03-05', parseDay)
    .option('--save', 'add the match to the history')
    .addOption(jsonOption())
    .action(async (path: string, flags: Flags) => {
      const { sourceOf } = await import('../../formats/table/readTables');
      const source = await sourceOf(orRefuse(readLimited(path, MAX_SHEET_BYTES))).catch((error: unknown) => {
        throw error instanceof Refusal ? new Refusal(error.code, `${path}: ${error.message}`) : error;
      });
      const { examineSheet } = await import('../../formats/sheet/read');
      const { match, day: written, dayWarning } = examineSheet(source, flags.rules, { ...flags, marks: flags.mark });
      if (!match.ok) {
        const { code, message } = match.error;
        throw new Refusal(code, [`${path}: ${message}`, ANSWERS[code] ?? []].flat().join(' '));
      }
      const { played, warnings } = match.value;
      if (flags.save && dayWarning && !flags.date) warnings.push(`${dayWarning} Give it with --date.`);
      for (const warning of warnings) console.error(`farkle-house: warning: ${warning}`);
      const day = flags.date ?? written;
      const startedAt = day ? Date.parse(`${day}T12:00`) : Date.now();
      const saved = flags.save ? await withHistory((history) => saveSheet(history, match.value, startedAt)) : undefined;

      const { state } = played;
      const finished = state.stage === 'over';
      const next = finished ? null : nameAt(state, state.turn.seat);
      const winners = winnersOf(state);
      const players = state.seats.map(({ setup: { name }, score }, seat) => ({
        name,
        score,
        won: winners.includes(seat),
      }));
      print(flags, { finished, next, players, ...(warnings.length > 0 && { warnings }), ...saved }, () => [
        ...columns(players.map(({ name, score, won }) => [name, formatPoints(score), won ? 'won' : ''])),
        `${next === null ? '' : `${next} throws next. `}${headlineOf(state)}.`,
        ...(saved ? [saved.added ? 'Saved in the history.' : 'The history has this sheet already.'] : []),
      ]);
    });
}
