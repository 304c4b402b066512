import { fail, type Result } from '../../shared/model/result';
import {
  BEAT_MS,
  SOCKET_PATH,
  type Farewell,
  type FromGuest,
  type Pass,
  type SharedTable,
  type ToGuest,
  type You,
} from '../../shared/protocol/guest';
import { patched } from '../../shared/protocol/patch';
import { remembered } from './memory';

const SILENCE_MS = 2.5 * BEAT_MS;
const RETRY_MS = [250, 1000, 2000];
const OFFLINE = fail(
  'offline',
  'The table cannot be reached just now. Once it is back, it shows whether that was played.',
);

/** The line to the app. It comes back by itself, and never sends a request a second time. */
class Link {
  table = $state.raw<SharedTable>();
  you = $state.raw<You>();
  online = $state(false);
  /** Why the app last sent this browser away, until it lets it in again. */
  farewell = $state<Farewell>();
  /** Hears of each new table, and each change of seat. */
  onChange: () => void = () => {};

  readonly #pass = remembered<Pass>('pass');
  #socket: WebSocket | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #heardAt = 0;
  #failures = 0;
  #serial = 0;
  #waiting: Record<number, (result: Result<unknown>) => void> = {};
  #queue: Promise<unknown> = Promise.resolve();

  start(): void {
    const arrive = (): void => {
      const secret = location.hash.slice(1, 65);
      if (secret) this.#pass.change({ secret });
      // The secret need not stay on show, nor in the browser's history.
      history.replaceState(null, '', '/');
      this.connect();
    };
    // A phone that has slept may not know yet that its socket is dead.
    const wake = (): void => {
      const doubtful = !this.online || Date.now() - this.#heardAt > 1.5 * BEAT_MS;
      if (!document.hidden && doubtful && this.#comesBack) this.connect();
    };
    addEventListener('hashchange', arrive);
    addEventListener('online', wake);
    document.addEventListener('visibilitychange', wake);
    arrive();
  }

  /** A `code` is tried once, as each wrong try counts. */
  connect(code?: string): void {
    this.#hangUp();
    const socket = (this.#socket = new WebSocket(`ws://${location.host}${SOCKET_PATH}`));
    const { key, secret } = this.#pass.read();
    socket.onopen = () => this.#send({ type: 'hello', key, secret, code });
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    socket.onclose = () => this.#lost();
    this.#timer = setTimeout(() => this.#lost(), SILENCE_MS);
  }

  askFor(player: string | null): void {
    if (this.online) this.#send({ type: 'ask-for', player });
  }

  /** The app answers a guest one request at a time. */
  request(channel: string, input: unknown): Promise<Result<unknown>> {
    const socket = this.online && this.#socket;
    const answer = this.#queue.then(() => {
      if (socket !== this.#socket) return OFFLINE;
      return new Promise<Result<unknown>>((resolve) => {
        this.#waiting[++this.#serial] = resolve;
        this.#send({ type: 'request', serial: this.#serial, channel, input });
      });
    });
    this.#queue = answer;
    return answer;
  }

  get #comesBack(): boolean {
    return this.farewell === undefined || this.farewell === 'ended';
  }

  #hear(message: ToGuest): void {
    this.#heardAt = Date.now();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lost(), SILENCE_MS);
    switch (message.type) {
      case 'welcome':
        this.#pass.change({ key: message.key, ...(message.secret && { secret: message.secret }) });
        [this.table, this.you, this.online, this.farewell, this.#failures] = [
          message.table,
          message.you,
          true,
          undefined,
          0,
        ];
        return this.onChange();
      case 'you':
        this.you = message.you;
        return this.onChange();
      case 'table':
        this.table = patched(this.table, message.patch) as SharedTable;
        return this.onChange();
      case 'answer':
        this.#waiting[message.serial]?.(message.result);
        delete this.#waiting[message.serial];
        return;
      case 'farewell':
        this.farewell = message.reason;
        if (message.reason === 'sent-away') this.#pass.change({ key: undefined, secret: undefined });
        return this.#lost();
    }
  }

  #lost(): void {
    this.#hangUp();
    if (this.#comesBack) this.#timer = setTimeout(() => this.connect(), RETRY_MS[this.#failures++] ?? RETRY_MS.at(-1));
  }

  #hangUp(): void {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
    this.online = false;
    for (const answer of Object.values(this.#waiting)) answer(OFFLINE);
    this.#waiting = {};
  }

  #send(message: FromGuest): void {
    this.#socket?.send(JSON.stringify(message));
  }
}

export const link = new Link();
