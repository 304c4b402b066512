import type { ThrowTable } from '../throwTable';
import type { TurnRules } from '../turnRules';

/** By stake and hand left: 1 where some turn can get there. */
export function reachableCells({ table, hotDice }: TurnRules, rows: number): Uint8Array {
  const hands = table.sizes.length;
  const reachable = new Uint8Array(rows * hands);
  const leads = Array.from(table.sizes, (_, hand) => leadsOf(table, hand, rows));
  const throwsHotDice = hotDice === 'optional' || hotDice === 'forced';
  for (let row = 0; row < rows; row++) {
    const at = row * hands;
    if (row === 0 || (throwsHotDice && reachable[at])) reachable[at + hands - 1] = 1;
    for (let hand = 1; hand < hands; hand++) {
      if (!reachable[at + hand]) continue;
      const cells = leads[hand]!;
      for (let lead = 0; lead < cells.length && at + cells[lead]! < reachable.length; lead++) {
        reachable[at + cells[lead]!] = 1;
      }
    }
  }
  return reachable;
}

/** How many cells on each distinct keep of a hand leads, in rising order. */
function leadsOf({ sizes, firstGroup, firstOption, points, left }: ThrowTable, hand: number, rows: number): Int32Array {
  const leads = new Set<number>();
  for (let option = firstOption[firstGroup[hand]!]!; option < firstOption[firstGroup[hand + 1]!]!; option++) {
    if (points[option]! < rows) leads.add(points[option]! * sizes.length + left[option]!);
  }
  return Int32Array.from(leads).sort();
}
