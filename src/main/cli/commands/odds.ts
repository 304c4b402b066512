import type { Command } from 'commander';
import type { MeanTurn } from '../../../shared/model/dice';
import { orRefuse } from '../../../shared/model/result';
import { counted, formatChance } from '../../../shared/text/words';
import { createRater } from '../../analysis/bestSix/rater';
import { oddsOf } from '../../analysis/turn/odds';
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
      const dice = flags.dice ? orRefuse(loadDiceSet(flags.dice, flags.rules)) : undefined;
      const plain = oddsOf(flags.rules, dice);
      // The rating of `best-dice` follows a turn further.
      const odds = dice && !plain.exact ? { ...createRater(flags.rules)(dice), farkle: plain.farkle } : plain;
      const farkles = Object.entries(odds.farkle).reverse();
      print(flags, odds, () => [
        meanTurnSentence(odds),
        '',
        'Chance of a Farkle',
        ...columns(farkles.map(([dice, chance]) => [counted(Number(dice), 'die', 'dice'), formatChance(chance, 2)])),
      ]);
    });
}

function meanTurnSentence(mean: MeanTurn): string {
  if (mean.meanTurn === null) return 'A turn can go on at no risk, so its mean has no bound.';
  return mean.meanTurn === 0 ? 'These dice can never bank anything.' : `Mean turn: ${meanTurnText(mean)} points`;
}

export function meanTurnText({ meanTurn, exact, atLeast }: MeanTurn): string {
  if (meanTurn === null) return 'no bound';
  return `${atLeast ? 'at least ' : exact ? '' : 'about '}${meanTurn.toFixed(2)}`;
}
