const NONE: readonly number[] = [];

/**
 * Finds the best of many lists of options with few comparisons. Each list is made of the largest earlier ones that have
 * nothing else in them, so the shorter lists should come first. A node is an option, or the best `of` earlier nodes.
 */
export class SharedMaxima {
  readonly of: (readonly number[])[] = [];
  /** By maximum: all that it was asked to be the best of. `ledBy` lists it under the highest of those. */
  private readonly members: (readonly number[])[] = [];
  private readonly ledBy: (number[] | undefined)[] = [];
  /** Scratch space, by node. */
  private readonly marks: number[] = [];
  private mark = 0;

  addOption(): number {
    return this.add(NONE, NONE);
  }

  /** The node for the best of these, which have to differ. */
  bestOf(nodes: readonly number[]): number {
    if (nodes.length === 1) return nodes[0]!;
    const { members, marks } = this;
    const wanted = ++this.mark;
    let leader = 0;
    for (const node of nodes) {
      marks[node] = wanted;
      leader = Math.max(leader, node);
    }
    const parts: number[] = [];
    for (const node of nodes) {
      for (const other of this.ledBy[node] ?? NONE) {
        if (!this.hasOnly(other, wanted)) continue;
        if (members[other]!.length === nodes.length) return other;
        parts.push(other);
      }
    }
    const of: number[] = [];
    for (let part; (part = this.largestOf(parts, wanted)) >= 0; of.push(part)) {
      for (const node of members[part]!) marks[node] = 0;
    }
    for (const node of nodes) if (marks[node] === wanted) of.push(node);
    const best = this.add(of, nodes);
    (this.ledBy[leader] ??= []).push(best);
    return best;
  }

  private hasOnly(maximum: number, mark: number): boolean {
    const members = this.members[maximum]!;
    for (let at = members.length - 1; at >= 0; at--) if (this.marks[members[at]!] !== mark) return false;
    return true;
  }

  /** The one with the most marked members, or -1 if none has two. */
  private largestOf(maxima: readonly number[], mark: number): number {
    let [largest, most] = [-1, 1];
    for (const maximum of maxima) {
      const members = this.members[maximum]!;
      if (members.length <= most) continue;
      let count = 0;
      for (let at = 0; at < members.length; at++) if (this.marks[members[at]!] === mark) count++;
      if (count <= most) continue;
      largest = maximum;
      most = count;
    }
    return largest;
  }

  private add(of: readonly number[], members: readonly number[]): number {
    this.members.push(members);
    this.ledBy.push(undefined);
    this.marks.push(0);
    return this.of.push(of) - 1;
  }
}
