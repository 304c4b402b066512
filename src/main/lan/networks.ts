import type { NetworkInterfaceInfo } from 'node:os';
import type { Network } from '../../shared/protocol/channels/phones';

export const LOOPBACK: Network = { address: '127.0.0.1', name: 'This computer only' };

/** Addresses that the internet does not route, those of a home network first. */
const PRIVATE = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./, /^169\.254\./];
/** Virtual machines, containers and tunnels, which a phone in the room is not on. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|tun|tap|utun|wg|zt)|virtual|vmware|vpn/i;

/** The local networks among the system's interfaces, the likeliest first. */
export function localNetworks(interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>): Network[] {
  const rangeOf = (address: string): number => PRIVATE.findIndex((range) => range.test(address));
  const rank = ({ address, name }: Network): number => rangeOf(address) + (VIRTUAL.test(name) ? PRIVATE.length : 0);
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) => addresses.map(({ address }) => ({ address, name })))
    .filter(({ address }) => rangeOf(address) >= 0)
    .sort((a, b) => rank(a) - rank(b));
}
