/**
 * Lists of options as a tree, so that lists which begin alike share the search for their best. A node is the list of
 * its parent and one option more. Node 0 is the empty list.
 */
export class OfferTree {
  private readonly parent: Int32Array;
  private readonly option: Int32Array;
  private readonly nodeOfList: Int32Array;
  private readonly best: Int32Array;

  constructor(lists: readonly (readonly number[])[], options: number) {
    const [parent, option] = [[0], [0]];
    const children = new Map<number, number>();
    function child(node: number, added: number): number {
      let known = children.get(node * options + added);
      if (known === undefined) {
        children.set(node * options + added, (known = parent.push(node) - 1));
        option.push(added);
      }
      return known;
    }
    // With the commonest options first, most lists begin alike.
    const counts = new Int32Array(options);
    for (const list of lists) for (const each of list) counts[each]!++;
    const commonFirst = (a: number, b: number): number => counts[b]! - counts[a]! || a - b;
    this.nodeOfList = Int32Array.from(lists, (list) => list.toSorted(commonFirst).reduce(child, 0));
    this.parent = Int32Array.from(parent);
    this.option = Int32Array.from(option);
    this.best = new Int32Array(parent.length);
  }

  /** The mean of each list's best, or of 0 if that is more. Whole numbers let the best be found without a branch. */
  meanBest(worths: Int32Array, chances: Float64Array): number {
    const { parent, option, nodeOfList, best } = this;
    for (let node = 1; node < best.length; node++) {
      const before = best[parent[node]!]!;
      const lead = (before - worths[option[node]!]!) | 0;
      best[node] = before - (lead & (lead >> 31));
    }
    let mean = 0;
    for (let list = 0; list < nodeOfList.length; list++) mean += chances[list]! * best[nodeOfList[list]!]!;
    return mean;
  }
}
