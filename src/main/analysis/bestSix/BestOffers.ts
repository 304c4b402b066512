import { SharedMaxima } from '../turn/SharedMaxima';

/** Lists of options, with the comparisons that find the best of each. */
export class BestOffers {
  /** The caller's to fill, by option. Each comparison adds its result. */
  readonly worths: Int32Array;
  private readonly options: number;
  /** By comparison: its two places in `worths`. */
  private readonly ones: Int32Array;
  private readonly others: Int32Array;
  private readonly placeOfList: Int32Array;

  constructor(lists: readonly (readonly number[])[], options: number) {
    const maxima = new SharedMaxima();
    const places = Array.from({ length: options }, () => maxima.addOption());
    const [ones, others]: [number[], number[]] = [[], []];
    const compared = (one: number, other: number): number => (ones.push(one), options + others.push(other) - 1);
    this.placeOfList = new Int32Array(lists.length);
    for (const list of [...lists.keys()].sort((a, b) => lists[a]!.length - lists[b]!.length)) {
      const node = maxima.bestOf(lists[list]!);
      this.placeOfList[list] = places[node] ??= maxima.of[node]!.map((part) => places[part]!).reduce(compared);
    }
    this.options = options;
    this.ones = Int32Array.from(ones);
    this.others = Int32Array.from(others);
    this.worths = new Int32Array(options + ones.length);
  }

  /** The mean of each list's best. Whole numbers let that be found without a branch. */
  meanBest(chances: Float64Array): number {
    const { worths, ones, others, options, placeOfList } = this;
    for (let at = 0; at < ones.length; at++) {
      const one = worths[ones[at]!]!;
      const lead = (one - worths[others[at]!]!) | 0;
      worths[options + at] = one - (lead & (lead >> 31));
    }
    let mean = 0;
    for (let list = 0; list < placeOfList.length; list++) mean += chances[list]! * worths[placeOfList[list]!]!;
    return mean;
  }
}
