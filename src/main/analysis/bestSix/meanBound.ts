import { ROW, type LiveHand } from './handLibrary';
import type { SimpleTurn } from './simpleTurn';

/** At a stake of 0, as a share of the mean to beat. It decides only how many passes are made. */
const GUESS = 0.35;

/**
 * A bound on the mean turn if it can be proved to be below `toBeat`, in a few passes at these rising stakes. Else null.
 *
 * The turn is first made easier: any stake may be banked, and hot dice thrown again. Then a hand's edge (what best play
 * adds to the stake) falls as the stake grows, and is convex. So a straight line between two stakes lies above it, and
 * so does a level one past the last. Hot dice lead back to the start: any edge for them that one pass does not raise is
 * above the true one.
 */
export function meanBelow(
  turn: SimpleTurn,
  hands: readonly LiveHand[],
  toBeat: number,
  above: readonly number[],
): number | null {
  if (turn.missIsSafe) return null;
  const full = hands.at(-1)!.slot;
  const scale = scaleFor(hands, toBeat);
  const stakes = [0, ...above];
  const edges: Float64Array[] = [];
  const pass = (at: number, hotDice: number): Float64Array => {
    edges[at] = new Float64Array(ROW).fill(turn.throwsHotDice === 'never' ? 0 : hotDice, 0, 1);
    for (const hand of hands) edges[at][hand.slot] = Math.max(0, edgeOf(hand, at, stakes, edges, scale));
    return edges[at];
  };
  for (let at = stakes.length - 1; at > 0; at--) {
    // Most sets are so weak that a low guess holds.
    const guess = (GUESS * toBeat * toBeat) / (toBeat + 2 * stakes[at]!);
    const low = pass(at, guess);
    if (low[full]! <= guess) {
      low[0] = Math.min(low[0]!, low[full]!);
      continue;
    }
    const high = pass(at, toBeat);
    if (high[full]! >= toBeat) return null;
    // The edges are convex in that of hot dice too, so the line between two passes has a safe place to meet itself.
    const share = (low[full]! - guess) / (low[full]! - guess + toBeat - high[full]!);
    edges[at] = low.map((edge, slot) => edge + share * (high[slot]! - edge));
  }
  const bound = pass(0, toBeat)[full]!;
  return bound < toBeat ? bound : null;
}

/**
 * The same at 0 and one stake, where hot dice are given edges that do not depend on the set. The smaller hands then do not
 * either, and keep their edges for the next set that has them.
 */
export function meanBelowAtOnce(
  turn: SimpleTurn,
  hands: readonly LiveHand[],
  toBeat: number,
  stake: number,
): number | null {
  if (turn.missIsSafe) return null;
  const full = hands.at(-1)!;
  const scale = scaleFor(hands, toBeat);
  const stakes = [0, stake];
  const hotDice = [toBeat, GUESS * toBeat];
  const edges = hotDice.map((edge) => new Float64Array(ROW).fill(turn.throwsHotDice === 'never' ? 0 : edge, 0, 1));
  for (const hand of hands) {
    const { bounds, slot } = hand;
    for (let at = 1; at >= 0; at--) {
      if (bounds.toBeat !== toBeat) bounds.edges[at] = Math.max(0, edgeOf(hand, at, stakes, edges, scale));
      edges[at]![slot] = bounds.edges[at]!;
      if (hand === full && bounds.edges[at]! >= hotDice[at]!) return null;
    }
    bounds.toBeat = toBeat;
  }
  return edges[0]![full.slot]!;
}

/** Worths are rounded up to whole numbers, as large as will fit. */
function scaleFor(hands: readonly LiveHand[], toBeat: number): number {
  return 2 ** 30 / (toBeat + hands.reduce((sum, { shape }) => sum + (shape.options[0]?.points ?? 0), 0));
}

function edgeOf(
  { shape, chances, farkle, slotOf }: LiveHand,
  at: number,
  stakes: readonly number[],
  edges: readonly Float64Array[],
  scale: number,
): number {
  const { options, offers } = shape;
  const stake = stakes[at]!;
  const worth = offers.worths;
  // The options come in falling order of points.
  for (let option = 0, node = stakes.length - 1; option < options.length; option++) {
    const { kept, points } = options[option]!;
    while (stakes[node]! > stake + points) node--;
    const slot = slotOf[kept]!;
    const edge = edges[node]![slot]!;
    const share = node + 1 < stakes.length ? (stake + points - stakes[node]!) / (stakes[node + 1]! - stakes[node]!) : 0;
    worth[option] = 1 + scale * (points + (share > 0 ? edge + share * (edges[node + 1]![slot]! - edge) : edge));
  }
  return offers.meanBest(chances) / scale - farkle * stake;
}
