import { z } from 'zod';
import type { Shape } from '../../../shared/model/reading';

const shapes = new WeakMap<z.ZodType, Shape>();

/** The JSON Schema of what a schema accepts. It guides the lenient reading, and words what would be right. */
export function shapeOf(schema: z.ZodType): Shape {
  let shape = shapes.get(schema);
  if (!shape) {
    shape = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any', target: 'draft-7' }) as Shape;
    shapes.set(schema, shape);
  }
  return shape;
}
