import { ENDS, type TurnFlow } from './turnFlow';

/** A turn followed part of the way: the chance of coming to each throw, and of each bank so far. */
interface Sweep {
  /** The index of the next throw to follow. */
  next: number;
  reached: Float64Array;
  ends: Float64Array;
}

/** Told of a branch that throws on with a lesser keep than it could have banked. */
type OnLesserKeep = (place: number, offer: number, chance: number) => void;

/** The chance of each bank, in the table's unit. Bank 0 is a lost turn. Those who can bank `need` do, and are left out. */
export function endsOf(flow: TurnFlow, need: number = Infinity): Float64Array {
  const sweep = startSweep(flow);
  follow(flow, sweep, Infinity, need);
  return sweep.ends.subarray(0, need);
}

/**
 * For each need below `needs`, the chance of each bank that falls short of it, for a player who banks on reaching it.
 * Far below the need play is unchanged, so one sweep serves every need, and each follows only its last few rows.
 */
export function endsByNeed(flow: TurnFlow, needs: number): Float64Array[] {
  const { width, offers, nexts } = flow;
  let lastRows = 0;
  // A minimum or forced hot dice can make a player throw on past the need.
  let highestUnbankable = 0;
  for (let at = 0; at < nexts.length; at++) {
    if (nexts[at] === ENDS) continue;
    const row = Math.floor((nexts[at] ?? 0) / width);
    const forgone = (offers[at] ?? 0) - row;
    if (forgone < 0) highestUnbankable = Math.max(highestUnbankable, row);
    else lastRows = Math.max(lastRows, forgone);
  }
  const shared = startSweep(flow);
  /** By need, the throws that the shared sweep has come to by passing up that much. */
  const passedUp = Array.from({ length: needs }, (): [place: number, chance: number][] => []);
  const note: OnLesserKeep = (place, offer, chance) => {
    for (let need = Math.floor(place / width) + 1; need <= offer; need++) passedUp[need]?.push([place, chance]);
  };

  return passedUp.map((throws, need) => {
    if (need <= highestUnbankable) return endsOf(flow, need);
    follow(flow, shared, need - lastRows, Infinity, note);
    const own = { next: shared.next, reached: shared.reached.slice(0, need * width), ends: shared.ends.slice(0, need) };
    for (const [place, chance] of throws) own.reached[place] = (own.reached[place] ?? 0) - chance;
    follow(flow, own, need, need);
    return own.ends;
  });
}

function startSweep({ width, places, highestOffer }: TurnFlow): Sweep {
  const reached = new Float64Array((places.at(-1) ?? 0) + 1);
  reached[width - 1] = 1;
  return { next: 0, reached, ends: new Float64Array(highestOffer + 2) };
}

/** Follows the throws made at a stake below `rows`. A branch that could bank `enough` leaves the sweep. */
function follow(flow: TurnFlow, sweep: Sweep, rows: number, enough: number, onLesserKeep?: OnLesserKeep): void {
  const { width, places, limits, chances, offers, nexts } = flow;
  const { reached, ends } = sweep;
  for (; sweep.next < places.length && (places[sweep.next] ?? 0) < rows * width; sweep.next++) {
    const here = reached[places[sweep.next] ?? 0] ?? 0;
    if (here === 0) continue;
    const limit = limits[sweep.next] ?? 0;
    for (let at = sweep.next > 0 ? (limits[sweep.next - 1] ?? 0) : 0; at < limit; at++) {
      const chance = here * (chances[at] ?? 0);
      const offer = offers[at] ?? 0;
      const next = nexts[at] ?? ENDS;
      if (offer >= enough) continue;
      if (next === ENDS) ends[offer] = (ends[offer] ?? 0) + chance;
      else if (next < reached.length) reached[next] = (reached[next] ?? 0) + chance;
      if (next !== ENDS && next < offer * width) onLesserKeep?.(next, offer, chance);
    }
  }
}
