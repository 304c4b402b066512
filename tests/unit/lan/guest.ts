import { EventEmitter, once } from 'node:events';
import { WebSocket } from 'ws';
import type { Result } from '../../../src/shared/model/result';
import type { MatchView, Move } from '../../../src/shared/model/view';
import {
  SOCKET_PATH,
  type Farewell,
  type FromGuest,
  type Pass,
  type SharedTable,
  type ToGuest,
  type You,
} from '../../../src/shared/protocol/guest';
import { patched } from '../../../src/shared/protocol/patch';

/** A guest without a browser. */
export class TestGuest extends EventEmitter {
  readonly socket: WebSocket;
  /** Every message, as it came. */
  readonly heard: string[] = [];
  table!: SharedTable;
  you!: You;
  key?: string;
  farewell?: Farewell;
  closed = false;
  private serial = 0;

  /** Waits until it is let in or turned away. */
  static async join(address: string, pass: Pass): Promise<TestGuest> {
    const guest = new TestGuest(address);
    await once(guest.socket, 'open');
    guest.send({ type: 'hello', ...pass });
    await guest.until(() => guest.key !== undefined || guest.closed);
    return guest;
  }

  constructor(address: string) {
    super();
    this.socket = new WebSocket(`ws://${address}${SOCKET_PATH}`, { origin: `http://${address}` });
    this.socket.on('message', (data) => this.hear(data.toString()));
    this.socket.on('error', () => {});
    this.socket.on('close', () => {
      this.closed = true;
      this.emit('change');
    });
  }

  get match(): MatchView {
    return this.table.match!;
  }

  get at() {
    return { id: this.match.id, step: this.match.step };
  }

  send(message: FromGuest): void {
    this.socket.send(JSON.stringify(message));
  }

  async until(holds: () => unknown): Promise<void> {
    while (!holds()) await once(this, 'change');
  }

  async ask(channel: string, input: unknown): Promise<Result<unknown>> {
    const serial = ++this.serial;
    this.send({ type: 'request', serial, channel, input });
    return (await once(this, `answer ${serial}`))[0];
  }

  play(move: Move): Promise<Result<unknown>> {
    return this.ask('match:play', { ...this.at, move });
  }

  private hear(text: string): void {
    const message: ToGuest = JSON.parse(text);
    this.heard.push(text);
    if (message.type === 'welcome') Object.assign(this, { key: message.key, table: message.table, you: message.you });
    else if (message.type === 'you') this.you = message.you;
    else if (message.type === 'table') this.table = patched(this.table, message.patch) as SharedTable;
    else if (message.type === 'farewell') this.farewell = message.reason;
    else if (message.type === 'answer') this.emit(`answer ${message.serial}`, message.result);
    this.emit('change');
  }
}
