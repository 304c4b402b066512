import { z } from 'zod';
import { MAX_POINTS } from '../../../shared/model/profile';

// Each rule is declared once. Its title and help reach the form, the JSON view and the JSON Schema.

export function rule<Schema extends z.ZodType>(schema: Schema, title: string, description: string): Schema {
  return schema.meta({ title, description });
}

export function whole(least: number, most: number): z.ZodInt {
  return z.int().min(least).max(most);
}

export const points = whole(0, MAX_POINTS);

export function worth(usual: number, title: string, description: string): z.ZodDefault<z.ZodInt> {
  return rule(points.default(usual), title, `${description} 0 turns it off.`);
}

export function toggle(title: string, description: string): z.ZodDefault<z.ZodBoolean> {
  return rule(z.boolean().default(false), title, description);
}
