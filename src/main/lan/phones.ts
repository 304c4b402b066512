import { z } from 'zod';
import { Refusal } from '../../shared/model/result';
import type { Invitation, Network, phonesChannels } from '../../shared/protocol/channels/phones';
import type { Handlers } from '../host/handler';
import { whichMatchSchema } from '../host/handlers/match';
import type { Host } from '../host/host';
import { readLastInvitation, saveLastInvitation } from './lastInvitation';
import type { Party } from './party';
import { peopleAt } from './seats';
import type { Listener } from './server';

export interface PhonesOptions {
  /** The data folder. */
  folder: string;
  /** The folder of the phone's page. */
  pages: string;
  /** Those that may be listened on, the likeliest first. */
  networks(): Network[];
  /** Tried first, unless the last invitation had another. 0 is any. */
  port: number;
  logError(during: string, error: unknown): void;
}

const TELL_EVERY_MS = 250;

const NO_NETWORK =
  'This computer is on no local network. Join the Wi-Fi that the phones are on, or turn on one phone’s hotspot and join that.';

/** Answers the channels of `phones` at this host. It is off until `invite`. Gives the function that turns it off. */
export function servePhones(host: Host, options: PhonesOptions): () => Promise<void> {
  let open: { party: Party; listener: Listener; networks: Network[]; reached: boolean } | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  let saved = '';
  let telling: NodeJS.Timeout | undefined;

  /** Starting and stopping take a moment, in which a second click must not open a second port. */
  function inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = queue.then(work);
    queue = done.catch(() => {});
    return done;
  }

  function invitation(): Invitation | null {
    if (!open) return null;
    const {
      party: { door, feed, guests },
      listener: { network, port },
      networks,
      reached,
    } = open;
    const address = `${network}:${port}`;
    const link = `http://${address}/#${door.secret}`;
    const { matchId, table } = feed;
    return {
      matchId,
      people: peopleAt(table),
      network,
      networks,
      address,
      link,
      code: door.code,
      hints: table.hints,
      reached,
      guests,
    };
  }

  function remember(): void {
    if (!open) return;
    const {
      party: { door, feed, seated },
      listener: { network, port },
    } = open;
    const last = { secret: door.secret, network, port, hints: feed.table.hints, seated };
    if (JSON.stringify(last) === saved) return;
    saved = JSON.stringify(last);
    try {
      saveLastInvitation(options.folder, last);
    } catch (error) {
      // The evening can go on. Only after a restart will the guests have to ask again.
      options.logError('remembering the phones', error);
    }
  }

  /** However busy the guests are, the windows hear of it only now and then. */
  function changedByGuest(): void {
    telling ??= setTimeout(changed, TELL_EVERY_MS);
  }

  function changed(): void {
    clearTimeout(telling);
    telling = undefined;
    remember();
    host.notify('phones', 'onChanged', invitation());
  }

  async function invite(id: string, wanted: string | undefined): Promise<Invitation> {
    const last = readLastInvitation(options.folder);
    const networks = options.networks();
    const known = (address: string | undefined): Network | undefined => networks.find((one) => one.address === address);
    const network = wanted ? known(wanted) : (known(open?.listener.network ?? last?.network) ?? networks[0]);
    if (!network) throw new Refusal('no-network', wanted ? `This computer is no longer at ${wanted}.` : NO_NETWORK);
    // Loaded only now, so that the app holds no network code until it is asked.
    const [{ Party }, { listen }] = await Promise.all([import('./party'), import('./server')]);
    const before = open;
    const party = before?.party ?? new Party(host, last, () => open && changedByGuest());
    try {
      await party.feed.follow(id);
      if (before?.listener.network === network.address) before.networks = networks;
      else {
        const listener = await listen({
          network: network.address,
          port: last?.port ?? options.port,
          pages: options.pages,
          onVisit() {
            if (!open || open.reached) return;
            open.reached = true;
            changed();
          },
          onLine: (line) => party.receive(line),
          onError: (error) => options.logError('serving phones', error),
        });
        open = { party, listener, networks, reached: false };
        await before?.listener.close();
      }
    } catch (error) {
      if (!before) party.close();
      throw error;
    }
    changed();
    return invitation()!;
  }

  async function stop(): Promise<void> {
    if (!open) return;
    const { party, listener } = open;
    // Saved once more, so that its day counts from now.
    saved = '';
    remember();
    open = undefined;
    saved = '';
    party.close();
    await listener.close();
    changed();
  }

  function withParty(act: (party: Party) => void): void {
    if (!open) throw new Refusal('not-invited', 'No phones are invited.');
    act(open.party);
    changed();
  }

  const whichGuest = z.strictObject({ guest: z.int().min(1) });
  const handlers: Handlers<typeof phonesChannels> = {
    read: { input: z.void(), answer: invitation },
    invite: {
      input: whichMatchSchema.extend({ network: z.ipv4().optional() }),
      answer: ({ id, network }) => inTurn(() => invite(id, network)),
    },
    follow: {
      input: whichMatchSchema,
      answer: ({ id }) =>
        inTurn(async () => {
          if (!open || open.party.feed.matchId === id) return;
          await open.party.feed.follow(id);
          changed();
        }),
    },
    stop: { input: z.void(), answer: () => inTurn(stop) },
    renew: { input: z.void(), answer: () => withParty((party) => party.renew()) },
    allowHints: {
      input: z.strictObject({ on: z.boolean() }),
      answer: ({ on }) => withParty(({ feed }) => feed.change({ hints: on })),
    },
    seat: {
      input: whichGuest.extend({ player: z.string().max(400).nullable() }),
      answer: ({ guest, player }) => withParty((party) => party.seat(guest, player)),
    },
    sendAway: { input: whichGuest, answer: ({ guest }) => withParty((party) => party.sendAway(guest)) },
  };
  host.serve('phones', handlers);
  return () => inTurn(stop);
}
