import type { Amendment, MatchEvent, TurnResult } from '../../../shared/model/match';
import { fail, ok, type Result } from '../../../shared/model/result';
import type { CorrectedTurn } from '../../../shared/model/scorer';
import { formatPoints, listed } from '../../../shared/text/words';
import { apply } from '../match/apply';
import { endsTurn, startOfTurn, type Moment, type Replay } from '../match/replay';
import { minimumOfTurn } from '../match/needs';
import { winnersOf, type MatchState } from '../match/state';
import { whyImpossible } from './possible';
import { spliceBetween } from './undo';
import { headlineOf, nameAt, namesAt, turnWords } from './words';

export interface Correction {
  amendment: Amendment;
  /** What the players should hear before it is made: all that changes beyond the scores. */
  warnings: string[];
}

const MOST_NAMED = 6;

/** Replaces one turn, by its place on the score sheet, and plays what followed again as far as it still fits. */
export function correctTurn(played: Replay, turn: number, corrected: CorrectedTurn): Result<Correction> {
  const { moments } = played;
  const end = moments.flatMap(({ after }, index) => (after.ended ? [index] : []))[turn];
  if (end === undefined) return fail('no-such-turn', `The score sheet has no turn ${turn + 1}.`);
  const start = startOfTurn(moments, end);

  const again = new CorrectedReplay(moments[start]?.before ?? played.start, played.state);
  const impossible = corrected.type === 'total' ? whyImpossible(again.state, corrected.points) : null;
  // The dice fell as they were entered, whatever the turn was worth: the total only takes the place of its last entry.
  for (const moment of moments.slice(start, end)) {
    if (corrected.type === 'total' || !isPlay(moment.event)) again.repeat(moment);
  }
  const entered = again.enter(corrected);
  if (!entered.ok) return entered;
  for (const moment of moments.slice(end + 1)) again.repeat(moment);

  const before = moments.map(({ event }) => event);
  const splice = spliceBetween(before, [...before.slice(0, start), ...again.events]);
  const warnings = [impossible, endingChange(played.state, again.state), ...again.warnings()];
  return ok({
    amendment: { type: 'amend', reason: 'correction', ...splice },
    warnings: warnings.filter((warning) => warning !== null),
  });
}

/** Whether the event belongs to a turn, rather than to the table. */
export function isPlay({ type }: MatchEvent): boolean {
  return type !== 'join' && type !== 'resign' && type !== 'help' && type !== 'adjust';
}

/** Old events, played on a match that has changed under them. A turn stays its player's, or it comes off the sheet. */
class CorrectedReplay {
  readonly events: MatchEvent[] = [];
  state: MatchState;
  private readonly old: MatchState;
  private readonly shortTurns: string[] = [];
  private readonly dropped: string[] = [];
  /** Whether the old turn in progress still has a place. */
  private fits: boolean | undefined;
  /** Old seats whose players could not join. */
  private readonly unseated: number[] = [];

  constructor(state: MatchState, old: MatchState) {
    this.state = state;
    this.old = old;
  }

  enter(event: MatchEvent): Result<MatchState> {
    const next = apply(this.state, event);
    if (next.ok) {
      this.state = next.value;
      this.events.push(event);
    }
    return next;
  }

  repeat(moment: Moment): void {
    const { event, before, after } = moment;
    if (event.type === 'join') {
      if (this.enter(event).ok) return;
      this.unseated.push(before.seats.length);
      this.dropped.push(`${event.name}'s joining`);
    } else if (event.type === 'resign' || event.type === 'help' || event.type === 'adjust') {
      const seat = this.seatNow(event.seat);
      const entered = this.enter(seat === event.seat ? event : { ...event, seat }).ok;
      const what = event.type === 'resign' ? 'leaving' : 'adjustment';
      if (!entered && event.type !== 'help') this.dropped.push(`${nameAt(before, event.seat)}'s ${what}`);
    } else {
      this.fits ??= this.state.stage !== 'over' && this.state.turn.seat === this.seatNow(before.turn.seat);
      if (!this.fits && after.ended) this.dropped.push(this.named(after.ended));
      // All that can be wrong with a turn of the right player is that it banks too little.
      if (this.fits && !this.enter(event).ok && after.ended) this.fallShort(after.ended);
    }
    if (endsTurn(moment)) this.fits = undefined;
  }

  warnings(): string[] {
    const dropped = [...this.dropped];
    if (this.fits === false) dropped.push(`${nameAt(this.old, this.old.turn.seat)}'s unfinished turn`);
    const others = dropped.length - MOST_NAMED;
    if (others > 1) dropped.splice(MOST_NAMED, others, `${formatPoints(others)} more`);
    const leaving = `${listed(dropped)} would no longer fit, and would come off the sheet.`;
    return dropped.length > 0 ? [...this.shortTurns, leaving] : this.shortTurns;
  }

  private fallShort(turn: TurnResult): void {
    const minimum = formatPoints(minimumOfTurn(this.state));
    this.shortTurns.push(`${this.named(turn)} would be under the ${minimum} needed, and would count as a Farkle.`);
    this.enter({ type: 'total', points: 0 });
  }

  private seatNow(seat: number): number {
    return this.unseated.includes(seat) ? -1 : seat - this.unseated.filter((gone) => gone < seat).length;
  }

  private named(turn: TurnResult): string {
    return `${nameAt(this.old, turn.seat)}'s ${turnWords(turn)} in round ${turn.round}`;
  }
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
