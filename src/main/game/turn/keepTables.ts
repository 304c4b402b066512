import type { Keep } from '../scoring/scoring';
import type { Tally } from '../scoring/tally';

/** The keeps of a throw, ready to look up. */
export interface KeepTable {
  /** The same for throws that have the same keeps. */
  number: number;
  keeps: Map<Tally, Keep>;
  /** Has a count for each face that is in some keep. */
  usable: Tally;
}

/** For one crawl, whose phases meet the same lists of keeps again and again. */
export function keepTables(): (keeps: readonly Keep[]) => KeepTable {
  const byList = new Map<readonly Keep[], KeepTable>();
  const byContent = new Map<string, KeepTable>();

  function tableFor(keeps: readonly Keep[]): KeepTable {
    const content = keeps.map(({ tally, points }) => `${tally} ${points}`).join();
    const table = byContent.get(content) ?? {
      number: byContent.size,
      keeps: new Map(keeps.map((keep) => [keep.tally, keep])),
      usable: keeps.reduce((faces, { tally }) => faces | tally, 0),
    };
    byContent.set(content, table);
    byList.set(keeps, table);
    return table;
  }

  const none = tableFor([]);
  return (keeps) => (keeps.length === 0 ? none : (byList.get(keeps) ?? tableFor(keeps)));
}
