import type { Amendment } from '../../../shared/model/match';
import { fail, ok, type Result } from '../../../shared/model/result';
import type { CorrectedTurn, Question } from '../../../shared/model/scorer';
import { startOfTurn, type Replay } from '../match/replay';
import { winnersOf } from '../match/standing';
import type { MatchState } from '../match/state';
import { CorrectedReplay, isPlay } from './CorrectedReplay';
import { questionAbout, totalEvent } from './details';
import { warningsAbout } from './possible';
import { spliceBetween } from './undo';
import { headlineOf, nameAt, namesAt } from './words';

export interface Correction {
  amendment: Amendment;
  /** What the players should hear before it is made: all that changes beyond the scores. */
  warnings: string[];
  /** What should be known first. */
  question: Question | null;
}

/** Replaces one turn, by its place on the score sheet, and plays what followed again as far as it still fits. */
export function correctTurn(played: Replay, turn: number, corrected: CorrectedTurn): Result<Correction> {
  const { moments } = played;
  const end = moments.flatMap(({ after }, index) => (after.ended ? [index] : []))[turn];
  if (end === undefined) return fail('no-such-turn', `The score sheet has no turn ${turn + 1}.`);
  const start = startOfTurn(moments, end);

  const again = new CorrectedReplay(moments[start]?.before ?? played.start, played.state);
  const doubtful = corrected.type === 'total' ? warningsAbout(again.state, corrected.points) : [];
  // The dice fell as they were entered, whatever the turn was worth: the total only takes the place of its last entry.
  for (const moment of moments.slice(start, end)) {
    if (corrected.type === 'total' || !isPlay(moment.event)) again.repeat(moment);
  }
  const { event: last, after } = moments[end]!;
  if (corrected.type === 'total' && 'badge' in last && last.badge) again.enter({ type: 'spend' });
  // A bank leaves the dice that it left before, and nobody took over a Farkle that was not known to be one.
  const left = after.ended?.outcome === 'bank' ? (after.turn.offer?.dice ?? null) : null;
  const told = corrected.type === 'total' && {
    ...(corrected.points > 0 ? { dice: left } : { lost: null }),
    ...corrected,
  };
  const question = told ? questionAbout(again.state, told) : null;
  const entered = again.replace(told ? totalEvent(again.state, told) : { type: 'sit-out' });
  if (!entered.ok) return entered;
  for (const moment of moments.slice(end + 1)) again.repeat(moment);

  const before = moments.map(({ event }) => event);
  const splice = spliceBetween(before, [...before.slice(0, start), ...again.events]);
  const warnings = [...doubtful, endingChange(played.state, again.state), ...again.warnings()];
  return ok({
    amendment: { type: 'amend', reason: 'correction', ...splice },
    warnings: warnings.filter((warning) => warning !== null),
    question,
  });
}

function endingChange(before: MatchState, after: MatchState): string | null {
  const playing = (state: MatchState): string => namesAt(state, state.contenders);
  const same = before.stage === after.stage && (after.stage === 'open' || playing(before) === playing(after));
  const sameLastRound = after.stage !== 'last-round' || before.waiting.length === after.waiting.length;
  if (same && sameLastRound) return null;

  const had = winnersOf(before).length > 0 ? `${playing(before)} had won. ` : '';
  if (after.stage === 'over') {
    return `${had}${had ? 'The result would change' : 'The match would be over'}: ${headlineOf(after)}.`;
  }
  const next = nameAt(after, after.turn.seat);
  const stage = {
    open: 'nobody would have reached the target',
    'last-round': `it would be the last round, with ${namesAt(after, [after.turn.seat, ...after.waiting])} to play`,
    'play-off': `${playing(after)} would be in a play-off`,
  }[after.stage];
  return `${had}The ${before.stage === 'over' ? 'match would reopen' : 'ending would change'}: ${stage}. ${next} would throw next.`;
}
