import { LANES, type Layout } from './layout';
import { f64x2, V128, type Code, type WasmFunction } from './wasm';

/** Code for the worths of a cell. A worth is a list of vectors, and the first few hold the thrower's own chances. */
export const OWN_VECTORS = LANES / 2;

export function offsetsOf({ cellBytes }: Layout): number[] {
  return Array.from({ length: cellBytes / 16 }, (_, vector) => vector * 16);
}

/**
 * Takes the better of two cells for the thrower, lane by lane, and does something with each of its vectors.
 * Of equals it takes the first.
 */
export function chooser(
  layout: Layout,
  inside: WasmFunction,
): (first: Code, second: Code, use: (vector: Code, offset: number) => Code) => Code {
  const [best, prefersSecond] = [inside.local(V128), inside.local(V128)];
  const offsets = offsetsOf(layout);
  return (first, second, use) =>
    offsets.slice(0, OWN_VECTORS).map((own) => {
      const [one, other] = [(at: number) => f64x2.load(first, at), (at: number) => f64x2.load(second, at)];
      const others = offsets.filter((offset) => offset > own && offset % (LANES * 8) === own);
      return [
        others.length > 0 ? prefersSecond.set(f64x2.greater(other(own), one(own))) : [],
        best.set(f64x2.max(one(own), other(own))),
        use(best.get, own),
        others.map((at) => [best.set(f64x2.select(other(at), one(at), prefersSecond.get)), use(best.get, at)]),
      ];
    });
}
