import type { Player } from '../../shared/history';
import { OPPONENTS } from '../../shared/opponents';
import type { Option } from '../ui/types';

/** A filter's value where no player is chosen. Ids begin at 1. */
export const ANYONE = 0;

export function nameOf({ name, opponent }: Pick<Player, 'name' | 'opponent'>): string {
  return opponent ? OPPONENTS[opponent].name : name;
}

/** People by name, and then the computer's opponents. */
export function playerOptions(players: readonly Player[] = []): Option<number>[] {
  return players
    .toSorted((a, b) => Number(a.opponent !== null) - Number(b.opponent !== null) || nameOf(a).localeCompare(nameOf(b)))
    .map((player) => ({ value: player.id, label: nameOf(player) + (player.opponent ? ' (computer)' : '') }));
}

export function rulesOptions(names: readonly string[] = []): Option<string>[] {
  return [{ value: '', label: 'Any rules' }, ...names.map((name) => ({ value: name, label: name }))];
}
