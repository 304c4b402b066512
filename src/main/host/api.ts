import { apiOver, type FarkleApi } from '../../shared/protocol/api';
import type { Caller } from './caller';
import type { Host } from './host';

/** The typed requests of a caller in this process. Its notices go to its own `send`. */
export function apiFor(host: Host, caller: Caller): FarkleApi {
  return apiOver(
    (channel, input) => host.dispatch(channel, input, caller),
    () => () => {},
  );
}
