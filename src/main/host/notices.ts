import { channelName, type Channels } from '../../shared/protocol/api';
import type { Notice } from '../../shared/protocol/channels/channel';
import type { Caller } from './caller';

type PayloadOf<Channel> = Channel extends Notice<infer Payload> ? Payload : never;

export type Notify = <Group extends keyof Channels, Name extends keyof Channels[Group] & string>(
  group: Group,
  name: Name,
  payload: PayloadOf<Channels[Group][Name]>,
) => void;

/** Sends notices to whoever is among `callers` at the time. */
export function notifier(callers: Iterable<Caller>): Notify {
  return (group, name, payload) => {
    for (const caller of callers) caller.send(channelName(group, name), payload);
  };
}
