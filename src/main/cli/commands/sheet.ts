import type { Command } from 'commander';
import { orRefuse, Refusal } from '../../../shared/model/result';
import { MAX_SHEET_BYTES } from '../../../shared/model/scorer';
import { formatPoints } from '../../../shared/text/words';
import { headlineOf, nameAt } from '../../game/realDice/words';
import { winnersOf } from '../../game/match/state';
import { readLimitedText } from '../../store/readLimited';
import { MOST_SAVED_ROWS, saveSheet } from '../../store/sheets';
import { jsonOption, rulesOption, type JsonFlag, type RulesFlag } from '../options';
import { columns, print } from '../output';
import { withHistory } from './history';

interface Flags extends JsonFlag, RulesFlag {
  totals?: boolean;
  save?: boolean;
}

export function sheetCommand(program: Command): void {
  program
    .command('sheet')
    .description('add up a score sheet saved as CSV')
    .argument('<FILE>', 'a column for each player, and a row for each round')
    .addOption(rulesOption())
    .option('--totals', "a cell holds the running total, and not the turn's points")
    .option('--save', 'add the match to the history')
    .addOption(jsonOption())
    .action(async (path: string, flags: Flags) => {
      const text = orRefuse(readLimitedText(path, MAX_SHEET_BYTES));
      const { readSheet } = await import('../../formats/sheet/read');
      const read = readSheet(text, flags.rules, {
        totals: flags.totals,
        mostRows: flags.save ? MOST_SAVED_ROWS : Infinity,
      });
      if (!read.ok) throw new Refusal(read.error.code, `${path}: ${read.error.message}`);
      const { played, warnings } = read.value;
      for (const warning of warnings) console.error(`farkle-house: warning: ${warning}`);
      const saved = flags.save ? await withHistory((history) => saveSheet(history, read.value, Date.now())) : undefined;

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
