import type { PlayerReview, Review, Slip, TurningPoint } from '../../../shared/model/review';
import { choicesOf } from '../../game/match/choices';
import { narrate } from '../../game/view/narrate';
import { isUnseen } from '../../game/realDice/events';
import { turnsOf, type Moment, type Replay } from '../../game/match/replay';
import type { Judge } from '../judge/judge';
import { gradeOf, lossOf, slipOf } from './grading';
import { verdictOf } from './verdict';
import { chanceYardstick, pointsYardstick, type Yardstick } from './yardstick';

const TURNING_POINTS = 5;
const LEAST_TURNING_POINT = 0.05;

/** Splits every change in the chance of winning into the luck of a throw or the error of a decision. */
export function reviewMatch(played: Replay, judge: Judge): Review {
  const { start, moments, state } = played;
  const yardstick = state.seats.length === 1 ? pointsYardstick(start) : chanceYardstick(judge);
  const values = [start, ...moments.map(({ after }) => after)].map((each) => yardstick.valuesIn(each));
  const players = state.seats.map(({ setup: { name, opponent } }): PlayerReview => {
    return { name, computer: opponent !== undefined, luck: 0, errors: 0, conceded: 0, unseen: 0, decisions: 0 };
  });
  const leftOut = momentsLeftOut(played);
  const slips: Slip[] = [];
  const swings: Omit<TurningPoint, 'text'>[] = [];

  moments.forEach((moment, position) => {
    const { event, before, after } = moment;
    const seat = 'seat' in event ? event.seat : before.turn.seat;
    const player = players[seat];
    if (!player || event.type === 'join' || event.type === 'help') return;
    const [from, to] = [values[position]?.[seat] ?? 0, values[position + 1]?.[seat] ?? 0];
    swings.push({ position: position + 1, seat, change: to - from });

    if (event.type === 'resign') {
      const loss = lossOf(yardstick, from, to, after);
      player.errors += loss;
      player.conceded += loss;
    } else if (leftOut[position] || event.type === 'sit-out') {
      player.unseen += to - from;
    } else if (event.type === 'throw') {
      player.luck += to - from;
    } else {
      const loss = lossOf(yardstick, from, to, after);
      player.errors += loss;
      if (choicesOf(before).length > 1) player.decisions++;
      if (gradeOf(loss, yardstick)) slips.push(...slipOf(yardstick, moment, position));
    }
  });

  return {
    exact: yardstick.exact,
    unit: yardstick.unit,
    finished: state.stage === 'over',
    start: values[0]?.[0] ?? 0,
    result: values.at(-1)?.[0] ?? 0,
    players,
    verdict: verdictOf(players, yardstick.unit),
    values,
    slips,
    turningPoints: turningPointsOf(swings, moments, yardstick),
    turnsLeftOut: turnsOf(played).filter(({ byTotal }) => byTotal).length,
  };
}

/** For each moment, whether its turn was entered by total. That is only known at the turn's end. */
function momentsLeftOut({ moments, state }: Replay): boolean[] {
  let byTotal = isUnseen(state.turn);
  return moments
    .toReversed()
    .map(({ before, after }) => {
      if (after.ended) byTotal = after.ended.byTotal;
      else if (after.stage === 'over' || after.turn.seat !== before.turn.seat) byTotal = isUnseen(before.turn);
      return byTotal;
    })
    .reverse();
}

function turningPointsOf(
  swings: readonly Omit<TurningPoint, 'text'>[],
  moments: readonly Moment[],
  { whole }: Yardstick,
): TurningPoint[] {
  return swings
    .filter(({ change }) => Math.abs(change) >= LEAST_TURNING_POINT * whole)
    .sort((a, b) => Math.abs(b.change) - Math.abs(a.change))
    .slice(0, TURNING_POINTS)
    .sort((a, b) => a.position - b.position)
    .flatMap((swing) => {
      const moment = moments[swing.position - 1];
      return moment ? [{ ...swing, text: narrate(moment) }] : [];
    });
}
