import { afterStop } from '../../../game/match/endTurn';
import { winShares, type Standing } from '../../../game/match/standing';
import { turnAt, widthOf, type Game } from '../game';
import { tooManyPositions } from '../limits';
import { asFurthestBehind, enoughAt, essential } from '../shortcuts';
import { BARRED, PlainTurn } from '../turn/PlainTurn';
import type { TurnPart } from '../turn/turnPart';
import { forEachCircle } from './circles';
import { settle } from './settle';

/** Standings and what they are worth, as plain data. A slot has a chance for each seat. */
export interface SolvedStandings {
  /** By `keyOf`: the first of a standing's slots, which has one for each stake that its turn may begin with. */
  slots: Map<string, number>;
  chances: Float64Array;
}

/** A turn that is not solved yet. */
interface Unsolved {
  key: string;
  standing: Standing;
  slot: number;
  /** How many stakes it may begin with. */
  entries: number;
  /** By row and stop: the slot that follows, or -1 where the stop is barred. */
  outcomes: Int32Array;
}

export interface SolverOptions {
  /** The chances of standings that are solved elsewhere. */
  known?: (standing: Standing) => readonly number[] | null;
  /** Gives each last turn a solve of its own. */
  plain?: boolean;
  /** How often it may ask the rules of the match, before it gives up. */
  mostQuestions?: number;
}

/**
 * Solves any game, for any number of seats, by asking the rules of the match what follows each stop of each turn. It
 * finds the standings as it goes, and solves what a standing needs when it is first asked about it.
 */
export class StandingSolver implements SolvedStandings {
  readonly slots: Map<string, number>;
  chances: Float64Array;
  /** The most by which a chance still moved, where the players' choices never settled. */
  movement = 0;
  private used: number;
  private questions = 0;
  private readonly unsolved = new Map<string, Unsolved>();
  private readonly turns = new Map<TurnPart, PlainTurn>();
  private readonly game: Game;
  private readonly options: SolverOptions;

  constructor(game: Game, options: SolverOptions = {}, solved?: SolvedStandings) {
    this.game = game;
    this.options = options;
    this.slots = new Map(solved?.slots);
    this.chances = solved?.chances ?? new Float64Array();
    this.used = this.chances.length / game.seats.length;
  }

  get solved(): SolvedStandings {
    return { slots: this.slots, chances: this.chances.slice(0, this.used * this.game.seats.length) };
  }

  chancesAt(standing: Standing): readonly number[] {
    if (standing.stage === 'over') return winShares(standing);
    const known = this.options.known?.(standing);
    if (known) return known;
    const at = this.slotOf(standing) * standing.seats.length;
    return standing.seats.map((_, seat) => this.chances[at + seat]!);
  }

  slotOf(standing: Standing): number {
    const needs = new Set<Unsolved>();
    const slot = this.find(standing, needs);
    try {
      for (const turn of needs) forEachCircle(turn, this.discover, this.solve);
    } finally {
      for (const key of this.unsolved.keys()) this.slots.delete(key);
      this.unsolved.clear();
    }
    return slot;
  }

  /** The slot of a standing. If its turn is not solved yet, that is added to `needs`. */
  private find(given: Standing, needs: Set<Unsolved>): number {
    const { game, options } = this;
    if (given.stage === 'over') return this.slotHolding(given.contenders.join(), () => winShares(given));
    const own = essential(given, game.step);
    const known = options.known?.(own);
    if (known) return this.slotHolding(keyOf(own), () => known);
    const furthest = (): number => turnAt(game, own).climb.furthest();
    const shared = options.plain ? null : asFurthestBehind(own, game.step, furthest);
    const standing = shared?.standing ?? own;
    const key = (shared ? 'behind' : '') + keyOf(standing);
    let slot = this.slots.get(key);
    if (slot === undefined) {
      const entries = shared ? this.topAt(standing, Infinity) : 1;
      slot = this.reserve(key, entries);
      this.unsolved.set(key, { key, standing, slot, entries, outcomes: new Int32Array() });
    }
    const unsolved = this.unsolved.get(key);
    if (unsolved) needs.add(unsolved);
    return slot + (shared?.row ?? 0);
  }

  private slotHolding(key: string, chances: () => readonly number[]): number {
    let slot = this.slots.get(key);
    if (slot !== undefined) return slot;
    slot = this.reserve(key, 1);
    this.chances.set(chances(), slot * this.game.seats.length);
    return slot;
  }

  private reserve(key: string, slots: number): number {
    const seats = this.game.seats.length;
    const slot = this.used;
    this.used += slots;
    if (this.used * seats > this.chances.length) {
      const grown = new Float64Array(2 * this.used * seats).fill(1 / seats);
      grown.set(this.chances);
      this.chances = grown;
    }
    this.slots.set(key, slot);
    return slot;
  }

  /** The row from which stakes make no difference, or are too unlikely to. */
  private topAt(standing: Standing, entries: number): number {
    const enough = Math.ceil(enoughAt(standing) / this.game.step);
    return Math.max(1, Math.min(enough, turnAt(this.game, standing).climb.furthest(enough) + entries - 1));
  }

  /** Asks what follows each stop of a turn, and returns the unsolved turns among that. */
  private readonly discover = (turn: Unsolved): Unsolved[] => {
    const { game } = this;
    const { stops, flat } = turnAt(game, turn.standing).part;
    const needs = new Set<Unsolved>();
    const outcomes = (turn.outcomes = new Int32Array((this.topAt(turn.standing, turn.entries) + 1) * stops.length));
    this.questions += outcomes.length;
    if (this.questions > (this.options.mostQuestions ?? Infinity)) throw tooManyPositions(game);
    for (let at = 0; at < outcomes.length; at++) {
      const [row, stop] = [Math.floor(at / stops.length), at % stops.length];
      if (flat[stop] && row > 0) {
        outcomes[at] = outcomes[stop]!;
        continue;
      }
      const after =
        (row > 0 || stops[stop]!.kind !== 'bank') && afterStop(turn.standing, stops[stop]!, row * game.step);
      outcomes[at] = after ? this.find(after, needs) : -1;
    }
    return [...needs];
  };

  private readonly solve = (turns: readonly Unsolved[], isCircle: boolean): void => {
    const seats = this.game.seats.length;
    const sweep = (): void => turns.forEach((turn) => this.play(turn));
    if (isCircle) {
      const parts = turns.map(({ slot, entries }) => this.chances.subarray(slot * seats, (slot + entries) * seats));
      this.movement = Math.max(this.movement, settle(parts, seats, sweep));
    } else {
      sweep();
    }
    for (const turn of turns) {
      this.unsolved.delete(turn.key);
      turn.outcomes = new Int32Array();
    }
  };

  private play({ standing, slot, entries, outcomes }: Unsolved): void {
    const { game, chances } = this;
    const { part } = turnAt(game, standing);
    const [seats, width, mover] = [game.seats.length, widthOf(game), standing.turn.seat];
    const turn = this.turns.get(part) ?? new PlainTurn(part, width);
    this.turns.set(part, turn);
    turn.reset(outcomes.length / part.stops.length - 1);
    for (let at = 0; at < outcomes.length; at++) {
      for (let number = 0; number < width; number++) {
        const outcome = outcomes[at]!;
        turn.stops[at * width + number] = outcome < 0 ? BARRED : chances[outcome * seats + ((mover + number) % seats)]!;
      }
    }
    turn.run();
    for (let row = 0; row < entries; row++) {
      let rest = 1;
      for (let number = 0; number < seats; number++) {
        const chance = number < width ? turn.onThrow(row, part.starts[0]!, number) : rest;
        chances[(slot + row) * seats + ((mover + number) % seats)] = chance;
        rest -= chance;
      }
    }
  }
}

function keyOf(standing: Standing): string {
  return JSON.stringify({ ...standing, profile: undefined });
}
