import { numberIn, pointsIn, type Cell } from './grid';

/** How well some figures follow from others. `telling` counts the right ones that could hardly be chance. */
export interface Fit {
  right: number;
  wrong: number;
  telling: number;
}

/** Whether `totals` is the running sum of `turns`, allowing for what the rules take or withhold. */
export function runningFit(turns: readonly (Cell | undefined)[], totals: readonly (Cell | undefined)[]): Fit {
  const fit = { right: 0, wrong: 0, telling: 0 };
  let [sum, added] = [0, 0];
  turns.forEach((turn, index) => {
    const [points, written] = [pointsIn(turn), numberIn(totals[index])];
    const before = sum;
    sum += points;
    if (points > 0) added++;
    if (points > 0 && totals[index]?.meaning.type === 'farkle') fit.wrong++;
    if (written === null || (!turn?.text && (written === 0 || written === before))) return;
    const penalised = points <= 0 && written < sum && written !== 0;
    const withheld = before === 0 && written === 0;
    if (written === sum || penalised || withheld) fit.right++;
    else fit.wrong++;
    if (written === sum && added > 1 && points > 0 && before !== 0) fit.telling++;
    // A Farkle that leaves a total as it was says a little too.
    else if (written === sum && sum !== 0 && points === 0) fit.telling += 0.5;
    sum = written;
  });
  return fit;
}

/** Whether `column` is what some sum of the `others` gives in each row: all together, the most, or the lead. */
export function derivedFit(column: readonly Cell[], others: readonly (readonly Cell[])[], mayBeMost = false): Fit {
  const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
  const spread = (values: readonly number[]): number => Math.max(...values) - Math.min(...values);
  const lead = ([first = 0, second = 0]: readonly number[]): number => first - second;
  const most = (values: readonly number[]): number => Math.max(...values);
  const mean = (values: readonly number[]): number => sum(values) / values.length;
  // Where one player is always ahead, that player is just as well the sum of the difference and the other.
  const leads = new Set(column.map((_, index) => Math.sign(lead(others.map((other) => pointsIn(other[index]))))));
  const isTwoSided = leads.has(1) && leads.has(-1);
  const fits = [sum, mean, spread, lead, ...(mayBeMost ? [most] : [])].flatMap((combine) =>
    [false, true].map((running) => {
      const fit = { right: 0, wrong: 0, telling: 0 };
      const seen = new Set([0]);
      let values = others.map(() => 0);
      column.forEach((cell, index) => {
        values = others.map((other, at) => pointsIn(other[index]) + (running ? (values[at] ?? 0) : 0));
        if (!cell.text || others.every((other) => !other[index]?.text)) return;
        if (pointsIn(cell) !== combine(values)) return void fit.wrong++;
        fit.right++;
        if (!seen.has(pointsIn(cell))) fit.telling += values.filter(Boolean).length > 1 ? 1 : 0.7;
        seen.add(pointsIn(cell));
      });
      if (combine === sum || combine === most) return fit;
      return { ...fit, telling: combine === mean || running || isTwoSided ? fit.telling - 0.5 : 0 };
    }),
  );
  return fits.reduce((one, other) => (other.telling - other.wrong > one.telling - one.wrong ? other : one));
}

/** Whether `column` is what the player of `turns` still needs, in every row. */
export function countsDown(column: readonly Cell[], turns: readonly Cell[]): boolean {
  let sum = 0;
  const rows = column.flatMap((cell, index) => {
    sum += pointsIn(turns[index]);
    return cell.text ? { sum, goal: sum + pointsIn(cell) } : [];
  });
  return new Set(rows.map(({ goal }) => goal)).size === 1 && new Set(rows.map((row) => row.sum)).size > 2;
}

/** The sums of each player's cells, as a pencil would have them. */
export class PencilSums {
  readonly #sums: number[] = [];
  readonly #banks: number[] = [];
  readonly #running: boolean;

  constructor(running: boolean) {
    this.#running = running;
  }

  get most(): number {
    return Math.max(0, ...this.#sums);
  }

  add(cells: readonly Cell[]): this {
    cells.forEach((cell, seat) => {
      const [points, sum] = [pointsIn(cell), this.#sums[seat] ?? 0];
      this.#sums[seat] = this.#running ? points || sum : sum + points;
      if (points > 0) this.#banks[seat] = (this.#banks[seat] ?? 0) + 1;
    });
    return this;
  }

  /** `telling` counts the additions that the right figures took. */
  fit(cells: readonly Cell[]): Fit {
    const fit = { right: 0, wrong: 0, telling: 0 };
    cells.forEach((cell, seat) => {
      const sum = this.#sums[seat] ?? 0;
      if (sum === 0 && pointsIn(cell) === 0) fit.wrong += Number(/\p{L}/u.test(cell.text));
      else if (numberIn(cell) !== sum) fit.wrong++;
      else [fit.right, fit.telling] = [fit.right + 1, fit.telling + (this.#banks[seat] ?? 1) - 1];
    });
    return fit;
  }
}

export function isExact({ right, wrong }: Fit): boolean {
  return right > 0 && wrong === 0;
}
