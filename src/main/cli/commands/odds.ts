import type { Command } from 'commander';
import { orRefuse } from '../../../shared/model/result';
import { counted, formatChance } from '../../../shared/text/words';
import { oddsOf, type Odds } from '../../analysis/turn/odds';
import { loadDiceSet } from '../../store/loadDiceSet';
import { jsonOption, rulesOption, type JsonFlag, type RulesFlag } from '../options';
import { columns, print } from '../output';

export function oddsCommand(program: Command): void {
  program
    .command('odds')
    .description('work out the mean turn and the chances of a Farkle')
    .addOption(rulesOption())
    .option('--dice <SET>', 'the path of a dice set')
    .addOption(jsonOption())
    .action((flags: JsonFlag & RulesFlag & { dice?: string }) => {
      const odds = oddsOf(flags.rules, flags.dice ? orRefuse(loadDiceSet(flags.dice, flags.rules)) : undefined);
      const farkles = Object.entries(odds.farkle).reverse();
      print(flags, odds, () => [
        meanTurnSentence(odds),
        '',
        'Chance of a Farkle',
        ...columns(farkles.map(([dice, chance]) => [counted(Number(dice), 'die', 'dice'), formatChance(chance, 2)])),
      ]);
    });
}

function meanTurnSentence({ meanTurn, exact }: Odds): string {
  if (meanTurn === null) return 'A turn can go on at no risk, so its mean has no bound.';
  if (meanTurn === 0) return 'These dice can never bank anything.';
  return `Mean turn: ${meanTurn.toFixed(2)} points${exact ? '' : ' (an estimate)'}`;
}
