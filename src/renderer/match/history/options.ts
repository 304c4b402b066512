import type { Player } from '../../../shared/model/history';
import type { Option } from '../../ui/types';

/** A filter's value where no player is chosen. Ids begin at 1. */
export const ANYONE = 0;

/** People by name, and then the computer's opponents. */
export function playerOptions(players: readonly Player[] = []): Option<number>[] {
  return players
    .toSorted((a, b) => Number(a.opponent !== null) - Number(b.opponent !== null) || a.name.localeCompare(b.name))
    .map((player) => ({ value: player.id, label: player.name + (player.opponent ? ' (computer)' : '') }));
}

export function rulesOptions(names: readonly string[] = []): Option<string>[] {
  return [{ value: '', label: 'Any rules' }, ...names.map((name) => ({ value: name, label: name }))];
}
