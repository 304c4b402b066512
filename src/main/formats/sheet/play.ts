import { MAX_REASON_LENGTH, type MatchEvent, type SeatSetup, type TurnTotal } from '../../../shared/model/match';
import { MAX_POINTS } from '../../../shared/model/profile';
import { MAX_TURN_POINTS } from '../../../shared/model/scorer';
import { apply } from '../../game/match/apply';
import type { Moment, Replay } from '../../game/match/replay';
import { seatAt } from '../../game/match/standing';
import type { MatchState } from '../../game/match/state';
import { whyImpossible } from '../../game/realDice/possible';
import { headlineOf, nameAt, namesAt } from '../../game/realDice/words';
import type { GameLine } from './draft';
import { about, pointsIn, quoted, refusal, type Cell } from './grid';
import { TotalsCheck } from './ledger';
import { openingEvents, readNotes, type Notes } from './notes';
import { squaresOf, type Square } from './squares';
import { turnFromPoints, turnFromTotal, warningOfZero } from './turn';

/** A match about to begin. `seats` includes those who will join it late. */
export interface SheetStart {
  state: MatchState;
  seats: readonly SeatSetup[];
}

export interface PlayedLines {
  played: Replay;
  ledger: TotalsCheck;
  warnings: string[];
  /** The first empty cell of each seat that was played as a turn sat out. */
  blanks: Map<number, Cell>;
}

export interface PlayOptions {
  /** A cell holds the score after its turn. */
  running: boolean;
  blanksAreFarkles?: boolean;
}

/** Points that the rules would not let anyone bank. */
const BARRED = ['under-minimum', 'not-a-multiple'];

/** Plays a game's lines cell by cell, and checks each total where it stands. */
export function playLines(start: SheetStart, lines: readonly GameLine[], options: PlayOptions): PlayedLines {
  const reader = new Reader(start, options);
  for (const square of squaresOf(
    start.seats.map(({ name }) => name),
    lines,
  ))
    reader.read(square);
  const { moments, state, ledger, warnings, blanks } = reader;
  return { played: { start: start.state, moments, state }, ledger, warnings, blanks };
}

class Reader {
  state: MatchState;
  readonly moments: Moment[] = [];
  readonly warnings: string[] = [];
  readonly blanks = new Map<number, Cell>();
  readonly ledger: TotalsCheck;
  readonly #seats: SheetStart['seats'];
  readonly #options: PlayOptions;

  constructor({ state, seats }: SheetStart, options: PlayOptions) {
    this.state = state;
    this.ledger = new TotalsCheck(seats, this.warnings);
    this.#seats = seats;
    this.#options = options;
  }

  read(square: Square): void {
    const { seat, cell } = square;
    const { type } = cell.meaning;
    const isSeated = seat < this.state.seats.length;
    if (square.type === 'total') return void (isSeated && this.ledger.check(this.state, seat, cell));
    if (type === 'joined') return this.#join(square);
    if (!isSeated && type === 'empty') return;
    if (!isSeated) throw this.#refusal(square, `${quoted(cell.text)} comes before this player joined.`);
    if (type === 'left') return this.#play(square, { type: 'resign', seat });
    if (square.type === 'interlude') return this.#adjust(square, square.reason);
    this.#turn(square);
    if (square.total && (cell.text || pointsIn(square.total) !== 0))
      this.ledger.checkRunning(this.state, seat, square.total);
  }

  #refusal({ seat, cell }: Square, problem: string): Error {
    return refusal(cell, this.#seats[seat]?.name ?? null, problem);
  }

  #warn({ seat, cell }: Square, problem: string | null): void {
    if (problem) this.warnings.push(about(cell, nameAt(this.state, seat), problem));
  }

  #play(square: Square, event: MatchEvent): void {
    const next = apply(this.state, event);
    if (!next.ok) throw this.#refusal(square, next.error.message);
    this.moments.push({ event, before: this.state, after: next.value });
    this.state = next.value;
  }

  #join(square: Square): void {
    const { name = '', headStart } = this.#seats[square.seat] ?? {};
    if (square.seat !== this.state.seats.length) throw this.#refusal(square, 'a player who joins takes the last seat.');
    this.#play(square, { type: 'join', name, ...(headStart && { headStart }) });
  }

  #adjust(square: Square, reason: string): void {
    const { seat, cell } = square;
    const points = pointsIn(cell);
    if (points === 0 || Math.abs(points) > MAX_POINTS)
      throw this.#refusal(square, `${quoted(cell.text)} is not points to add or take.`);
    this.#play(square, { type: 'adjust', seat, points, reason: reason.slice(0, MAX_REASON_LENGTH).trim() });
    this.ledger.add(seat, points, 0);
  }

  #turn(square: Square): void {
    const { seat, cell } = square;
    const [{ meaning }, { state }, text] = [cell, this, quoted(cell.text)];
    const theirTurn = state.stage !== 'over' && state.turn.seat === seat;
    if (meaning.type === 'empty' && !theirTurn) return;
    const remark = meaning.type === 'text' ? cell.text : 'remark' in meaning ? meaning.remark : undefined;
    const notes = remark === undefined ? null : readNotes(remark, state.profile);
    if (meaning.type === 'unclear') throw this.#refusal(square, `${text} ${meaning.why}.`);
    if (meaning.type === 'text' && notes?.special === undefined) {
      throw this.#refusal(square, `${text} is neither points nor a Farkle (0, F, X, - or Farkle).`);
    }
    if (state.stage === 'over') {
      // A sheet that is filled in ahead, or by formulas, has a 0 for each turn that never came.
      if (/^(0|-)$/.test(cell.text)) return this.#warn(square, `${text} comes after the end, and was left out.`);
      throw this.#refusal(square, `${text} comes after the end of the match. ${headlineOf(state)}.`);
    }
    if (!theirTurn) throw this.#refusal(square, `${text} is out of turn: ${whyNotPlaying(state, seat)}.`);
    if (meaning.type === 'empty' && !this.blanks.has(seat)) this.blanks.set(seat, cell);
    if (meaning.type === 'sat-out' || (meaning.type === 'empty' && !this.#options.blanksAreFarkles)) {
      return this.#play(square, { type: 'sit-out' });
    }
    this.#score(square, notes ?? {});
    if (remark && !notes && !this.ledger.isTotal(this.state, seat, remark)) {
      this.#warn(square, `${quoted(remark)} was set aside: it is not the turn's points.`);
    }
  }

  #score(square: Square, notes: Notes): void {
    const { seat, cell } = square;
    const written = pointsIn(cell);
    const running = this.#options.running && cell.meaning.type === 'number';
    const turn = (running ? turnFromTotal : turnFromPoints)(this.state, written);
    if (typeof turn === 'string') throw this.#refusal(square, turn);
    if (turn.points > MAX_TURN_POINTS)
      throw this.#refusal(square, `${quoted(cell.text)} is more than a turn may score.`);
    const unlikely = notes.taken || notes.badgeUses ? null : whyImpossible(this.state, turn.points);
    const zero = running ? warningOfZero(this.state, written) : null;
    for (const event of openingEvents(notes, this.state.turn.offer !== undefined)) this.#play(square, event);

    const total = withNotes(turn, notes);
    const tried = apply(this.state, { type: 'total', ...total });
    const isLost = !tried.ok && !running && BARRED.includes(tried.error.code);
    this.#warn(square, isLost ? `${tried.error.message} It counts as a lost turn.` : (unlikely ?? zero));
    this.#play(square, { type: 'total', ...(isLost ? { points: 0 } : total) });
    const { outcome, points = 0 } = this.state.ended ?? {};
    if (outcome === 'overshot' && !notes.overshot)
      this.#warn(square, `${quoted(cell.text)} is past the target. It counts as a lost turn.`);
    this.ledger.add(seat, this.#options.running ? turn.points : written, points);
  }
}

function withNotes(turn: TurnTotal, { dice, lost, special }: Notes): TurnTotal {
  return {
    ...turn,
    ...(dice !== undefined && { dice }),
    ...(lost !== undefined && { lost }),
    ...(special !== undefined && { special }),
  };
}

function whyNotPlaying(state: MatchState, seat: number): string {
  if (seatAt(state, seat).resigned) return 'this player has left';
  if (!state.contenders.includes(seat)) {
    return `only ${namesAt(state, state.contenders)} are in the ${state.stage === 'play-off' ? 'play-off' : 'match'}`;
  }
  return `${nameAt(state, state.turn.seat)} throws next`;
}
