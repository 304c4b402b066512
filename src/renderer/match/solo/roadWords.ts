import { dieName } from '../../../shared/model/dice';
import type { Item } from '../../../shared/model/road';
import { formatPoints } from '../../../shared/text/words';

export function groschen(amount: number): string {
  return `${formatPoints(amount)} groschen`;
}

export function itemName(item: Item): string {
  return 'die' in item ? dieName(item.die) : item.badge.name;
}
