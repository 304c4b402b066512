import { InvalidArgumentError, type Command } from 'commander';
import { randomUUID } from 'node:crypto';
import { OPPONENT_IDS, type MatchEvent, type MatchSetup, type OpponentId } from '../../../shared/model/match';
import { OPPONENTS } from '../../../shared/model/opponents';
import { orRefuse } from '../../../shared/model/result';
import { counted, formatChance, formatPoints, listed } from '../../../shared/text/words';
import type { Judge } from '../../analysis/judge/judge';
import { judgeWith } from '../../analysis/judge/judgeFor';
import { opponentCalled } from '../../analysis/opponents';
import { seededRandom } from '../../analysis/opponents/seeded';
import { simulate } from '../../analysis/opponents/simulate';
import { replay } from '../../game/match/replay';
import { startMatch } from '../../game/match/state';
import { randomThrower } from '../../game/dice/throwing';
import { dataFolder } from '../../store/dataFolder';
import { openHistory, type PlayedMatch } from '../../store/history/history';
import { jsonOption, rulesOption, wholeNumber, type JsonFlag, type RulesFlag } from '../options';
import { columns, print, showProgress } from '../output';
import { solveWithProgress } from '../solving';

interface Flags extends JsonFlag, RulesFlag {
  players: OpponentId[];
  matches: number;
  seed: number;
  save?: boolean;
}

const BATCH = 500;

export function simulateCommand(program: Command): void {
  program
    .command('simulate')
    .description('let opponents play each other')
    .addOption(rulesOption())
    .requiredOption('--players <A,B>', `in seat order, from ${OPPONENT_IDS.join(', ')}`, parsePlayers)
    .option('--matches <N>', 'how many matches', wholeNumber(1, 1e9), 1000)
    .option('--seed <S>', 'the same seed gives the same matches', wholeNumber(-(2 ** 31), 2 ** 32 - 1), 1)
    .option('--save', 'add the matches to the history')
    .addOption(jsonOption())
    .action(async (flags: Flags) => {
      const { rules: profile, players, matches } = flags;
      const seats = players.map((opponent, seat) => ({ name: nameOfSeat(opponent, players.slice(0, seat)), opponent }));
      const setup: MatchSetup = { kind: 'virtual', profile, seats };
      const solved = players.includes('perfect') ? await solveWithProgress(setup) : undefined;
      const wins = play(setup, judgeWith(profile, solved?.ok ? solved.value : null), flags);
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

function play(setup: MatchSetup, judge: Judge, { players, matches, seed, save }: Flags): number[] {
  const start = orRefuse(startMatch(setup));
  const opponents = players.map((id) => opponentCalled(id, judge));
  const thrower = randomThrower(seededRandom(seed));
  const history = save ? openHistory(dataFolder()) : undefined;
  const toSave: PlayedMatch[] = [];
  const keep = (log: MatchEvent[]): void =>
    void toSave.push({
      record: { id: randomUUID(), startedAt: Date.now(), setup, log },
      played: orRefuse(replay(setup, log)),
    });

  let wins = setup.seats.map(() => 0);
  try {
    for (let played = 0; played < matches; played += BATCH) {
      showProgress('Playing', played / matches);
      const won = simulate(start, opponents, thrower, Math.min(BATCH, matches - played), history && keep);
      history?.createMany(toSave.splice(0));
      wins = wins.map((before, seat) => before + (won[seat] ?? 0));
    }
  } finally {
    showProgress('Playing', 1);
    history?.close();
  }
  return wins;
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
