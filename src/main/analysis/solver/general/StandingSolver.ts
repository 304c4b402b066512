import { bestRivalScore, seatToPlay, type Standing } from '../../../game/match/standing';
import { afterTurn, furthestIn, seatKey, throwsBelow, turnAt, widthOf, type Game } from '../game';
import { tooManyPositions } from '../limits';
import { asFurthestBehind, enoughAt, essential, mostOffered, withinReach } from '../shortcuts';
import { BARRED, PlainTurn } from '../turn/PlainTurn';
import type { TurnPart } from '../turn/turnPart';
import { forEachCircle } from './circles';
import { finalWorth, firstGuess, gainOf } from './goal';
import { settle } from './settle';

/** Standings and what they are worth, as plain data. A slot has a chance for each seat. */
export interface SolvedStandings {
  /** By `keyOf`: the first of a standing's slots, which has one for each stake and hand that its turn may begin with. */
  slots: Map<string, number>;
  chances: Float64Array;
}

/** A turn that is not solved yet. */
interface Unsolved {
  key: string;
  standing: Standing;
  slot: number;
  /** The row from which stakes make no difference, or are too unlikely to. */
  top: number;
  /** How many stakes it may begin with. */
  entries: number;
  /** By row and stop. */
  outcomes: Outcomes | null;
}

interface Outcomes {
  /** The slot that follows, or -1 where the stop is barred. */
  afresh: Int32Array;
  /** Where dice are on offer: the slot that follows if they are taken, and whose choice that is. */
  offers: Map<number, Entry>;
  /** For a player alone. */
  gains: Float64Array | null;
}

/** The slots between which `seat` chooses as its turn begins. They are the same where nothing is on offer. */
interface Entry {
  afresh: number;
  taken: number;
  seat: number;
}

export interface SolverOptions {
  /** The chances of standings that are solved elsewhere. */
  known?: (standing: Standing) => readonly number[] | null;
  /** Gives each last turn a solve of its own. */
  plain?: boolean;
  /** How often it may ask the rules of the match, before it gives up. */
  mostQuestions?: number;
  /** Told how often it has asked so far. */
  onQuestions?: (questions: number) => void;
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
    if (standing.stage === 'over') return finalWorth(standing);
    const known = this.options.known?.(standing);
    if (known) return known;
    const at = this.slotOf(standing) * standing.seats.length;
    return standing.seats.map((_, seat) => this.chances[at + seat]!);
  }

  slotOf(standing: Standing): number {
    const needs = new Set<Unsolved>();
    const entry = this.find(standing, needs);
    try {
      for (const turn of needs) forEachCircle(turn, this.discover, this.solve);
    } finally {
      for (const key of this.unsolved.keys()) this.slots.delete(key);
      this.unsolved.clear();
    }
    return this.chosen(entry);
  }

  private chosen({ afresh, taken, seat }: Entry): number {
    const seats = this.game.seats.length;
    return this.chances[taken * seats + seat]! > this.chances[afresh * seats + seat]! ? taken : afresh;
  }

  /** The slots of a standing. If its turn is not solved yet, that is added to `needs`. */
  private find(given: Standing, needs: Set<Unsolved>): Entry {
    const { game, options } = this;
    if (given.stage === 'over') return this.holding(`won by ${given.contenders.join()}`, finalWorth(given));
    const own = essential(game, given);
    const known = options.known?.(own);
    if (known) return this.holding(`known ${keyOf(own)}`, known);
    const { offer, ...turn } = own.turn;
    const fresh = offer ? { ...own, turn } : own;
    const { part, climb } = turnAt(game, own);
    const near = options.plain ? fresh : withinReach(game, fresh, () => furthestIn(game));
    const shared = options.plain ? null : asFurthestBehind(game, near, () => climb.furthest());
    const standing = shared?.standing ?? near;
    const key = (shared ? 'behind ' : '') + keyOf(standing);
    const hands = part.starts.length;
    let slot = this.slots.get(key);
    if (slot === undefined) {
      const top = this.topAt(standing, shared !== null);
      const entries = shared || hands > 1 ? top + 1 : 1;
      slot = this.reserve(key, entries * hands);
      this.unsolved.set(key, { key, standing, slot, top, entries, outcomes: null });
    }
    const unsolved = this.unsolved.get(key);
    if (unsolved) needs.add(unsolved);
    const row = shared?.row ?? 0;
    const afresh = slot + Math.max(0, row) * hands;
    if (!offer) return { afresh, taken: afresh, seat: turn.seat };
    const takenRow = Math.min(Math.max(0, row + Math.floor(offer.stake / game.step)), this.topAt(standing, !!shared));
    return { afresh, taken: slot + takenRow * hands + (offer.dice % hands), seat: turn.seat };
  }

  private holding(key: string, chances: readonly number[]): Entry {
    let slot = this.slots.get(key);
    if (slot === undefined) {
      slot = this.reserve(key, 1);
      this.chances.set(chances, slot * chances.length);
    }
    return { afresh: slot, taken: slot, seat: 0 };
  }

  private reserve(key: string, slots: number): number {
    const seats = this.game.seats.length;
    const slot = this.used;
    this.used += slots;
    if (this.used * seats > this.chances.length) {
      const grown = new Float64Array(2 * this.used * seats).fill(firstGuess(seats));
      grown.set(this.chances);
      this.chances = grown;
    }
    this.slots.set(key, slot);
    return slot;
  }

  private topAt(standing: Standing, fromAnyRow: boolean): number {
    const { game } = this;
    const enough = Math.max(1, Math.ceil(enoughAt(standing) / game.step));
    const { part, climb } = turnAt(game, standing);
    if (fromAnyRow) return enough < Infinity ? enough : Math.ceil(gapOf(standing) / game.step) + climb.furthest();
    if (part.starts.length === 1) return Math.max(1, climb.furthest(enough));
    const furthest = furthestIn(game);
    return Math.min(enough, Math.ceil(mostOffered(standing, furthest * game.step) / game.step) + furthest);
  }

  /** Asks what follows each stop of a turn, and returns the unsolved turns among that. */
  private readonly discover = (turn: Unsolved): Unsolved[] => {
    const { game, options } = this;
    const { standing } = turn;
    const { stops, flat } = turnAt(game, standing).part;
    const needs = new Set<Unsolved>();
    const afresh = new Int32Array((turn.top + 1) * stops.length).fill(-1);
    const [offers, gains] = [new Map<number, Entry>(), game.seats.length > 1 ? null : new Float64Array(afresh.length)];
    turn.outcomes = { afresh, offers, gains };
    this.questions += (turn.top + 1) * flat.filter((isFlat) => !isFlat).length + stops.length;
    if (this.questions > (options.mostQuestions ?? Infinity)) throw tooManyPositions(game);
    options.onQuestions?.(this.questions);
    for (let at = 0; at < afresh.length; at++) {
      const [row, stop] = [Math.floor(at / stops.length), at % stops.length];
      if (flat[stop] && row > 0) {
        afresh[at] = afresh[stop]!;
        if (gains) gains[at] = gains[stop]!;
        continue;
      }
      const after =
        (row > 0 || stops[stop]!.kind !== 'bank') && afterTurn(game, standing, stops[stop]!, row * game.step);
      if (!after) continue;
      const entry = this.find(after, needs);
      afresh[at] = entry.afresh;
      if (entry.taken !== entry.afresh) offers.set(at, entry);
      if (gains) gains[at] = gainOf(standing, after);
    }
    return [...needs];
  };

  private readonly solve = (turns: readonly Unsolved[], isCircle: boolean): void => {
    const { game } = this;
    const seats = game.seats.length;
    // Most turns lead to higher scores, so a sweep that begins with those carries more.
    const order = turns.toSorted((a, b) => heightOf(b.standing) - heightOf(a.standing));
    const sweep = (): void => order.forEach((turn) => this.play(turn));
    if (isCircle) {
      const hands = turnAt(game, turns[0]!.standing).part.starts.length;
      const parts = turns.map(({ slot, entries }) =>
        this.chances.subarray(slot * seats, (slot + entries * hands) * seats),
      );
      this.movement = Math.max(this.movement, settle(parts, seats, sweep));
    } else {
      sweep();
    }
    for (const turn of turns) {
      this.unsolved.delete(turn.key);
      turn.outcomes = null;
    }
  };

  private play({ standing, slot, top, entries, outcomes }: Unsolved): void {
    const { game, chances } = this;
    const { part } = turnAt(game, standing);
    const { afresh, offers, gains } = outcomes!;
    const [seats, width, mover] = [game.seats.length, widthOf(game), standing.turn.seat];
    const turn = this.turns.get(part) ?? new PlainTurn(part, width);
    this.turns.set(part, turn);
    turn.reset(top);
    for (let at = 0; at < afresh.length; at++) {
      const offer = offers.size > 0 && offers.get(at);
      const next = offer ? this.chosen(offer) : afresh[at]!;
      for (let number = 0; number < width; number++) {
        const worth = next < 0 ? BARRED : chances[next * seats + ((mover + number) % seats)]!;
        turn.stops[at * width + number] = worth + (gains?.[at] ?? 0);
      }
    }
    const limit = throwsBelow(game, standing);
    turn.run(limit);
    const hands = part.starts.length;
    for (let entry = 0; entry < entries * hands; entry++) {
      // No stake past the limit is ever offered.
      const row = Math.min(Math.floor(entry / hands), limit - 1);
      let rest = 1;
      for (let number = 0; number < seats; number++) {
        const chance = number < width ? turn.onThrow(row, part.starts[entry % hands]!, number) : rest;
        chances[(slot + entry) * seats + ((mover + number) % seats)] = chance;
        rest -= chance;
      }
    }
  }
}

function gapOf(standing: Standing): number {
  return bestRivalScore(standing) - seatToPlay(standing).score;
}

function heightOf({ seats }: Standing): number {
  return seats.reduce((height, { score, farkles, tries = 0 }) => height + score + (farkles + tries) / 100, 0);
}

function keyOf({ seats, stage, round, contenders, waiting, turn: { seat, toBeat, offer } }: Standing): string {
  const handed = `${toBeat ?? ''} ${offer ? `${offer.dice},${offer.stake}` : ''}`;
  return `${stage} ${round} ${seat} ${contenders.join()} ${waiting.join()} ${seats.map(seatKey).join(' ')} ${handed}`;
}
