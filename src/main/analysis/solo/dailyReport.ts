import type { DailyReport, DailyTurn } from '../../../shared/model/daily';
import type { MatchEvent, MatchRecord, MatchSetup } from '../../../shared/model/match';
import type { Day } from '../../../shared/model/occasion';
import { orRefuse } from '../../../shared/model/result';
import { formatChance, formatPoints } from '../../../shared/text/words';
import { choicesOf } from '../../game/match/choices';
import { playOn, replay, turnsOf, type Moment, type Replay } from '../../game/match/replay';
import { throwEvent } from '../opponents/simulate';
import { bestBy, forPoints } from '../turn/forPoints';
import { decisionOf, sameMove } from '../turn/legalMoves';
import { dailyThrower } from './dailyDice';

/** Less than this is rounding. */
const LEVEL = 1e-6;
/** A turn that gives away this many points on average is marked as badly played. */
const COSTLY = 50;

/** The daily rules carry nothing from turn to turn, so the most from each turn is the most from the game. */
function perfectGame(day: Day, setup: MatchSetup): Replay {
  let played = orRefuse(replay(setup, []));
  while (played.state.stage !== 'over') {
    let event: MatchEvent;
    if (played.state.turn.thrown) {
      const { moves, valueOf } = forPoints(played.state);
      event = decisionOf(bestBy(moves, valueOf));
    } else event = throwEvent(played.state, dailyThrower(day, played));
    played = orRefuse(playOn(played, [event]));
  }
  return played;
}

/** The mean points that a keep gave away, or null if there was no choice to make. */
function lossAt({ event, before }: Moment): number | null {
  if (event.type !== 'keep' || choicesOf(before).length < 2) return null;
  const { moves, valueOf } = forPoints(before);
  const made = sameMove(before, moves, event);
  return Math.max(...moves.map(valueOf)) - (made ? valueOf(made) : 0);
}

export function dailyReport(day: Day, { setup, log }: MatchRecord): DailyReport {
  const played = orRefuse(replay(setup, log));
  const own = turnsOf(played);
  const decisions = played.moments.flatMap((moment) => {
    const loss = lossAt(moment);
    return loss === null ? [] : { round: moment.before.round, loss: loss > LEVEL ? loss : 0 };
  });
  const turns = turnsOf(perfectGame(day, setup)).map(({ round, points }, index): DailyTurn => ({
    points: own[index]?.points ?? 0,
    perfect: points,
    givenAway: decisions.reduce((sum, decision) => sum + (decision.round === round ? decision.loss : 0), 0),
  }));
  const report = {
    day,
    rules: setup.profile.name,
    score: played.state.seats[0]?.score ?? 0,
    perfect: turns.reduce((sum, { perfect }) => sum + perfect, 0),
    turns,
    decisions: decisions.length,
    best: decisions.filter(({ loss }) => loss === 0).length,
    counts: !played.state.seats[0]?.helped,
  };
  return { ...report, shareText: shareText(report, own.length) };
}

function shareText(report: Omit<DailyReport, 'shareText'>, turnsPlayed: number): string {
  const { day, rules, score, perfect, turns, decisions, best, counts } = report;
  const squares = turns.map(({ givenAway }, index) =>
    index >= turnsPlayed ? '⬜' : givenAway === 0 ? '🟩' : givenAway < COSTLY ? '🟨' : '🟥',
  );
  return [
    `Farkle House, ${day}: ${rules}${counts ? '' : ' (not counted)'}`,
    `${formatPoints(score)} points. Perfect play made ${formatPoints(perfect)}.`,
    `${squares.join('')}${decisions > 0 ? ` ${formatChance(best / decisions)} accurate` : ''}`,
  ].join('\n');
}
