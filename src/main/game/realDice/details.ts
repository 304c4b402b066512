import type { MatchEvent } from '../../../shared/model/match';
import type { Question, TurnDetails } from '../../../shared/model/scorer';
import { counted, numberWord } from '../../../shared/text/words';
import { apply } from '../match/apply';
import { bareStanding } from '../match/standing';
import type { MatchState } from '../match/state';
import { nameAt } from './words';

// A total hides its dice. Whether a rule needs them is found by trying: a detail matters if it changes what follows.

type Total = Extract<MatchEvent, { type: 'total' }>;
export type ToldTotal = Omit<Total, keyof TurnDetails> & TurnDetails;

/** The event for a total, with no more of what was told than the rules need. */
export function totalEvent(state: MatchState, told: ToldTotal): Total {
  let total = known(told);
  for (const detail of ['dice', 'lost'] as const) {
    const without = known({ ...total, [detail]: null });
    if (detail in total && sequelOf(state, without) === sequelOf(state, total)) total = without;
  }
  return total;
}

/** The next thing to ask about a total, or null if nothing that is still open would matter. */
export function questionAbout(state: MatchState, told: ToldTotal): Question | null {
  const total = known(told);
  const { dice: most } = state.profile;
  const next = apply(state, total);
  if (!next.ok) return null;
  const taker = nameAt(next.value, next.value.turn.seat);
  const farkle = total.points === 0;

  if (farkle && told.lost === undefined && told.dice !== null) {
    const [little, more] = [0, state.turn.stake + 1].map((lost) => sequelOf(state, { dice: 1, ...total, lost }));
    if (little !== more) {
      const reason = `${taker} may take over a Farkle that lost something.`;
      return { detail: 'lost', title: 'What was at stake?', reason, answers: [], otherwise: 'Nothing, or not taken' };
    }
  }
  if (told.dice !== undefined) return null;

  const counts = Array.from({ length: most }, (_, index) => index + (farkle ? 1 : 0));
  const untold = sequelOf(state, total);
  const telling = counts.filter((dice) => ![untold, null].includes(sequelOf(state, { ...total, dice })));
  if (telling.length === 0) return null;
  if (farkle && telling.every((dice) => dice === most)) {
    const title = `Was it a Farkle of all ${numberWord(most)} dice?`;
    const answers = [{ value: most, label: `All ${numberWord(most)}` }];
    return { detail: 'dice', title, reason: 'That costs a penalty.', answers, otherwise: 'Fewer dice' };
  }
  return {
    detail: 'dice',
    title: farkle ? 'How many dice Farkled?' : 'How many dice were left?',
    reason: `${taker} may take them over.`,
    answers: telling.map((value) => ({ value, label: value === 0 ? 'None' : counted(value, 'die', 'dice') })),
    otherwise: `${taker} starts afresh`,
  };
}

function known({ dice, lost, ...total }: ToldTotal): Total {
  return { ...total, ...(typeof dice === 'number' && { dice }), ...(typeof lost === 'number' && { lost }) };
}

/** How the match would stand after the total, as text to compare. Null if the total is refused. */
function sequelOf(state: MatchState, total: Total): string | null {
  const next = apply(state, total);
  return next.ok ? JSON.stringify({ ...bareStanding(next.value), profile: null }) : null;
}
