import type { Command } from 'commander';
import { orRefuse } from '../../../shared/model/result';
import { formatChance, formatPoints } from '../../../shared/text/words';
import { estimateJudge } from '../../analysis/estimate/estimateJudge';
import { fairestHeadStart, firstPlayerWins, type HeadStart } from '../../analysis/solver/insights';
import { startMatch } from '../../game/match/state';
import { jsonOption, rulesOption, type JsonFlag, type RulesFlag } from '../options';
import { print } from '../output';
import { diceOption, noCacheOption, setupOf, solveWithProgress, type SolvingFlags } from '../solving';

export function solveCommand(program: Command): void {
  program
    .command('solve')
    .description('work out perfect play between two players')
    .addOption(rulesOption())
    .addOption(diceOption())
    .addOption(noCacheOption())
    .addOption(jsonOption())
    .action(async (flags: JsonFlag & RulesFlag & SolvingFlags) => {
      const setup = setupOf(flags.rules, 2, flags.dice);
      const start = orRefuse(startMatch(setup));
      const started = performance.now();
      const elapsed = (): number => (performance.now() - started) / 1000;
      const solved = await solveWithProgress(setup, flags.cache);

      if (!solved.ok) {
        const [chance = 0] = estimateJudge(flags.rules).beforeThrow(start);
        const reason = solved.error.message;
        return print(flags, { exact: false, firstPlayerWins: chance, seconds: elapsed(), reason }, () => [
          `The first player wins about ${formatChance(chance, 1)} (an estimate).`,
          reason,
        ]);
      }
      // A solution from the cache took only as long as reading it.
      const seconds = Math.min(solved.value.seconds, elapsed());
      const chance = firstPlayerWins(solved.value);
      const headStart = fairestHeadStart(solved.value);
      const fairest = { ...headStart, seat: headStart.seat + 1 };
      print(flags, { exact: true, firstPlayerWins: chance, seconds, fairestHeadStart: fairest }, () => [
        `The first player wins ${formatChance(chance, 4)} with perfect play on both sides.`,
        headStartSentence(headStart),
        `Solved in ${seconds.toFixed(2)} s.`,
      ]);
    });
}

function headStartSentence({ seat, points, firstPlayerWins: chance }: HeadStart): string {
  if (points === 0) return 'No head start makes it fairer.';
  const player = seat === 0 ? 'first' : 'second';
  return `The fairest head start is ${formatPoints(points)} for the ${player} player: the first then wins ${formatChance(chance, 2)}.`;
}
