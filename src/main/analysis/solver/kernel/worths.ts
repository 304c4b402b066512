import { LANES_BYTES, type Layout } from './layout';
import { V128, type Code, type Floats, type Local, type WasmFunction } from './wasm';

/** Code for the worths of a cell. A worth is a list of vectors, and the first few hold the thrower's own chances. */
export const OWN_VECTORS = LANES_BYTES / 16;

export function offsetsOf({ cellBytes }: Layout): number[] {
  return Array.from({ length: cellBytes / 16 }, (_, vector) => vector * 16);
}

/**
 * Takes the best of some cells for the thrower, lane by lane, and does something with each of its vectors.
 * Of equals it takes the first.
 */
export function chooser(
  layout: Layout,
  floats: Floats,
  inside: WasmFunction,
): (cells: readonly Code[], use: (vector: Code, offset: number) => Code) => Code {
  const [other, isBetter] = [inside.local(V128), inside.local(V128)];
  const best = Array.from({ length: layout.width }, () => inside.local(V128));
  const [own, ...rivals] = best as [Local, ...Local[]];
  return ([first, ...others], use) =>
    offsetsOf(layout)
      .slice(0, OWN_VECTORS)
      .map((at) => [
        best.map((vector, number) => vector.set(floats.load(first!, at + number * LANES_BYTES))),
        others.map((cell) => [
          other.set(floats.load(cell, at)),
          rivals.length > 0 ? isBetter.set(floats.greater(other.get, own.get)) : [],
          own.set(floats.max(own.get, other.get)),
          rivals.map((rival, ahead) =>
            rival.set(floats.select(floats.load(cell, at + (ahead + 1) * LANES_BYTES), rival.get, isBetter.get)),
          ),
        ]),
        best.map(({ get }, number) => use(get, at + number * LANES_BYTES)),
      ]);
}
