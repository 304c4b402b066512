import fc from 'fast-check';
import type { Shape } from '../../../src/shared/model/reading';

type Any = fc.Arbitrary<unknown>;

export interface Draws {
  /** For a key, by its dotted path. Undefined leaves it to the schema. */
  own(path: string, shape: Shape): Any | undefined;
  /** In how many of ten a key that may be left out is there. */
  presence(path: string): number;
  text(maxLength: number): Any;
}

const MOST_MORE_ITEMS = 2;

/** Values of a JSON Schema, so that a new key is drawn without anyone listing it. */
export function arbitraryOf(shape: Shape, draws: Draws, path = ''): Any {
  const own = draws.own(path, shape);
  if (own) return own;
  const sides = shape.anyOf ?? shape.oneOf;
  if (sides) return fc.oneof(...sides.map((side) => arbitraryOf(side, draws, path)));
  if (shape.enum) return fc.constantFrom(...shape.enum);
  const { minimum: min, maximum: max, minItems: minLength = 0, maxItems = Infinity } = shape;
  switch (shape.type) {
    case 'null':
      return fc.constant(null);
    case 'boolean':
      return fc.boolean();
    case 'integer':
      return fc.integer({ min, max });
    case 'string':
      return draws.text(Math.min(shape.maxLength ?? 2, 30));
    case 'array': {
      const maxLength = maxItems <= 6 ? maxItems : minLength + MOST_MORE_ITEMS;
      return fc.array(arbitraryOf(shape.items!, draws, `${path}[]`), { minLength, maxLength });
    }
    case 'object':
      return objectOf(shape, draws, path);
    default:
      throw new Error(`Nothing draws ${path}, of the type ${shape.type}.`);
  }
}

function objectOf({ properties = {}, required = [] }: Shape, draws: Draws, path: string): Any {
  const members = Object.entries(properties).flatMap(([key, inner]) => {
    const at = path ? `${path}.${key}` : key;
    const weight = required.includes(key) ? 10 : draws.presence(at);
    if (weight === 0) return [];
    const member = arbitraryOf(inner, draws, at).map((value) => [[key, value]]);
    return weight === 10
      ? member
      : fc.oneof({ arbitrary: fc.constant([]), weight: 10 - weight }, { arbitrary: member, weight });
  });
  return fc.tuple(...members).map((drawn) => Object.fromEntries(drawn.flat()));
}
