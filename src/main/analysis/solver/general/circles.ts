/**
 * Visits all that `root` needs, what is needed first. Items that need each other are visited together, as a circle.
 * It is Tarjan's method, with a stack of its own since the paths are long.
 */
export function forEachCircle<Item>(
  root: Item,
  needsOf: (item: Item) => Item[],
  visit: (items: readonly Item[], isCircle: boolean) => void,
): void {
  /** Each item's number, in the order met. It is infinite once the item has been visited. */
  const numbers = new Map<Item, number>();
  const path: { item: Item; needs: Item[]; lowest: number; finishedFrom: number }[] = [];
  const finished: Item[] = [];

  function enter(item: Item): void {
    numbers.set(item, numbers.size);
    path.push({ item, needs: needsOf(item), lowest: Infinity, finishedFrom: finished.length });
  }

  enter(root);
  for (let at = path.at(-1); at; at = path.at(-1)) {
    const need = at.needs.pop();
    if (need !== undefined) {
      if (numbers.has(need)) at.lowest = Math.min(at.lowest, numbers.get(need)!);
      else enter(need);
      continue;
    }
    path.pop();
    finished.push(at.item);
    const caller = path.at(-1);
    if (caller && at.lowest < numbers.get(at.item)!) {
      caller.lowest = Math.min(caller.lowest, at.lowest);
      continue;
    }
    const items = finished.splice(at.finishedFrom);
    visit(items, at.lowest < Infinity);
    for (const item of items) numbers.set(item, Infinity);
  }
}
