import { chancesOf, PIPS, type Die } from '../../../shared/model/dice';
import type { Ranking, Rating } from '../../../shared/model/diceBox';
import type { Profile } from '../../../shared/model/profile';
import { Collection, type Pick } from './collection';

const KEEP = 10;
const BATCH = 240;
const SMALL_BATCH = 12;
const MOST_SETS = 10_000;
/** Climbing looks only at the kinds that do best by themselves, and at those in a promising start. */
const KINDS_TO_CLIMB_WITH = 40;
const CLIMBS = 3;

export interface SearchOptions {
  /** It may give a mere bound for a set that is proved to be below `toBeat`. */
  rate(sets: Die[][], toBeat: number): Promise<Rating[]>;
  /** How many sets to rank. */
  keep?: number;
  /** A collection that makes more sets than this is searched by climbing, which rates about as many at most. */
  mostSets?: number;
  onProgress?(ranking: Ranking): void;
  /** Stops the search, which then gives the best so far. */
  signal?: AbortSignal;
}

interface Entry extends Rating {
  pick: Pick;
}

/** Ranks the sets that can be made from the dice owned and any number of ordinary ones, by their mean turn. */
export async function findBestSets(profile: Profile, owned: readonly Die[], options: SearchOptions): Promise<Ranking> {
  const search = new Search(new Collection(profile, owned), options);
  try {
    await search.run();
  } catch (error) {
    if (!options.signal?.aborted) throw error;
  }
  return search.ranking();
}

class Search {
  private readonly total: number;
  private readonly mostSets: number;
  /** A search of every set remembers only its first few, as it meets no other twice. */
  private readonly known = new Map<string, Entry>();
  private best: Entry[] = [];
  private rated = 0;
  private exact = true;

  constructor(
    private readonly collection: Collection,
    private readonly options: SearchOptions,
  ) {
    this.total = collection.countSets();
    this.mostSets = options.mostSets ?? MOST_SETS;
  }

  ranking(): Ranking {
    const { total, rated } = this;
    const sets = this.best.map(({ pick, ...rating }) => ({ dice: this.collection.diceOf(pick), ...rating }));
    return { sets, rated, total, whole: total <= this.mostSets, proved: rated === total && this.exact };
  }

  async run(): Promise<void> {
    const { collection } = this;
    // Taking the strongest kinds first makes the best so far good from the start.
    const alone = await this.entriesOf(collection.kinds.map((_, kind) => collection.filledFrom([kind])));
    const order = alone.map((_, kind) => kind).sort((a, b) => betterFirst(alone[a]!, alone[b]!));
    if (this.total > this.mostSets) return this.climb(order);
    await this.climbFromBest(order);
    const unrated = collection.everySet(order).filter((pick) => !this.known.has(pick.join()));
    const batch: Pick[] = [];
    for (const pick of unrated) if (batch.push(pick) === BATCH) await this.rate(batch.splice(0), this.toBeat());
    await this.rate(batch, this.toBeat());
  }

  /** Finds good sets early, since the better the best so far, the more sets a quick bound rules out. */
  private async climbFromBest(order: readonly number[]): Promise<void> {
    await this.entriesOf([this.collection.filledFrom(order)]);
    for (let from: Entry | undefined; from !== this.best[0];) {
      from = this.best[0]!;
      await this.entriesOf(this.collection.neighbours(from.pick, order.slice(0, KINDS_TO_CLIMB_WITH)), true);
    }
  }

  /** The mean turn that a set needs to be ranked. */
  private toBeat(): number {
    const last = this.best[(this.options.keep ?? KEEP) - 1];
    return last ? (last.meanTurn ?? Infinity) : 0;
  }

  /** Swaps one die at a time while that helps: from a few starts, and then from each of the sets that are ranked. */
  private async climb(order: readonly number[]): Promise<void> {
    const { collection } = this;
    // Dice that lean to the same face make combinations together, which none shows alone.
    const lean = (kind: number, pip: number): number => chancesOf(collection.kinds[kind]![0]!)[pip - 1]!;
    const orders = [order, ...PIPS.map((pip) => order.toSorted((a, b) => lean(b, pip) - lean(a, pip)))];
    const starts = await this.entriesOf(orders.map((kinds) => collection.filledFrom(kinds)));
    const kinds = [...new Set([...order.slice(0, KINDS_TO_CLIMB_WITH), ...starts.flatMap(({ pick }) => pick)])];

    const left = new Set<Entry>();
    const mayLeave = (entry: Entry): boolean => !left.has(entry) && this.rated < this.mostSets;
    const stepFrom = async (entry: Entry): Promise<Entry> => {
      left.add(entry);
      return [entry, ...(await this.entriesOf(collection.neighbours(entry.pick, kinds)))].sort(betterFirst)[0]!;
    };
    for (let entry of [...new Set(starts)].sort(betterFirst).slice(0, CLIMBS)) {
      while (mayLeave(entry)) entry = await stepFrom(entry);
    }
    for (let entry; (entry = this.best.find(mayLeave));) await stepFrom(entry);
  }

  private async entriesOf(picks: readonly Pick[], mayBound: boolean = false): Promise<Entry[]> {
    const unrated = [...new Map(picks.map((pick) => [pick.join(), pick]))].filter(([key]) => !this.known.has(key));
    while (unrated.length > 0) {
      const batch = unrated.splice(0, mayBound ? SMALL_BATCH : BATCH).map(([, pick]) => pick);
      for (const entry of await this.rate(batch, mayBound ? this.toBeat() : 0))
        this.known.set(entry.pick.join(), entry);
    }
    return picks.map((pick) => this.known.get(pick.join())!);
  }

  private async rate(picks: readonly Pick[], toBeat: number = 0): Promise<Entry[]> {
    const { rate, signal, onProgress, keep = KEEP } = this.options;
    signal?.throwIfAborted();
    const ratings = await rate(
      picks.map((pick) => this.collection.diceOf(pick)),
      toBeat,
    );
    const entries = ratings.map((rating, index) => ({ ...rating, pick: picks[index]! }));
    this.best = [...this.best, ...entries].sort(betterFirst).slice(0, keep);
    this.rated += entries.length;
    this.exact &&= entries.every((entry) => entry.exact);
    onProgress?.(this.ranking());
    return entries;
  }
}

function betterFirst(a: Rating, b: Rating): number {
  return a.meanTurn === b.meanTurn ? a.farkle - b.farkle : (b.meanTurn ?? Infinity) - (a.meanTurn ?? Infinity);
}
