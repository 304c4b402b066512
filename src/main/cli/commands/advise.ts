import { InvalidArgumentError, type Command } from 'commander';
import type { Face } from '../../../shared/model/dice';
import type { Hint } from '../../../shared/model/hint';
import { MAX_SEATS, type Choice } from '../../../shared/model/match';
import { MAX_DICE } from '../../../shared/model/profile';
import { orRefuse, Refusal } from '../../../shared/model/result';
import { formatChance, formatPoints } from '../../../shared/text/words';
import { advisedOrder, measureOf } from '../../analysis/coach/hint';
import { turnStartAt, type TypedStanding } from '../../analysis/coach/typedStanding';
import { typedThrow, typedTurn } from '../../analysis/coach/typedTurn';
import { rankByPoints } from '../../analysis/judge/alone';
import { chancesIn, type Judge } from '../../analysis/judge/judge';
import { judgeWith } from '../../analysis/judge/judgeFor';
import { setupFrom } from '../../analysis/solver/exactJudge';
import { decisionOf, sameMove } from '../../analysis/turn/legalMoves';
import { makeMove } from '../../formats/refereeMoves';
import { dieAt } from '../../game/dice/dice';
import { placesOf, type Hand } from '../../game/dice/hand';
import { parseThrow } from '../../game/dice/throwing';
import { apply } from '../../game/match/apply';
import { keepEvent, mustDecide, selectionsOf } from '../../game/match/choices';
import { seatToPlay } from '../../game/match/standing';
import type { MatchState } from '../../game/match/state';
import { facesOf, tallyOf } from '../../game/scoring/tally';
import { extraDieOf } from '../../game/turn/changes';
import { offerOf } from '../../game/turn/rules';
import { describeDecision } from '../../game/view/narrate';
import { jsonOption, rulesOption, throwUnder, wholeNumber, type JsonFlag, type RulesFlag } from '../options';
import { columns, print } from '../output';
import { listOf, parseScores, type TypedScores } from '../scoreList';
import { badgeOption, diceOption, noCacheOption, setupOf, solveWithProgress, type SolvingFlags } from '../solving';

interface Flags extends JsonFlag, RulesFlag, SolvingFlags, Omit<TypedStanding, 'scores'> {
  scores: TypedScores;
  turn?: number;
  throw?: string[];
}

interface AdvisedMove {
  /** In the referee's words. */
  move: string;
  /** Empty for a move that is no keep. */
  keep: Face[];
  then: Choice['then'];
  win: number;
  points: number;
  /** Only for someone alone: what this turn makes on average, if it is played on for points. */
  meanPoints?: number;
  /** Where their match is solved, what ranks the moves: the turns still to play, or with no target the final total. */
  meanTurns?: number;
  meanTotal?: number;
  /** The move's dice by their places in the set, from 1. Only where the dice are unlike, so that it matters. */
  dice?: number[];
  text: string;
}

const MOST_POINTS = 1e9;
const ALONE_BY: Partial<Record<Hint['measure'], string>> = {
  turns: 'the turns still to play, this one included',
  total: 'the final total',
  points: 'the points that the turn ends with',
};

export function adviseCommand(program: Command): void {
  const counts = listOf(wholeNumber(0, 100));
  program
    .command('advise')
    .description('rank the choices in a position')
    .addOption(rulesOption())
    .requiredOption('--scores <A,B>', 'in seat order', parseScores)
    .requiredOption('--seat <N>', 'the seat to play, from 1', wholeNumber(1, MAX_SEATS))
    .option('--turn <POINTS>', 'what was set aside before this throw', wholeNumber(0, MOST_POINTS))
    .option('--throw <THROW...>', 'the faces, such as 115346')
    .addOption(diceOption())
    .addOption(badgeOption())
    .option('--uses <A,B>', 'the uses left of each badge; all if left out', counts)
    .option('--farkles <A,B>', 'Farkles in a row so far, in seat order', counts)
    .option('--tries <A,B>', 'turns lost in a row on the barrel', counts)
    .option('--round <N>', 'where the rounds are counted', wholeNumber(1, MOST_POINTS))
    .option('--to-beat <POINTS>', 'the bank before, where a bank must beat it', wholeNumber(0, MOST_POINTS))
    .option('--offer <DICE,POINTS>', 'the dice and the stake that may be taken over', parseOffer)
    .addOption(noCacheOption())
    .addOption(jsonOption())
    .action(advise);
}

async function advise(flags: Flags): Promise<void> {
  if (flags.turn && !flags.throw) throw new Refusal('no-throw', '--turn needs the throw too: add --throw.');
  const { scores } = flags.scores;
  const start = turnStartAt(setupOf(flags.rules, scores.length, flags.dice, flags.badge), { ...flags, scores });
  const thrown = flags.throw && throwOf(start, flags.throw.join());
  const { state: before, impossible } = typedTurn(start, flags.turn ?? 0, thrown?.hand ?? start.turn.hand);
  const state = thrown ? orRefuse(apply(before, { type: 'throw', faces: thrown.faces })) : before;

  const rounded = before.turn.stake < (flags.turn ?? 0) && `It is judged as ${formatPoints(before.turn.stake)}.`;
  const warning = [flags.scores.warning, impossible, rounded].filter(Boolean).join(' ') || undefined;
  if (warning) console.error(`farkle-house: warning: ${warning}`);

  const solved = await solveWithProgress(setupFrom(start), flags.cache);
  const judge = judgeWith(flags.rules, solved.ok ? solved.value : null);
  const win = chancesIn(judge, state)[start.turn.seat] ?? 0;
  const choices = thrown && state.ended ? keepMadeFor(before, thrown.faces, win) : movesOn(judge, state);
  print(flags, { exact: judge.exact, win, choices, warning }, () => [
    ...(scores.length === 1
      ? [`Alone, a move is judged by the mean of ${ALONE_BY[measureOf(judge, start).measure]}.`]
      : [
          `Seat ${flags.seat} wins ${formatChance(win, 2)}${judge.exact ? '' : ' (an estimate)'}.`,
          ...(solved.ok ? [] : [solved.error.message]),
        ]),
    ...(thrown && choices.length === 0 ? [whyNoChoice(state)] : []),
    ...columns(choices.map(rowOf)),
  ]);
}

/** One face more than the set has is that of a badge's extra die, whose use is already off `--uses`. */
function throwOf(start: MatchState, text: string): { hand: Hand; faces: Face[] } {
  const seat = seatToPlay(start);
  const faces = orRefuse(parseThrow(text));
  const extra = faces.length > start.profile.dice ? extraDieOf(seat) : 0;
  return typedThrow(start, start.turn.hand | extra, extra ? faces : throwUnder(start.profile, text));
}

function movesOn(judge: Judge, state: MatchState): AdvisedMove[] {
  const alone = state.seats.length === 1;
  const { set } = seatToPlay(state);
  const { measure } = measureOf(judge, state);
  const byPoints = alone && mustDecide(state) ? rankByPoints(state) : [];
  const unlike = new Set(placesOf(state.turn.hand).map((place) => dieAt(set, place).kind)).size > 1;
  return advisedOrder(judge, state).map((move) => ({
    move: makeMove(state, decisionOf(move)),
    keep: facesOf(move.keep?.tally ?? 0),
    then: move.then,
    win: alone ? 1 : move.value,
    points: move.stake - state.turn.stake,
    meanPoints: sameMove(state, byPoints, decisionOf(move))?.value,
    meanTurns: measure === 'turns' ? -move.value : undefined,
    meanTotal: measure === 'total' ? move.value : undefined,
    dice: unlike ? move.dice.map((place) => place + 1) : undefined,
    text: describeDecision(state, decisionOf(move)),
  }));
}

/** A throw that left no choice may still have had its keep made for the player. */
function keepMadeFor(before: MatchState, faces: readonly Face[], win: number): AdvisedMove[] {
  const { keeps } = offerOf(seatToPlay(before), before.turn, tallyOf(faces));
  return selectionsOf(before.turn.hand, faces, keeps)
    .slice(0, 1)
    .map(({ keep: { tally, points }, kept }) => {
      const move = makeMove(before, keepEvent({ dice: placesOf(kept), then: 'bank' }));
      return {
        move,
        keep: facesOf(tally),
        then: 'bank',
        win,
        points,
        text: `Keep ${facesOf(tally).join(' ')} and bank`,
      };
    });
}

function whyNoChoice({ ended }: MatchState): string {
  if (!ended) return 'The throw is void.';
  return ended.special ? `The throw is ${ended.special}.` : 'The throw scores nothing.';
}

function rowOf({ text, then, win, meanPoints, meanTurns, meanTotal, dice = [] }: AdvisedMove): string[] {
  const which = dice.length > 0 && then === 'roll' ? ` (${dice.length === 1 ? 'die' : 'dice'} ${dice.join(', ')})` : '';
  const points = meanTotal ?? meanPoints;
  const worth = points === undefined ? formatChance(win, 2) : formatPoints(Math.round(points));
  return [text + which, meanTurns?.toFixed(3) ?? worth];
}

function parseOffer(text: string): TypedStanding['offer'] {
  const [, dice, stake] = /^([^,]+),(.+)$/.exec(text) ?? [];
  if (!dice || !stake) throw new InvalidArgumentError('Give the dice and the stake, such as 2,750.');
  return { dice: wholeNumber(1, MAX_DICE)(dice), stake: wholeNumber(1, MOST_POINTS)(stake) };
}
