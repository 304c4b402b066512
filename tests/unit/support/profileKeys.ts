import { type FieldPath, keysOf, type Shape } from '../../../src/shared/model/reading';

/** Every key of a schema, at any depth and on any side of a union. */
export function everyKeyOf(shape: Shape, path: FieldPath = []): FieldPath[] {
  if (shape.items) return everyKeyOf(shape.items, [...path, 0]);
  return [...keysOf(shape)].flatMap(([key, inner]) => [[...path, key], ...everyKeyOf(inner, [...path, key])]);
}
