import { logEntryFor } from '../../../src/main/game/realDice/enter';
import { correctTurn } from '../../../src/main/game/realDice/correct';
import { stepBack } from '../../../src/main/game/realDice/undo';
import { scorerViewOf } from '../../../src/main/game/realDice/view';
import { replay } from '../../../src/main/game/match/replay';
import { winnersOf } from '../../../src/main/game/match/standing';
import type { MatchState } from '../../../src/main/game/match/state';
import type { LogEntry, MatchSetup } from '../../../src/shared/model/match';
import { orRefuse } from '../../../src/shared/model/result';
import type { Entry } from '../../../src/shared/model/scorer';
import { eventOf, scores } from './matches';

/** All that a score sheet says of how a match stands. */
export const standing = (state: MatchState) => ({
  scores: scores(state),
  winners: winnersOf(state),
  stage: state.stage,
  next: state.stage === 'over' ? null : state.turn.seat,
});

/** A match of real dice that keeps nothing but its log, as after a restart. */
export class Pad {
  readonly log: LogEntry[] = [];

  constructor(readonly setup: MatchSetup) {}

  get played() {
    return orRefuse(replay(this.setup, this.log));
  }

  get state() {
    return this.played.state;
  }

  get view() {
    return scorerViewOf({ id: 'pad', startedAt: 0, setup: this.setup, log: this.log }, this.played);
  }

  /** A number is a total, `115234` a throw, and `bank 11` a keep. */
  enter(...entries: (number | string | Entry)[]) {
    for (const entry of entries) {
      const typed = typeof entry === 'object' ? entry : (eventOf(this.state, entry) as Entry);
      this.add(orRefuse(logEntryFor(this.played, typed)));
    }
    return this;
  }

  /** Returns the warnings. */
  correct(turn: number, points: number) {
    const { amendment, warnings } = orRefuse(correctTurn(this.played, turn, { type: 'total', points }));
    this.add(amendment);
    return warnings;
  }

  step(reason: 'undo' | 'redo') {
    const amendment = stepBack(this.log, reason);
    if (amendment) this.add(amendment);
    return amendment !== null;
  }

  add(entry: LogEntry) {
    orRefuse(replay(this.setup, [...this.log, entry]));
    this.log.push(entry);
  }
}
