import type { MatchEvent, TurnResult } from '../../../shared/model/match';
import type { Result } from '../../../shared/model/result';
import { formatPoints, listed } from '../../../shared/text/words';
import { apply } from '../match/apply';
import { minimumOfTurn } from '../match/needs';
import { endsTurn, type Moment } from '../match/replay';
import type { MatchState } from '../match/state';
import { totalEvent } from './details';
import { nameAt, turnWords } from './words';

const MOST_NAMED = 6;

/** Whether the event belongs to a turn, rather than to the table. */
export function isPlay({ type }: MatchEvent): boolean {
  return type !== 'join' && type !== 'resign' && type !== 'help' && type !== 'adjust';
}

/** How the old turn in progress is faring. */
interface OldTurn {
  /** Whether it still has a place. */
  fits: boolean;
  /** One of its events was refused, so that only its total can stand. */
  broken?: true;
  /** How it has ended this time. */
  ended?: TurnResult;
  /** How much higher the stake that it took over now is. */
  raise: number;
}

/** Old events, played on a match that has changed under them. A turn stays its player's, or it comes off the sheet. */
export class CorrectedReplay {
  readonly events: MatchEvent[] = [];
  state: MatchState;
  private readonly old: MatchState;
  private readonly changedTurns: string[] = [];
  private readonly dropped: string[] = [];
  private turn: OldTurn | undefined;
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
      if (next.value.ended) this.turn &&= { ...this.turn, ended: next.value.ended };
    }
    return next;
  }

  /** The corrected turn itself. */
  replace(event: MatchEvent): Result<MatchState> {
    this.turn = undefined;
    return this.enter(event);
  }

  repeat(moment: Moment): void {
    const { event, before } = moment;
    if (event.type === 'join') {
      if (this.enter(event).ok) return;
      this.unseated.push(before.seats.length);
      this.dropped.push(`${event.name}'s joining`);
    } else if (event.type === 'resign' || event.type === 'help' || event.type === 'adjust') {
      const seat = this.seatNow(event.seat);
      const entered = this.enter(seat === event.seat ? event : { ...event, seat }).ok;
      const what = event.type === 'resign' ? 'leaving' : 'adjustment';
      if (!entered && event.type !== 'help') this.dropped.push(`${nameAt(before, event.seat)}'s ${what}`);
    } else this.repeatPlay(moment);
    if (endsTurn(moment)) this.turn = undefined;
  }

  warnings(): string[] {
    const dropped = [...this.dropped];
    const { fits = true, broken = false } = this.turn ?? {};
    if (!fits || broken) dropped.push(`${nameAt(this.old, this.old.turn.seat)}'s unfinished turn`);
    const others = dropped.length - MOST_NAMED;
    if (others > 1) dropped.splice(MOST_NAMED, others, `${formatPoints(others)} more`);
    const leaving = `${listed(dropped)} would no longer fit, and would come off the sheet.`;
    return dropped.length > 0 ? [...this.changedTurns, leaving] : this.changedTurns;
  }

  private repeatPlay(moment: Moment): void {
    const { event, before, after } = moment;
    const { stage, turn: now } = this.state;
    const turn = (this.turn ??= { fits: stage !== 'over' && now.seat === this.seatNow(before.turn.seat), raise: 0 });
    if (!turn.fits) return void (after.ended && this.dropped.push(this.named(after.ended)));
    if (event.type === 'take') turn.raise = (now.offer?.stake ?? 0) - (before.turn.offer?.stake ?? 0);
    if (!turn.broken && !turn.ended) {
      const raised = event.type === 'total' && event.points > 0 && turn.raise !== 0;
      const entered = this.enter(raised ? { ...event, points: event.points + turn.raise } : event).ok;
      if (!entered && event.type !== 'decline') turn.broken = true;
    }
    if (after.ended) this.close(moment, after.ended, turn.raise);
  }

  /** Ends the turn by its total where its own events did not, and says what became of it. */
  private close({ event, after }: Moment, was: TurnResult, raise: number): void {
    const points = was.points && Math.max(0, was.points + raise);
    if (!this.turn?.ended) {
      const special = event.type === 'total' ? event.special : undefined;
      const total = {
        type: 'total',
        points,
        dice: after.turn.offer?.dice,
        ...(special !== undefined && { special }),
      } as const;
      if (!this.enter(totalEvent(this.state, total)).ok) return this.fallShort(was, points);
    }
    const now = this.turn?.ended;
    if (now?.outcome === 'overshot' && was.outcome !== 'overshot') {
      this.changedTurns.push(`${this.named(was)} would go past the exact target, and would be lost.`);
    } else if (now && raise !== 0 && now.points !== was.points) {
      this.changedTurns.push(`${this.named(was)} took over that stake, and would become ${turnWords(now)}.`);
    }
  }

  private fallShort(turn: TurnResult, points: number): void {
    const minimum = minimumOfTurn(this.state);
    const why = points < minimum ? `would be under the ${formatPoints(minimum)} needed` : 'could not be banked';
    this.changedTurns.push(`${this.named(turn)} ${why}, and would count as a Farkle.`);
    this.enter({ type: 'total', points: 0 });
  }

  private seatNow(seat: number): number {
    return this.unseated.includes(seat) ? -1 : seat - this.unseated.filter((gone) => gone < seat).length;
  }

  private named(turn: TurnResult): string {
    return `${nameAt(this.old, turn.seat)}'s ${turnWords(turn)} in round ${turn.round}`;
  }
}
