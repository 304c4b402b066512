import { createHash, randomBytes, randomInt, timingSafeEqual } from 'node:crypto';
import { CODE_DIGITS, type Farewell, type Pass } from '../../shared/protocol/guest';
import { MOST_WRONG_CODES } from './limits';

/** 128 random bits. */
export function newSecret(): string {
  return randomBytes(16).toString('base64url');
}

export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}

function same(given: string, wanted: string): boolean {
  return timingSafeEqual(Buffer.from(hashOf(given)), Buffer.from(hashOf(wanted)));
}

/** Checks the secret of one invitation, or the short code that stands for it. */
export class Door {
  readonly secret: string;
  readonly #code = String(randomInt(10 ** CODE_DIGITS)).padStart(CODE_DIGITS, '0');
  /** The address of each wrong try. */
  readonly #wrong: string[] = [];

  constructor(secret: string = newSecret()) {
    this.secret = secret;
  }

  get code(): string | null {
    return this.#wrong.length < MOST_WRONG_CODES.inAll ? this.#code : null;
  }

  /** Null lets them in. */
  refusalOf({ secret, code }: Pass, address: string): Farewell | null {
    if (secret !== undefined && same(secret, this.secret)) return null;
    if (code === undefined) return 'not-invited';
    const tries = this.#wrong.filter((other) => other === address).length;
    if (this.code === null || tries >= MOST_WRONG_CODES.fromOneAddress) return 'no-more-tries';
    if (same(code, this.#code)) return null;
    this.#wrong.push(address);
    return 'wrong-code';
  }
}
