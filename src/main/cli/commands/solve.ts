import type { Command } from 'commander';
import { MAX_SEATS } from '../../../shared/model/match';
import { orRefuse } from '../../../shared/model/result';
import type { FairStart } from '../../../shared/protocol/channels/perfectPlay';
import { formatChance, formatPoints, listed } from '../../../shared/text/words';
import { estimateJudge } from '../../analysis/estimate/estimateJudge';
import { soloGoalOf } from '../../analysis/solver/general/goal';
import { fairStartIn } from '../../analysis/solver/insights';
import { chancesAt, type Solution } from '../../analysis/solver/solution';
import { startMatch, type MatchState } from '../../game/match/state';
import { jsonOption, rulesOption, wholeNumber, type JsonFlag, type RulesFlag } from '../options';
import { print } from '../output';
import { badgeOption, diceOption, noCacheOption, setupOf, solveWithProgress, type SolvingFlags } from '../solving';

interface Flags extends JsonFlag, RulesFlag, SolvingFlags {
  players: number;
}

/** The keys of the JSON, and the same for people. */
type Answer = [json: object, lines: string[]];

export function solveCommand(program: Command): void {
  program
    .command('solve')
    .description('work out perfect play, and what it wins')
    .addOption(rulesOption())
    .option('--players <N>', 'how many play', wholeNumber(1, MAX_SEATS), 2)
    .addOption(diceOption())
    .addOption(badgeOption())
    .addOption(noCacheOption())
    .addOption(jsonOption())
    .action(solve);
}

async function solve(flags: Flags): Promise<void> {
  const setup = setupOf(flags.rules, flags.players, flags.dice, flags.badge);
  const start = orRefuse(startMatch(setup));
  const started = performance.now();
  const solved = await solveWithProgress(setup, flags.cache, true);
  const elapsed = (performance.now() - started) / 1000;
  if (!solved.ok) {
    const [[json, lines], reason] = [estimated(start), solved.error.message];
    return print(flags, { exact: false, ...json, seconds: elapsed, reason }, () => [...lines, reason]);
  }
  // A solution from the cache took only as long as reading it.
  const seconds = Math.min(solved.value.seconds, elapsed);
  const [json, lines] = (flags.players === 1 ? alone : flags.players === 2 ? duel : crowd)(solved.value);
  print(flags, { exact: true, ...json, seconds }, () => [...lines, `Solved in ${seconds.toFixed(2)} s.`]);
}

function estimated(start: MatchState): Answer {
  if (start.seats.length === 1)
    return [{ [soloGoalOf(start.profile) === 'total' ? 'meanTotal' : 'meanTurns']: null }, []];
  const wins = estimateJudge(start.profile).beforeThrow(start);
  const sentence =
    wins.length === 2
      ? `The first player wins about ${formatChance(wins[0]!, 1)} (an estimate).`
      : `In seat order, the players win about ${wins.map((chance) => formatChance(chance, 1)).join(', ')} (an estimate).`;
  return [{ firstPlayerWins: wins[0], wins }, [sentence]];
}

function alone(solution: Solution): Answer {
  const { profile, start } = solution.game;
  const toCome = chancesAt(solution, start)[0]!;
  if (soloGoalOf(profile) === 'turns') {
    return [{ meanTurns: -toCome }, [`With perfect play the match takes ${(-toCome).toFixed(4)} turns on average.`]];
  }
  const meanTotal = start.seats[0]!.score + toCome;
  const total = meanTotal.toLocaleString('en', { minimumFractionDigits: 2, maximumFractionDigits: 2 });
  return [{ meanTotal }, [`With perfect play the total is ${total} on average.`]];
}

function duel(solution: Solution): Answer {
  const wins = chancesAt(solution, solution.game.start);
  const { headStart } = fairStartIn(solution);
  return [
    { firstPlayerWins: wins[0], wins, fairestHeadStart: { ...headStart, seat: headStart.seat + 1 } },
    [
      `The first player wins ${formatChance(wins[0]!, 4)} with perfect play on both sides.`,
      headStartSentence(headStart),
    ],
  ];
}

function crowd(solution: Solution): Answer {
  const [{ exact, wins, headStarts }, { movement }] = [fairStartIn(solution), solution];
  const chances = wins.map((chance) => formatChance(chance, 4)).join(', ');
  const caveat = `This is not exact: some choices never settle, and move a chance by up to ${movement.toExponential(1)}.`;
  return [
    { exact, firstPlayerWins: wins[0], wins, movement, fairHeadStarts: headStarts },
    [
      `In seat order, the players win ${chances} when each plays for their own best chance.`,
      `The fairest head starts are ${listed(headStarts.map(formatPoints))}.`,
      ...(exact ? [] : [caveat]),
    ],
  ];
}

function headStartSentence({ seat, points, firstPlayerWins: chance }: FairStart['headStart']): string {
  if (points === 0) return 'No head start makes it fairer.';
  const player = seat === 0 ? 'first' : 'second';
  return `The fairest head start is ${formatPoints(points)} for the ${player} player: the first then wins ${formatChance(chance, 2)}.`;
}
