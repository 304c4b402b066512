import { personCalled, samePerson } from '../../shared/model/people';
import { fail, Refusal, type Result } from '../../shared/model/result';
import type { Guest } from '../../shared/protocol/channels/phones';
import type { Farewell, FromGuest, Pass, SharedTable, You } from '../../shared/protocol/guest';
import type { Patch } from '../../shared/protocol/patch';
import type { Caller } from '../host/caller';
import type { Host } from '../host/host';
import { Door, hashOf, newSecret } from './door';
import type { LastInvitation } from './lastInvitation';
import { MOST_GUESTS } from './limits';
import { encoded, type Line } from './line';
import { ownEntriesAfter, type OwnEntries } from './ownEntries';
import { permitted } from './permission';
import { peopleAt, renamesBetween, seatOf } from './seats';
import { TableFeed } from './tableFeed';

interface Member extends Omit<Guest, 'online'> {
  keyHash: string;
  line?: Line;
  /** Who they are to the host, from their first request on. */
  caller?: Caller;
  entries?: OwnEntries;
  /** A request of theirs is being answered. */
  waiting?: boolean;
}

/** The guests of one invitation: who is let in, who has which seat, and what they ask. */
export class Party {
  readonly feed: TableFeed;
  door: Door;

  readonly #host: Host;
  readonly #members = new Set<Member>();
  readonly #onChange: () => void;
  #lastNumber: number;

  /** `onChange` hears of all that the big screen shows of the guests. */
  constructor(host: Host, last: LastInvitation | null, onChange: () => void) {
    this.#host = host;
    this.#onChange = onChange;
    this.door = new Door(last?.secret);
    for (const seated of last?.seated ?? []) this.#members.add({ ...seated, asksFor: null });
    this.#lastNumber = Math.max(0, ...this.guests.map(({ number }) => number));
    this.feed = new TableFeed(host, (patch, before) => this.#broadcast(patch, before));
    this.feed.change({ hints: last?.hints ?? false, taken: this.seated.map(({ plays }) => plays) });
  }

  get guests(): Guest[] {
    return [...this.#members].map(guestOf);
  }

  get seated(): LastInvitation['seated'] {
    return [...this.#members].flatMap(({ number, keyHash, plays }) =>
      plays === null ? [] : [{ number, keyHash, plays }],
    );
  }

  receive(line: Line): void {
    let member: Member | undefined;
    line.onMessage = (message) => {
      if (message.type === 'hello') member = this.#admit(line, message);
      else if (member?.line === line) void this.#hear(member, line, message);
    };
    line.onClose = () => {
      if (member?.line !== line) return;
      member.line = undefined;
      member.asksFor = null;
      this.#changed();
    };
  }

  seat(number: number, player: string | null): void {
    const member = this.#numbered(number);
    if (player !== null && seatOf(this.feed.table, player) < 0)
      throw new Refusal('no-such-seat', `No person in this match is called ${player}.`);
    for (const other of this.#members) {
      if (samePerson(other.plays, player)) this.#update(other, { plays: null });
      if (samePerson(other.asksFor, player) && other !== member) this.#update(other, { asksFor: null });
    }
    this.#update(member, { plays: player, asksFor: null });
    this.#changed();
  }

  sendAway(number: number): void {
    this.#dismiss(this.#numbered(number), 'sent-away');
    this.#changed();
  }

  renew(): void {
    this.door = new Door();
    for (const member of this.#members)
      if (seatOf(this.feed.table, member.plays) < 0) this.#dismiss(member, 'not-invited');
    this.#changed();
  }

  close(): void {
    for (const member of this.#members) this.#dismiss(member, 'ended');
    this.feed.close();
  }

  #admit(line: Line, pass: Pass): Member | undefined {
    const keyHash = pass.key === undefined ? undefined : hashOf(pass.key);
    const known = [...this.#members].find((member) => member.keyHash === keyHash);
    const refusal = known ? null : (this.door.refusalOf(pass, line.address) ?? this.#makeRoom());
    if (refusal) {
      line.end(refusal);
      if (refusal === 'wrong-code') this.#onChange();
      return undefined;
    }
    const key = (known && pass.key) || newSecret();
    const member = known ?? { number: ++this.#lastNumber, keyHash: hashOf(key), plays: null, asksFor: null };
    member.line?.end('opened-elsewhere');
    member.line = line;
    this.#members.add(member);
    // With the secret a watcher gets in again after a restart. A key alone does not earn a renewed one.
    const secret = known ? null : this.door.secret;
    line.send({ type: 'welcome', key, secret, you: youOf(member), table: this.feed.table });
    this.#changed();
    return member;
  }

  #makeRoom(): Farewell | null {
    if (this.#members.size < MOST_GUESTS) return null;
    const gone = [...this.#members].find(({ line, plays }) => !line && seatOf(this.feed.table, plays) < 0);
    if (gone) this.#dismiss(gone, 'full');
    return gone ? null : 'full';
  }

  async #hear(member: Member, line: Line, message: Exclude<FromGuest, { type: 'hello' }>): Promise<void> {
    if (message.type === 'request') {
      const result = await this.#answer(member, message.channel, message.input);
      return line.send({ type: 'answer', serial: message.serial, result });
    }
    const { table } = this.feed;
    if (message.player === null) this.#update(member, { plays: null, asksFor: null });
    else this.#update(member, { asksFor: personCalled(table.match, message.player)?.name ?? null });
    this.#changed();
  }

  async #answer(member: Member, name: string, input: unknown): Promise<Result<unknown>> {
    const { table } = this.feed;
    const channel = permitted(table, { seat: seatOf(table, member.plays), undoAt: youOf(member).undoAt }, name, input);
    if (!channel.ok) return channel;
    if (member.waiting) return fail('busy', 'Your last request is still being answered.');
    member.caller ??= this.#host.join({
      send() {},
      seatsIn: (id) =>
        id === this.feed.matchId ? [seatOf(this.feed.table, member.plays)].filter((seat) => seat >= 0) : [],
    });
    member.waiting = true;
    const result = await this.#host.dispatch(channel.value, input, member.caller);
    // The guest's page takes the match from the table, so the change must reach it before the answer does.
    await this.feed.settled;
    member.waiting = false;
    if (!result.ok) return forGuest(result);
    if (table.pad && table.match) {
      const { id, step } = table.match;
      member.entries = ownEntriesAfter(member.entries, { id, step }, channel.value, this.feed.table.match?.step);
      this.#update(member, {});
    }
    return result;
  }

  #broadcast(patch: Patch, before: SharedTable): void {
    const message = encoded({ type: 'table', patch });
    for (const { line } of this.#members) line?.send(message);
    const { table } = this.feed;
    if (JSON.stringify(peopleAt(before)) === JSON.stringify(peopleAt(table))) return;
    const renames = renamesBetween(before, table);
    for (const member of this.#members) {
      const asksFor = seatOf(table, member.asksFor) < 0 ? null : member.asksFor;
      this.#update(member, { plays: member.plays && (renames.get(member.plays) ?? member.plays), asksFor });
    }
    this.#changed();
  }

  #numbered(number: number): Member {
    const member = [...this.#members].find((other) => other.number === number);
    if (!member) throw new Refusal('no-such-guest', `Guest ${number} has left.`);
    return member;
  }

  #update(member: Member, changes: Partial<Pick<Guest, 'plays' | 'asksFor'>>): void {
    if (changes.plays !== undefined && changes.plays !== member.plays) member.entries = undefined;
    Object.assign(member, changes);
    member.line?.send({ type: 'you', you: youOf(member) });
  }

  #dismiss(member: Member, reason: Farewell): void {
    this.#members.delete(member);
    member.line?.end(reason);
    member.line = undefined;
    if (member.caller) this.#host.leave(member.caller);
  }

  #changed(): void {
    this.feed.change({ taken: this.seated.map(({ plays }) => plays) });
    this.feed.setWatched(this.guests.some(({ online }) => online));
    this.#onChange();
  }
}

function guestOf({ number, line, plays, asksFor }: Member): Guest {
  return { number, online: line !== undefined, plays, asksFor };
}

function youOf(member: Member): You {
  const { entries } = member;
  return { ...guestOf(member), undoAt: entries && entries.count > 0 ? entries.at : null };
}

/** A failure of the computer is worded with the paths of its files, which are no business of a guest's. */
function forGuest(failure: Result<never>): Result<never> {
  if (failure.ok || !(failure.error.code === 'unexpected' || /[\\/]/.test(failure.error.message))) return failure;
  return fail('not-saved', 'The app could not do that. Try it on the big screen, which will say why.');
}
