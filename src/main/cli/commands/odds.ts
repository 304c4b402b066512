import type { Command } from 'commander';
import { usesOf } from '../../../shared/model/badge';
import type { MeanTurn } from '../../../shared/model/dice';
import { orRefuse } from '../../../shared/model/result';
import { counted, formatChance } from '../../../shared/text/words';
import { createRater } from '../../analysis/bestSix/rater';
import { longRunMeanTurn } from '../../analysis/turn/longRun';
import { ifScoring, meanTurnOf, oddsOf } from '../../analysis/turn/odds';
import { compileDice } from '../../game/dice/dice';
import { loadDiceSet } from '../../store/loadDiceSet';
import { badgeUnder, jsonOption, oneBadgeOption, rulesOption, type JsonFlag, type RulesFlag } from '../options';
import { columns, print } from '../output';

export function oddsCommand(program: Command): void {
  program
    .command('odds')
    .description('work out the mean turn and the chances of a Farkle')
    .addOption(rulesOption())
    .option('--dice <SET>', 'the path of a dice set')
    .addOption(oneBadgeOption())
    .addOption(jsonOption())
    .action((flags: JsonFlag & RulesFlag & { dice?: string; badge?: string }) => {
      const profile = flags.rules;
      const dice = flags.dice ? orRefuse(loadDiceSet(flags.dice, profile)) : undefined;
      const worn = badgeUnder(profile, flags.badge);
      const badge = ifScoring(worn);
      const plain = oddsOf(profile, dice, badge);
      // The rating of `best-dice` follows a turn further.
      const odds = dice && !plain.exact ? { ...createRater(profile, badge)(dice), farkle: plain.farkle } : plain;
      const longRun = longRunMeanTurn({ profile, set: compileDice(profile, dice), badge });
      const spending = usesOf(worn) > 0 ? oddsOf(profile, dice, worn) : null;
      const more = {
        longRunMeanTurn: longRun ?? odds.meanTurn,
        ...(spending && { spendingBadge: meanTurnOf(spending) }),
      };
      const farkles = Object.entries(odds.farkle).reverse();
      print(flags, { ...odds, ...more }, () => [
        meanTurnSentence(odds),
        ...(longRun === null
          ? []
          : [`Over a long game, less the penalties: ${meanTurnText({ ...plain, meanTurn: longRun })}`]),
        ...(spending ? [`In a turn that may spend every use of the badge: ${meanTurnText(spending)}`] : []),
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
