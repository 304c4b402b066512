import type { PlayerReview, Review, Slip, TurningPoint } from '../../../shared/model/review';
import type { Decision, MatchEvent } from '../../../shared/model/match';
import { orRefuse } from '../../../shared/model/result';
import { apply } from '../../game/match/apply';
import { decisionsOf } from '../../game/match/choices';
import type { MatchState } from '../../game/match/state';
import { narrate } from '../../game/view/narrate';
import { isUnseen } from '../../game/realDice/events';
import { endsTurn, turnsOf, type Moment, type Replay } from '../../game/match/replay';
import type { Judge } from '../judge/judge';
import { gradeOf, lossOf, slipOf } from './grading';
import { verdictOf } from './verdict';
import { valuationOf, type Valuation } from './valuation';

const TURNING_POINTS = 5;
const LEAST_TURNING_POINT = 0.05;

/** Splits every change in the chance of winning into the luck of a throw or the error of a decision. */
export function reviewMatch(played: Replay, judge: Judge): Review {
  const { start, moments, state } = played;
  const valuation = valuationOf(judge, state.seats.length === 1 ? start : state);
  const values = [start, ...moments.map(({ after }) => after)].map((each) => valuation.valuesIn(each));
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

    const decided = (decision: Decision, then: MatchState, value: number): void => {
      const loss = lossOf(valuation, from, value, then);
      player.errors += loss;
      if (decisionsOf(before).length > 1) player.decisions++;
      if (gradeOf(loss, valuation)) slips.push(...slipOf(valuation, before, decision, position));
    };

    if (event.type === 'resign') {
      const loss = lossOf(valuation, from, to, after);
      player.errors += loss;
      player.conceded += loss;
    } else if (leftOut[position] || !(event.type === 'throw' || isDecision(event))) {
      player.unseen += to - from;
    } else if (event.type !== 'throw') {
      decided(event, after, to);
    } else if (before.turn.offer) {
      // With real dice, throwing the full set is how an offer is turned down.
      const afresh = orRefuse(apply(before, { type: 'decline' }));
      const value = valuation.valuesIn(afresh)[seat] ?? 0;
      decided({ type: 'decline' }, afresh, value);
      player.luck += to - value;
    } else {
      player.luck += to - from;
    }
  });

  return {
    exact: valuation.exact,
    unit: valuation.unit,
    finished: state.stage === 'over',
    start: values[0]?.[0] ?? 0,
    result: values.at(-1)?.[0] ?? 0,
    players,
    verdict: verdictOf(players, valuation.unit),
    values,
    slips,
    turningPoints: turningPointsOf(swings, moments, valuation),
    turnsLeftOut: turnsOf(played).filter(({ byTotal }) => byTotal).length,
  };
}

export function isDecision(event: MatchEvent): event is Decision {
  return ['keep', 'change', 'pass', 'take', 'decline'].includes(event.type);
}

/** For each moment, whether its turn was entered by total. That is only known at the turn's end. */
function momentsLeftOut({ moments, state }: Replay): boolean[] {
  let byTotal = isUnseen(state.turn);
  return moments
    .toReversed()
    .map((moment) => {
      if (endsTurn(moment)) byTotal = moment.after.ended?.byTotal ?? isUnseen(moment.before.turn);
      return byTotal;
    })
    .reverse();
}

function turningPointsOf(
  swings: readonly Omit<TurningPoint, 'text'>[],
  moments: readonly Moment[],
  { whole }: Valuation,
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
