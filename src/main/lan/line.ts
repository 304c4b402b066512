import type { WebSocket } from 'ws';
import { z } from 'zod';
import { MAX_NAME_LENGTH } from '../../shared/model/match';
import { BEAT_MS, type Farewell, type FromGuest, type ToGuest } from '../../shared/protocol/guest';
import { Allowance, MESSAGE_RATE, MOST_UNSENT_BYTES } from './limits';

/** A browser that says nothing for this many beats, not even to a ping, has gone. */
const MOST_SILENT_BEATS = 6;

const word = z.string().max(64).optional();
const messageSchema: z.ZodType<FromGuest> = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('hello'), key: word, secret: word, code: word }),
  z.strictObject({
    type: z.literal('ask-for'),
    player: z
      .string()
      .max(8 * MAX_NAME_LENGTH)
      .nullable(),
  }),
  z.strictObject({ type: z.literal('request'), serial: z.int(), channel: z.string().max(64), input: z.unknown() }),
]);

export function encoded(message: ToGuest): Buffer {
  return Buffer.from(JSON.stringify(message));
}

function decoded(text: string): FromGuest | undefined {
  try {
    return messageSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** The socket to one browser. It is cut if the browser floods it, talks nonsense, falls silent or stops reading. */
export class Line {
  readonly address: string;
  onMessage: (message: FromGuest) => void = () => {};
  onClose: () => void = () => {};
  onFlood: () => void = () => {};

  readonly #socket: WebSocket;
  readonly #allowance = new Allowance(MESSAGE_RATE);
  #silentBeats = 0;
  #greeted = false;

  constructor(socket: WebSocket, address: string) {
    this.#socket = socket;
    this.address = address;
    const beat = setInterval(() => this.#beat(), BEAT_MS);
    socket.on('message', (data, isBinary) => {
      if (!this.#heard()) return;
      const message = isBinary ? undefined : decoded(data.toString());
      // A hello comes first, and once.
      if (!message || (message.type === 'hello') === this.#greeted) return socket.terminate();
      this.#greeted = true;
      this.onMessage(message);
    });
    socket.on('ping', () => this.#heard()).on('pong', () => this.#heard());
    socket.on('error', () => socket.terminate());
    socket.on('close', () => {
      clearInterval(beat);
      this.onClose();
    });
  }

  send(message: ToGuest | Buffer): void {
    if (this.#socket.bufferedAmount > MOST_UNSENT_BYTES) return this.#socket.terminate();
    this.#socket.send(Buffer.isBuffer(message) ? message : encoded(message), { binary: false });
  }

  end(reason: Farewell): void {
    this.send({ type: 'farewell', reason });
    this.#socket.close();
  }

  #heard(): boolean {
    if (this.#greeted) this.#silentBeats = 0;
    if (!this.#allowance.take()) {
      this.#socket.terminate();
      this.onFlood();
    }
    return this.#socket.readyState === this.#socket.OPEN;
  }

  #beat(): void {
    if (++this.#silentBeats > MOST_SILENT_BEATS) return this.#socket.terminate();
    this.#socket.ping();
    this.send({ type: 'beat' });
  }
}
