import { notice, request } from './channel';

export interface Network {
  /** This computer's, on that network. */
  address: string;
  /** As the system calls it, such as "Wi-Fi". */
  name: string;
}

/** A browser that has been let in. A seat goes by its person's name, so that it holds for the next match too. */
export interface Guest {
  /** Shown on the phone as well, to tell apart two who ask for one seat. */
  number: number;
  online: boolean;
  plays: string | null;
  asksFor: string | null;
}

export interface Invitation {
  /** The match that the phones see. */
  matchId: string;
  /** The people in it, whose seats can be given to guests. */
  people: string[];
  /** The one that is listened on, among `networks`. */
  network: string;
  networks: Network[];
  /** To type, such as `192.168.1.20:4646`. */
  address: string;
  /** For the QR code. It holds the secret. */
  link: string;
  /** To type in place of the secret. Null after too many wrong tries. */
  code: string | null;
  hints: boolean;
  /** Whether any browser has got through. */
  reached: boolean;
  guests: Guest[];
}

/** Phones at the table. No port is open before `invite`, or after `stop`. */
export const phonesChannels = {
  read: request<void, Invitation | null>(),
  /** Starts listening, or moves to another network. */
  invite: request<{ id: string; network?: string }, Invitation>(),
  /** Takes the phones along to another match. It does nothing while none are invited. */
  follow: request<{ id: string }, void>(),
  stop: request<void, void>(),
  /** Makes a new secret and code, and sends away every guest who has no seat. */
  renew: request<void, void>(),
  allowHints: request<{ on: boolean }, void>(),
  /** Gives a guest a player's seat. Null takes theirs back, or says no to their asking. */
  seat: request<{ guest: number; player: string | null }, void>(),
  sendAway: request<{ guest: number }, void>(),
  onChanged: notice<Invitation | null>(),
};
