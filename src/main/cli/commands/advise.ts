import type { Command } from 'commander';
import type { Face } from '../../../shared/model/dice';
import { MAX_SEATS, type Choice } from '../../../shared/model/match';
import { orRefuse, Refusal } from '../../../shared/model/result';
import { formatChance, formatPoints } from '../../../shared/text/words';
import { advisedOrder } from '../../analysis/coach/hint';
import { turnStartAt } from '../../analysis/coach/typedStanding';
import { typedThrow, typedTurn } from '../../analysis/coach/typedTurn';
import { chancesIn, type Judge } from '../../analysis/judge/judge';
import { judgeWith } from '../../analysis/judge/judgeFor';
import { setupFrom } from '../../analysis/solver/exactJudge';
import { placesOf } from '../../game/dice/hand';
import { apply } from '../../game/match/apply';
import { seatToPlay, type MatchState } from '../../game/match/state';
import { facesOf, tallyOf } from '../../game/scoring/tally';
import { offerOf } from '../../game/turn/rules';
import { jsonOption, rulesOption, throwUnder, wholeNumber, type JsonFlag, type RulesFlag } from '../options';
import { columns, print } from '../output';
import { listOf, parseScores, type TypedScores } from '../scoreList';
import { diceOption, noCacheOption, setupOf, solveWithProgress, type SolvingFlags } from '../solving';

interface Flags extends JsonFlag, RulesFlag, SolvingFlags {
  scores: TypedScores;
  seat: number;
  farkles?: number[];
  turn?: number;
  throw?: string[];
}

interface AdvisedMove {
  keep: Face[];
  then: Choice['then'];
  win: number;
  points: number;
  /** What the turn ends with on average. Only for someone alone, whom it ranks the moves for. */
  meanPoints?: number;
  /** The kept dice's places in the set, from 1. Only where the dice are unlike, so that it matters. */
  dice?: number[];
}

const MOST_POINTS = 1e9;

export function adviseCommand(program: Command): void {
  program
    .command('advise')
    .description('rank the choices in a position')
    .addOption(rulesOption())
    .requiredOption('--scores <A,B>', 'in seat order', parseScores)
    .requiredOption('--seat <N>', 'the seat to play, from 1', wholeNumber(1, MAX_SEATS))
    .option('--turn <POINTS>', 'what was set aside before this throw', wholeNumber(0, MOST_POINTS))
    .option('--throw <THROW...>', 'the faces, such as 115346')
    .option('--farkles <A,B>', 'Farkles in a row so far, in seat order', listOf(wholeNumber(0, 8)))
    .addOption(diceOption())
    .addOption(noCacheOption())
    .addOption(jsonOption())
    .action(advise);
}

async function advise(flags: Flags): Promise<void> {
  if (flags.turn && !flags.throw) throw new Refusal('no-throw', '--turn needs the throw too: add --throw.');
  const { scores } = flags.scores;
  const start = turnStartAt(setupOf(flags.rules, scores.length, flags.dice), { ...flags, scores });
  const thrown = flags.throw && typedThrow(start, start.turn.hand, throwUnder(flags.rules, flags.throw.join()));
  const { state: before, impossible } = typedTurn(start, flags.turn ?? 0, thrown?.hand ?? start.turn.hand);
  const state = thrown ? orRefuse(apply(before, { type: 'throw', faces: thrown.faces })) : before;

  const rounded = before.turn.stake < (flags.turn ?? 0) && `It is judged as ${formatPoints(before.turn.stake)}.`;
  const warning = [flags.scores.warning, impossible, rounded].filter(Boolean).join(' ') || undefined;
  if (warning) console.error(`farkle-house: warning: ${warning}`);

  const solved = await solveWithProgress(setupFrom(start), flags.cache);
  const judge = judgeWith(flags.rules, solved.ok ? solved.value : null);
  const win = chancesIn(judge, state)[start.turn.seat] ?? 0;
  const choices = state.turn.thrown || !thrown ? movesOn(judge, state) : keepMadeFor(before, thrown.faces, win);
  print(flags, { exact: judge.exact, win, choices, warning }, () => [
    ...(scores.length === 1
      ? ['Alone, a move is worth the points that the turn ends with, on average.']
      : [
          `Seat ${flags.seat} wins ${formatChance(win, 2)}${judge.exact ? '' : ' (an estimate)'}.`,
          ...(solved.ok ? [] : [solved.error.message]),
        ]),
    ...(thrown && choices.length === 0 ? ['The throw scores nothing.'] : []),
    ...columns(choices.map(rowOf)),
  ]);
}

function movesOn(judge: Judge, state: MatchState): AdvisedMove[] {
  const { set } = seatToPlay(state);
  const alone = state.seats.length === 1;
  const unlike = new Set(placesOf(state.turn.hand).map((place) => set.dice[place]?.kind)).size > 1;
  return advisedOrder(judge, state).map(({ keep, then, value, dice }) => ({
    keep: facesOf(keep.tally),
    then,
    win: alone ? 1 : value,
    points: keep.points,
    meanPoints: alone ? value : undefined,
    dice: unlike ? dice.map((place) => place + 1) : undefined,
  }));
}

/** A throw that left no choice may still have had its keep made for the player. */
function keepMadeFor(before: MatchState, faces: readonly Face[], win: number): AdvisedMove[] {
  const [made] = offerOf(seatToPlay(before), before.turn, tallyOf(faces)).keeps;
  return made ? [{ keep: facesOf(made.tally), then: 'bank', win, points: made.points }] : [];
}

function rowOf({ keep, then, win, points, meanPoints, dice }: AdvisedMove): string[] {
  const which = dice && then === 'roll' ? ` (${dice.length === 1 ? 'die' : 'dice'} ${dice.join(', ')})` : '';
  return [
    `Keep ${keep.join(' ')}${which}`,
    formatPoints(points),
    then === 'roll' ? 'throw on' : 'bank',
    meanPoints === undefined ? formatChance(win, 2) : formatPoints(Math.round(meanPoints)),
  ];
}
