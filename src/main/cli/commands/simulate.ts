import { InvalidArgumentError, type Command } from 'commander';
import { setImmediate } from 'node:timers/promises';
import { OPPONENT_IDS, type MatchSetup, type OpponentId } from '../../../shared/model/match';
import { OPPONENTS } from '../../../shared/model/opponents';
import { messageOf, orRefuse, Refusal } from '../../../shared/model/result';
import { counted, formatChance, formatPoints, listed } from '../../../shared/text/words';
import type { Judge } from '../../analysis/judge/judge';
import { judgeWith } from '../../analysis/judge/judgeFor';
import { opponentCalled } from '../../analysis/opponents';
import { seededRandom } from '../../analysis/opponents/seeded';
import { simulate } from '../../analysis/opponents/simulate';
import { startMatch } from '../../game/match/state';
import { randomThrower } from '../../game/dice/throwing';
import { dataFolder } from '../../store/dataFolder';
import { openHistory } from '../../store/history/history';
import { jsonOption, rulesOption, wholeNumber, type JsonFlag, type RulesFlag } from '../options';
import { columns, print, showProgress } from '../output';
import { SimulationSaver } from '../saveSimulated';
import { badgeOption, diceOption, setupOf, solveWithProgress, type SolvingFlags } from '../solving';
import { withGentleStop } from '../stopping';

interface Flags extends JsonFlag, RulesFlag, Pick<SolvingFlags, 'dice' | 'badge'> {
  players: OpponentId[];
  matches: number;
  seed: number;
  save?: boolean;
}

/** Plays more matches, and adds their wins to the tally. */
type Play = (count: number, onMatch?: Parameters<typeof simulate>[4]) => void;

const BETWEEN_REPORTS = 500;

export function simulateCommand(program: Command): void {
  program
    .command('simulate')
    .description('let opponents play each other')
    .addOption(rulesOption())
    .requiredOption('--players <A,B>', `in seat order, from ${OPPONENT_IDS.join(', ')}`, parsePlayers)
    .option('--matches <N>', 'how many matches', wholeNumber(1, 1e9), 1000)
    .option('--seed <S>', 'the same seed gives the same matches', wholeNumber(-(2 ** 31), 2 ** 32 - 1), 1)
    .addOption(diceOption())
    .addOption(badgeOption())
    .option('--save', 'add the matches to the history')
    .addOption(jsonOption())
    .action(async (flags: Flags) => {
      const { rules: profile, players } = flags;
      const table = setupOf(profile, players.length, flags.dice, flags.badge);
      const seats = players.map((opponent, seat) => ({
        ...table.seats[seat],
        name: nameOfSeat(opponent, players.slice(0, seat)),
        opponent,
      }));
      const setup: MatchSetup = { kind: 'virtual', profile, seats };
      const solved = players.includes('perfect') ? await solveWithProgress(setup) : undefined;
      const { matches, wins } = await playAll(setup, judgeWith(profile, solved?.ok ? solved.value : null), flags);
      print(flags, { matches, wins, exact: solved?.ok }, () => [
        `${counted(matches, 'match', 'matches')} of ${profile.name}${flags.save ? ', saved' : ''}`,
        ...columns(
          wins.map((won, seat) => [
            `${seats[seat]?.name} (${players[seat]})`,
            formatPoints(won),
            formatChance(won / matches, 1),
          ]),
        ),
        ...(solved?.ok === false ? [`${solved.error.message} The perfect opponent played by an estimate.`] : []),
      ]);
    });
}

async function playAll(setup: MatchSetup, judge: Judge, flags: Flags): Promise<{ matches: number; wins: number[] }> {
  const start = orRefuse(startMatch(setup));
  const opponents = flags.players.map((id) => opponentCalled(id, judge));
  const thrower = randomThrower(seededRandom(flags.seed));
  const tally = { matches: 0, wins: setup.seats.map(() => 0) };
  const play: Play = (count, onMatch) => {
    const won = simulate(start, opponents, thrower, count, onMatch);
    tally.wins = tally.wins.map((before, seat) => before + (won[seat] ?? 0));
    tally.matches += count;
    if (tally.matches % BETWEEN_REPORTS === 0) showProgress('Playing', tally.matches / flags.matches);
  };
  try {
    if (flags.save) await playAndSave(setup, play, flags.matches);
    else while (tally.matches < flags.matches) play(Math.min(BETWEEN_REPORTS, flags.matches - tally.matches));
  } finally {
    showProgress('Playing', 1);
  }
  return tally;
}

/** However it ends, it says how many matches are now in the history. */
async function playAndSave(setup: MatchSetup, play: Play, matches: number): Promise<void> {
  const history = openHistory(dataFolder());
  const saver = new SimulationSaver(history, setup);
  const savedSoFar = (): string => `Saved ${formatPoints(saver.saved)} of ${counted(matches, 'match', 'matches')}.`;
  const stopped = new AbortController();
  async function playUntilStopped(): Promise<void> {
    for (let played = 0; played < matches && !stopped.signal.aborted; played++) {
      play(1, (log) => saver.add(log));
      // A signal is only heard while nothing else is running.
      await setImmediate();
    }
    saver.flush();
  }
  try {
    await withGentleStop(() => stopped.abort(), playUntilStopped);
  } catch (error) {
    const message = `${messageOf(error)} ${savedSoFar()}`;
    throw error instanceof Refusal ? new Refusal(error.code, message) : new Error(message, { cause: error });
  } finally {
    history.close();
  }
  if (!stopped.signal.aborted) return;
  showProgress('Playing', 1);
  console.error(`farkle-house: Stopped. ${savedSoFar()}`);
}

function parsePlayers(text: string): OpponentId[] {
  return text.split(',').map((word) => {
    const id = OPPONENT_IDS.find((known) => known === word.trim().toLowerCase());
    if (!id) throw new InvalidArgumentError(`"${word}" is not an opponent. There are ${listed(OPPONENT_IDS)}.`);
    return id;
  });
}

/** A second seat of one opponent gets a number, since the history takes one name for one player. */
function nameOfSeat(opponent: OpponentId, earlier: readonly OpponentId[]): string {
  const twins = earlier.filter((id) => id === opponent).length;
  return OPPONENTS[opponent].name + (twins > 0 ? ` ${twins + 1}` : '');
}
