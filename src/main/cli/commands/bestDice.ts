import type { Command } from 'commander';
import { dieName, setSummary } from '../../../shared/model/dice';
import { ratingWarning, type Ranking } from '../../../shared/model/diceBox';
import { orRefuse } from '../../../shared/model/result';
import { counted, formatChance, formatPoints } from '../../../shared/text/words';
import { bestSets } from '../../analysis/bestSix';
import { ifScoring } from '../../analysis/turn/odds';
import { checkDiceAllowed } from '../../formats/diceSet';
import { loadDice } from '../../store/loadDiceSet';
import { badgeUnder, jsonOption, oneBadgeOption, rulesOption, type JsonFlag, type RulesFlag } from '../options';
import { columns, print, showProgress } from '../output';
import { meanTurnText } from './odds';

interface Flags extends JsonFlag, RulesFlag {
  own: string;
  everySet?: boolean;
  badge?: string;
}

export function bestDiceCommand(program: Command): void {
  program
    .command('best-dice')
    .description('find the best ten sets from the dice that you own')
    .addOption(rulesOption())
    .requiredOption('--own <SET>', 'the path of a list of every die owned; ordinary dice are always to hand')
    .option('--every-set', 'rate every set, however large the collection')
    .addOption(oneBadgeOption())
    .addOption(jsonOption())
    .action(async (flags: Flags) => {
      orRefuse(checkDiceAllowed(flags.rules));
      const badge = badgeUnder(flags.rules, flags.badge);
      const ranking = await bestSets(flags.rules, orRefuse(loadDice(flags.own)), {
        badge,
        ...(flags.everySet && { mostSets: Infinity }),
        onProgress: ({ rated, total, whole }) =>
          showProgress(`Rated ${counted(rated, 'set')}`, whole ? rated / total : 0),
      });
      showProgress('', 1);
      const { proved, rated, total } = ranking;
      const sets = ranking.sets.map((set) => ({ ...set, dice: set.dice.map(dieName) }));
      const idle = badge && !ifScoring(badge);
      const noEffect = idle ? [`${badge.name} does not change the scoring, so it plays no part in this ranking.`] : [];
      print(flags, { sets, proved, rated, total }, () => [...forPeople(ranking), ...noEffect]);
    });
}

function forPeople({ sets, rated, total, proved }: Ranking): string[] {
  const rows = sets.map(({ dice, farkle, ...mean }, rank) => [
    String(rank + 1),
    meanTurnText(mean),
    formatChance(farkle, 3),
    setSummary(dice),
  ]);
  const searched =
    rated === total
      ? `Rated ${counted(total, 'set')}, which is all that these dice make.`
      : `Rated ${formatPoints(rated)} of ${formatPoints(total)} sets; --every-set rates them all.`;
  const warning = sets[0] && ratingWarning(sets[0]);
  return [
    ...columns([['', 'Mean turn', 'Farkle', 'Dice'], ...rows]),
    '',
    proved ? searched : `Not proved best. ${searched}`,
    ...(warning ? [`The best set: ${warning}`] : []),
  ];
}
