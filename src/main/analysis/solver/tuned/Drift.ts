import { isOpenBank } from '../game';
import type { Precision } from '../kernel/wasm';
import type { Job, SeatJob } from './job';
import type { StopLoader } from './StopLoader';

/**
 * A turn is played again once a stop has moved this far. Below that, the guess is off by a small part of it, and by less
 * still while neither seat is within `NEAR_TARGET` steps.
 */
const MOST_DRIFT: Record<Precision, { near: number; far: number }> = {
  fine: { near: 3e-8, far: 6e-8 },
  rough: { near: 5e-7, far: 1.2e-6 },
};
const NEAR_TARGET = 24;
/** Of the banks that are sampled, each about half as likely as the one before. */
const SHARES = Float64Array.of(1 / 2, 1 / 4, 1 / 8, 1 / 16, 1 / 32, 1 / 32);
const SAMPLES = SHARES.length;

/** For each slot: the turn's worth when it was last played, or else 0, and what losing it and banking it were worth then. */
export const LAST_PLAY = { length: 3, worth: 0, loss: 1, bank: 2 } as const;

/**
 * In the later sweeps of a smooth game of two, most stops have hardly moved since their turn was last played. That turn
 * then moves along with them, by a mean of what losing it and banking it have gained.
 */
export class Drift {
  /** By lane: the guess, and what losing the turn and banking it are worth now. */
  readonly worths: Float64Array;
  private readonly losses: Float64Array;
  private readonly banks: Float64Array;
  /** By rung: the moves of the banks that are sampled, once `isSampled`. */
  private readonly samples: Int32Array;
  private readonly isSampled: Uint8Array;
  private readonly job: Job;
  private readonly own: SeatJob;
  private readonly loaders: readonly StopLoader[];

  /** It has a loader for each lane. */
  constructor(job: Job, own: SeatJob, loaders: readonly StopLoader[]) {
    this.worths = new Float64Array(loaders.length);
    this.losses = new Float64Array(loaders.length);
    this.banks = new Float64Array(loaders.length);
    this.samples = new Int32Array(own.moves.top.length * SAMPLES);
    this.isSampled = new Uint8Array(own.moves.top.length);
    this.job = job;
    this.own = own;
    this.loaders = loaders;
  }

  /** Whether none of the turns, whose slots these are, need be played. If so, `worths` has the guesses. */
  follows(slots: Int32Array, lanes: number): boolean {
    const { lastPlays, precision, seats } = this.job;
    const { near, far } = MOST_DRIFT[precision];
    const { room } = this.own.moves;
    const rivalRoom = seats[seats[0] === this.own ? 1 : 0]!.moves.room;
    this.sample(lanes);
    for (let lane = 0; lane < lanes; lane++) {
      const { rung, rival } = this.loaders[lane]!;
      const at = slots[lane]! * LAST_PLAY.length;
      const worth = lastPlays[at + LAST_PLAY.worth]!;
      const loss = lastPlays[at + LAST_PLAY.loss]!;
      const bank = lastPlays[at + LAST_PLAY.bank]!;
      const byLoss = this.losses[lane]! - loss;
      const byBank = this.banks[lane]! - bank;
      const most = Math.min(room[rung]!, rivalRoom[rival]!) > NEAR_TARGET ? far : near;
      if (worth === 0 || !(Math.abs(byLoss) < most && Math.abs(byBank) < most)) return false;
      // The share of lost turns that would explain its worth. One that is worth more than its banks plays to win outright.
      const gained = worth < bank ? bank : 1;
      const lost = gained > loss ? Math.min(0.9, Math.max(0.1, (gained - worth) / (gained - loss))) : 0.5;
      this.worths[lane] = worth + lost * byLoss + (1 - lost) * byBank;
    }
    return true;
  }

  /** Looks at the lanes' stops, of which the flat ones have to be loaded. */
  sample(lanes: number): void {
    const { chances } = this.job.table;
    const { samples } = this;
    const { afterBanks } = this.own;
    for (let lane = 0; lane < lanes; lane++) {
      const loader = this.loaders[lane]!;
      const { rung, rival, line, flatWorth, flatStops, links } = loader;
      if (!this.isSampled[rung]) this.chooseSamples(loader);
      let bank = 0;
      for (let at = 0; at < SAMPLES; at++) {
        const move = samples[rung * SAMPLES + at]!;
        const place = afterBanks && move > rung ? afterBanks.placeOf[move]! : -1;
        if (place >= 0) bank += SHARES[at]! * afterBanks!.chances[rival * afterBanks!.lineLength + place]!;
        else bank += SHARES[at]! * (move < 0 ? loader.chanceInEnding(move, 0) : chances[line + move]!);
      }
      this.banks[lane] = bank;
      this.losses[lane] =
        links.length > 0 ? (flatWorth + chances[line + rung]!) / (flatStops + 1) : flatWorth / flatStops;
    }
  }

  /** Once the turns have been played and stored in these slots. */
  notePlays(slots: Int32Array, lanes: number): void {
    const { lastPlays, table } = this.job;
    for (let lane = 0; lane < lanes; lane++) {
      const at = slots[lane]! * LAST_PLAY.length;
      lastPlays[at + LAST_PLAY.worth] = 1 - table.chances[slots[lane]!]!;
      lastPlays[at + LAST_PLAY.loss] = this.losses[lane]!;
      lastPlays[at + LAST_PLAY.bank] = this.banks[lane]!;
    }
  }

  private chooseSamples(loader: StopLoader): void {
    const { climb, kernel } = this.own.turns[0]!;
    const stop = Math.max(0, kernel.part.stops.findIndex(isOpenBank));
    const least = loader.firstBankAt(stop);
    for (let at = 0; at < SAMPLES; at++) {
      const row = climb.findIndex((chance) => chance < (0.75 / 2 ** at) * (climb[least] ?? 0));
      this.samples[loader.rung * SAMPLES + at] = loader.moveAt(stop, row < 0 ? climb.length : Math.max(least, row - 1));
    }
    this.isSampled[loader.rung] = 1;
  }
}
