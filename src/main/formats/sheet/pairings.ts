import type { Column } from './column';
import type { Cell, markOn } from './grid';
import * as words from './headings';
import { textKey } from './remembered';
import { runningFit, type Fit } from './sums';

/** How the columns of a block are seen. */
export interface Lens {
  /** Its cells in the rows that are rounds. */
  turnsIn: (column: Column) => Cell[];
  markOf: (column: Column) => ReturnType<typeof markOn>;
}

/** A column that could be the running total of another. */
export interface Pairing {
  turns: Column;
  totals: Column;
  fit: Fit;
  /** The headings say so too. */
  hinted: boolean;
  merit: number;
}

/** The likeliest first. */
export function pairingsOf(figures: readonly Column[], { turnsIn, markOf }: Lens): Pairing[] {
  const cells = new Map(figures.map((column) => [column, turnsIn(column)]));
  const alike = Map.groupBy(figures, ({ heading }) => textKey(heading));
  const timesOf = ({ heading }: Column): number => alike.get(textKey(heading))?.length ?? 0;
  return figures
    .filter((totals) => markOf(totals) !== 'turns')
    .flatMap((totals) =>
      figures.flatMap((turns): Pairing[] => {
        if (turns === totals || markOf(turns) === 'total') return [];
        const fit = runningFit(cells.get(turns) ?? [], cells.get(totals) ?? []);
        const distance = Math.abs(totals.index - turns.index - 0.25);
        const said =
          markOf(totals) === 'total' || (words.mentionsTotal(totals.heading) && !words.mentionsTotal(turns.heading));
        const named =
          timesOf(turns) <= 2 &&
          words.mentions(totals.heading, words.bareName(turns.heading)) &&
          words.isName(words.bareName(turns.heading));
        const unnamed =
          distance < 2 && (!words.isName(totals.heading) || timesOf(totals) > 1) && !words.mentionsTotal(turns.heading);
        const hinted = said || named || unnamed;
        const fits = hinted
          ? (fit.right > 0 && fit.wrong === 0) || fit.telling >= fit.wrong || (said && named)
          : fit.telling >= (distance < 1 ? 1 : 3) + 2 * fit.wrong;
        const merit =
          2 * (fit.telling - fit.wrong) +
          fit.right / 4 +
          Number(said) +
          2 * Number(named) +
          Number(unnamed) -
          distance / 100;
        return fits ? [{ turns, totals, fit, hinted, merit }] : [];
      }),
    )
    .sort((a, b) => b.merit - a.merit);
}
