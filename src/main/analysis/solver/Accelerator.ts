/**
 * Anderson's method. Sweeps that each shrink the error a little are mixed into a guess whose own error would be least,
 * were the sweep linear. Since it is linear but for the players' choices, few sweeps are needed.
 */
export class Accelerator {
  /** What the last sweep began with, what it gave, and the difference. */
  private readonly given: Float64Array;
  private readonly got: Float64Array;
  private readonly miss: Float64Array;
  /** How `got` and `miss` changed from each sweep to the next, oldest first. */
  private history: { got: Float32Array; miss: Float32Array; products: number[] }[] = [];
  private readonly depth: number;
  private readonly slowness: number;
  private sweeps = 0;
  private leastMiss = Infinity;

  /** It keeps `given`, which holds what the next sweep begins with, up to date. The truth may be `slowness` times as far as one sweep moves. */
  constructor(given: Float64Array, depth: number, slowness: number) {
    this.slowness = slowness;
    this.given = given;
    this.got = new Float64Array(given.length);
    this.miss = new Float64Array(given.length);
    this.depth = depth;
  }

  /** Call it after each sweep. It replaces `values` by the better guess, and returns how far that is from the last. */
  improve(values: Float64Array): number {
    const { given } = this;
    const largestMiss = this.note(values);
    // A choice has flipped, and the sweeps before it mislead.
    if (largestMiss > 4 * this.leastMiss) [this.history, this.leastMiss] = [[], Infinity];
    this.leastMiss = Math.min(this.leastMiss, largestMiss);
    const weights = solveLinear(this.history.map(({ miss, products }) => [...products, dot(miss, this.miss)]));
    this.history.forEach(({ got }, index) => addScaled(values, got, -weights[index]!));
    // A small miss alone says little: where each sweep gains next to nothing, the truth is still far off.
    let move = this.history.length > 0 ? largestMiss : Math.min(1, this.slowness * largestMiss);
    for (let at = 0; at < values.length; at++) move = Math.max(move, Math.abs(values[at]! - given[at]!));
    given.set(values);
    return move;
  }

  private note(values: Float64Array): number {
    const { given, got, miss, history } = this;
    const oldest = history.length >= this.depth ? history.shift() : undefined;
    if (oldest) for (const { products } of history) products.shift();
    const step = oldest ?? { got: new Float32Array(got.length), miss: new Float32Array(got.length), products: [] };
    let largest = 0;
    for (let at = 0; at < values.length; at++) {
      const missed = values[at]! - given[at]!;
      step.got[at] = values[at]! - got[at]!;
      step.miss[at] = missed - miss[at]!;
      got[at] = values[at]!;
      miss[at] = missed;
      largest = Math.max(largest, Math.abs(missed));
    }
    if (this.sweeps++ === 0) return largest;
    step.products = [...history, step].map((other) => dot(other.miss, step.miss));
    history.forEach(({ products }, index) => products.push(step.products[index]!));
    history.push(step);
    return largest;
  }
}

function dot(one: Float32Array, other: Float32Array | Float64Array): number {
  let sum = 0;
  for (let at = 0; at < one.length; at++) sum += one[at]! * other[at]!;
  return sum;
}

function addScaled(values: Float64Array, change: Float32Array, weight: number): void {
  for (let at = 0; at < values.length; at++) values[at]! += weight * change[at]!;
}

/** Each row ends with its right-hand side. It starts from the last, and drops a row that nearly repeats later ones. */
function solveLinear(rows: number[][]): number[] {
  const sizes = rows.map((row, index) => row[index]!);
  const used = new Set<number>();
  for (let pivot = rows.length - 1; pivot >= 0; pivot--) {
    const row = rows[pivot]!;
    if (!(row[pivot]! > 1e-8 * sizes[pivot]!)) continue;
    used.add(pivot);
    for (const other of rows) {
      const factor = other[pivot]! / row[pivot]!;
      if (other !== row) row.forEach((value, column) => (other[column]! -= factor * value));
    }
  }
  return rows.map((row, index) => (used.has(index) ? row.at(-1)! / row[index]! : 0));
}
