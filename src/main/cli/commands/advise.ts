import type { Command } from 'commander';
import type { Face } from '../../../shared/model/dice';
import { MAX_SEATS, type Choice } from '../../../shared/model/match';
import { orRefuse, Refusal } from '../../../shared/model/result';
import { formatChance, formatPoints } from '../../../shared/text/words';
import { estimateJudge } from '../../analysis/estimate/estimateJudge';
import { chancesIn, rankChoices, type Judge } from '../../analysis/judge/judge';
import { exactJudge, setupFrom } from '../../analysis/solver/exactJudge';
import { apply } from '../../game/match/apply';
import { placesOf } from '../../game/dice/hand';
import type { MatchState } from '../../game/match/state';
import { facesOf, tallyOf } from '../../game/scoring/tally';
import { jsonOption, rulesOption, throwUnder, wholeNumber, type JsonFlag, type RulesFlag } from '../options';
import { columns, print } from '../output';
import { diceOption, noCacheOption, setupOf, solveWithProgress, type SolvingFlags } from '../solving';
import { beforeTypedThrow, turnStartAt, type TypedPosition } from '../../analysis/coach/typedPosition';

interface Flags extends JsonFlag, RulesFlag, SolvingFlags, TypedPosition {
  turn?: number;
  throw?: string[];
}

interface Advice {
  keep: Face[];
  then: Choice['then'];
  win: number;
  points: number;
  /** The kept dice's places in the set, from 1. Only where the dice are unlike, so that it matters. */
  dice?: number[];
}

const MOST_POINTS = 1e9;

export function adviseCommand(program: Command): void {
  program
    .command('advise')
    .description('rank the choices in a position')
    .addOption(rulesOption())
    .requiredOption('--scores <A,B>', 'in seat order', listOf(wholeNumber(-MOST_POINTS, MOST_POINTS)))
    .requiredOption('--seat <N>', 'the seat to play, from 1', wholeNumber(1, MAX_SEATS))
    .option('--turn <POINTS>', 'what was set aside before this throw', wholeNumber(0, MOST_POINTS))
    .option('--throw <THROW...>', 'the faces, such as 115346')
    .option('--farkles <A,B>', 'Farkles in a row so far, in seat order', listOf(wholeNumber(0, 8)))
    .addOption(diceOption())
    .addOption(noCacheOption())
    .addOption(jsonOption())
    .action(async (flags: Flags) => {
      if (flags.turn && !flags.throw) throw new Refusal('no-throw', '--turn needs the throw too: add --throw.');
      const start = turnStartAt(setupOf(flags.rules, flags.scores.length, flags.dice), flags);
      const typed =
        flags.throw && beforeTypedThrow(start, flags.turn ?? 0, throwUnder(flags.rules, flags.throw.join()));
      const state = typed ? orRefuse(apply(typed.state, { type: 'throw', faces: typed.faces })) : start;

      const solved = await solveWithProgress(setupFrom(start), flags.cache);
      const judge = solved.ok ? exactJudge(solved.value) : estimateJudge(flags.rules);
      const win = chancesIn(judge, state)[start.turn.seat] ?? 0;
      const choices = typed?.state.turn.memory.bonus ? bonusKeep(start, typed.faces, win) : adviceOn(judge, state);
      print(flags, { exact: judge.exact, win, choices }, () => [
        `Seat ${flags.seat} wins ${formatChance(win, 2)}${judge.exact ? '' : ' (an estimate)'}.`,
        ...(solved.ok ? [] : [solved.error.message]),
        ...(typed && choices.length === 0 ? ['The throw scores nothing.'] : []),
        ...columns(choices.map(rowOf)),
      ]);
    });
}

function adviceOn(judge: Judge, state: MatchState): Advice[] {
  const { seats, turn } = state;
  const unlike = new Set(placesOf(turn.hand).map((place) => seats[turn.seat]?.set.dice[place]?.kind)).size > 1;
  return rankChoices(judge, state).map(({ keep, then, win, dice }) => ({
    keep: facesOf(keep.tally),
    then,
    win,
    points: keep.points,
    dice: unlike ? dice.map((place) => place + 1) : undefined,
  }));
}

/** A bonus throw leaves no choice: its best keep is banked. */
function bonusKeep({ scoring }: MatchState, faces: readonly Face[], win: number): Advice[] {
  const [best] = scoring.keepsOf(tallyOf(faces));
  return best ? [{ keep: facesOf(best.tally), then: 'bank', win, points: best.points }] : [];
}

function rowOf({ keep, then, win, points, dice }: Advice): string[] {
  const which = dice && then === 'roll' ? ` (${dice.length === 1 ? 'die' : 'dice'} ${dice.join(', ')})` : '';
  return [
    `Keep ${keep.join(' ')}${which}`,
    formatPoints(points),
    then === 'roll' ? 'throw on' : 'bank',
    formatChance(win, 2),
  ];
}

function listOf(parse: (text: string) => number): (text: string) => number[] {
  return (text) => text.split(',').map(parse);
}
