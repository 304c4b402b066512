import { boundsOf } from '../../../game/match/bounds';
import { decideByScore } from '../../../game/match/order';
import type { SeatStanding } from '../../../game/match/standing';
import { furthestIn, turnAt, type Game } from '../game';
import type { StandingSolver } from '../general/StandingSolver';
import type { Precision } from '../kernel/wasm';
import { clearOfFloor } from '../shortcuts';
import type { Layer, Layers } from './layers';
import { LayerTurns, type Sequel } from './LayerTurns';
import { crawlKinds } from './turns';

/** A line ends where its chance is this near to that of an endless gap. Rough numbers can tell no finer. */
const LEVELLED = { fine: 1e-10, rough: 1.5e-7 };
const ENDLESS_GAP = 2 ** 24;

type Line = [leastLead: number, chances: number[]];

/** In steps: the lowest score, and the highest that can still meet the floor with so many turns to go. */
function rangeOf({ profile, step }: Game, turns: number, farkles = boundsOf(profile).mostFarkles): [number, number] {
  const clear = clearOfFloor(profile, { score: 0, farkles }, turns, 0);
  return [boundsOf(profile).lowestScore / step, Math.ceil(clear / step)];
}

/** About how many options the kernel weighs. */
export function workOfRounds(game: Game): number {
  const { profile, start } = game;
  const rounds = profile.end.rounds!;
  const [lowest, clear] = rangeOf(game, rounds / 2);
  const pairs = start.seats.reduce((all, { uses = 0 }) => all * (uses + 1) * (boundsOf(profile).mostFarkles + 1), 1);
  const furthest = furthestIn(game);
  const [leads, rows] = [furthest * (1 + rounds / 10), furthest / 2];
  return 2 * rounds * pairs * (clear - lowest + 1) * leads * rows * turnAt(game, start).part.points.length;
}

/** Works back from the end of the match, a turn at a time. */
export function solveRounds(
  game: Game,
  solver: StandingSolver,
  precision: Precision,
  onProgress?: (share: number) => void,
): Layers {
  const { profile, start, step } = game;
  const turns = 2 * profile.end.rounds!;
  const [lowest, highest] = rangeOf(game, turns / 2);
  const crawled = [0, 1].map((seat) => crawlKinds(game, seat, lowest, highest));
  const kinds = crawled.map(([own]) => own);
  const players = crawled.map(([, own]) => own.map((kind) => new LayerTurns(kind, precision)));

  /** `linesOf` is given the kinds of the seat to play and of the other, and how many lower scores to tell apart. */
  function layerAt(turn: number, linesOf: (own: number, other: number, scores: number) => Line[]): Layer {
    const seat = turn % 2;
    const clearOf = ({ farkles }: SeatStanding, from: number): number =>
      rangeOf(game, Math.ceil((turns - from) / 2), farkles)[1];
    return joined(
      kinds[seat]!.flatMap((own, ownKind) =>
        kinds[1 - seat]!.map((other, otherKind) =>
          linesOf(ownKind, otherKind, Math.max(clearOf(own, turn), clearOf(other, turn + 1)) - lowest + 1),
        ),
      ),
    );
  }

  const end = layerAt(turns, (first, second, scores) =>
    Array.from({ length: scores }, (_, above): Line => {
      const seats = [kinds[0]![first]!, kinds[1]![second]!].map((kind) => ({
        ...kind,
        score: (lowest + above) * step,
      }));
      return [-1, [0, solver.chancesAt(decideByScore({ ...start, seats, turn: { seat: 1 } }))[0]!, 1]];
    }),
  );
  const layers = [end];
  for (let turn = turns - 1; turn >= 0; turn--) {
    const [seat, layer] = [turn % 2, layers[0]!];
    const linesOf = (own: number, other: number, scores: number): Line[] =>
      linesFor(players[seat]![own]!, { layer, firstPair: other * kinds[seat]!.length }, scores, LEVELLED[precision]);
    layers.unshift(layerAt(turn, linesOf));
    // The earlier turns have more scores to tell apart, and wider gaps.
    onProgress?.(((turns - turn) / turns) ** 1.6);
  }
  return { kinds, lowest, layers };
}

/** Plays outwards from a level score, both ways, until a wider gap makes no difference. */
function linesFor(player: LayerTurns, sequel: Sequel, scores: number, levelled: number): Line[] {
  return Array.from({ length: scores }, (_, lower) => {
    const outwards = (first: number, by: number): number[] => {
      const limit = player.play(sequel, lower, by * ENDLESS_GAP, 0)[0]!;
      const chances: number[] = [];
      while (!(Math.abs(chances.at(-1)! - limit) < levelled)) {
        chances.push(...player.play(sequel, lower, first + chances.length * by, by));
      }
      return [...chances, limit];
    };
    const trailing = outwards(-1, -1).reverse();
    return [-trailing.length, [...trailing, ...outwards(0, 1)]];
  });
}

function joined(byPair: readonly Line[][]): Layer {
  const lines = byPair.flat();
  const firsts = (lengths: number[]): Int32Array => {
    let total = 0;
    return Int32Array.from([0, ...lengths], (length) => (total += length));
  };
  return {
    firstLine: firsts(byPair.map(({ length }) => length)),
    firstChance: firsts(lines.map(([, { length }]) => length)),
    leastLead: Int32Array.from(lines, ([lead]) => lead),
    chances: new Float64Array(lines.flatMap(([, chances]) => chances)),
  };
}
