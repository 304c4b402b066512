/** Twelve players and twenty watchers, with some to spare. */
export const MOST_GUESTS = 40;
export const MOST_MESSAGE_BYTES = 2048;
/** A guest who has this much waiting to be read is cut off. Their page comes back by itself, and starts afresh. */
export const MOST_UNSENT_BYTES = 1024 * 1024;
export const MOST_CONNECTIONS = { inAll: 512, fromOneAddress: 128 };
export const MOST_WRONG_CODES = { inAll: 20, fromOneAddress: 5 };

export interface Rate {
  burst: number;
  perSecond: number;
}

/** Of one socket. */
export const MESSAGE_RATE: Rate = { burst: 60, perSecond: 15 };
/** Connections and requests for files, from one address. */
export const VISIT_RATE: Rate = { burst: 600, perSecond: 10 };

/** An address that has flooded a socket must stay away this long, or it would only flood the next. */
export const BARRED_SECONDS = 10;

/** A store of tokens that fills again at a steady rate. */
export class Allowance {
  readonly #rate: Rate;
  #left: number;
  #countedAt = performance.now();

  constructor(rate: Rate) {
    this.#rate = rate;
    this.#left = rate.burst;
  }

  /** Leaves none to take for so long. */
  withhold(seconds: number): void {
    this.#left = -seconds * this.#rate.perSecond;
    this.#countedAt = performance.now();
  }

  /** False if there is none to take. */
  take(): boolean {
    const now = performance.now();
    this.#left = Math.min(this.#rate.burst, this.#left + ((now - this.#countedAt) / 1000) * this.#rate.perSecond);
    this.#countedAt = now;
    if (this.#left < 1) return false;
    this.#left--;
    return true;
  }
}
