import { shapeOf } from './json/shape';
import { profileSchema } from '../game/rules/schema';

export const JSON_SCHEMA_FILE = 'profile.schema.json';

/** The JSON Schema that lets other editors complete and check a profile. */
export function jsonSchemaText(): string {
  return `${JSON.stringify({ ...shapeOf(profileSchema), otherNames: undefined }, null, 2)}\n`;
}
