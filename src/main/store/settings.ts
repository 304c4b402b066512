import { join } from 'node:path';
import { z } from 'zod';
import { ENTRY_WAYS, SPEEDS, THEMES, type Settings } from '../../shared/model/settings';
import { planSchema } from '../formats/planSchema';
import { writtenProfile } from '../../shared/model/profileFormat';
import { readLenientJson } from '../formats/json/readLenientJson';
import { publicSetup } from '../game/view/view';
import { readLimitedText } from './readLimited';
import { moveFile, notSaved, writeAtomically } from './writeAtomically';
import { advisorEntriesSchema } from './advisorSchema';

const FORMAT = 1;
const MAX_BYTES = 2 ** 20;

const DEFAULTS: Settings = {
  theme: 'system',
  sound: true,
  speed: 'normal',
  winBar: false,
  tutor: false,
  entryWay: 'total',
  lastPlan: null,
  advisor: null,
  resumeRoute: null,
};

export const settingsChangeSchema = z.strictObject({
  theme: z.enum(THEMES).exactOptional(),
  sound: z.boolean().exactOptional(),
  speed: z.enum(SPEEDS).exactOptional(),
  winBar: z.boolean().exactOptional(),
  tutor: z.boolean().exactOptional(),
  entryWay: z.enum(ENTRY_WAYS).exactOptional(),
  lastPlan: planSchema.nullable().exactOptional(),
  advisor: advisorEntriesSchema.nullable().exactOptional(),
  resumeRoute: z.string().max(200).nullable().exactOptional(),
});

const fileSchema = settingsChangeSchema.extend({ format: z.literal(FORMAT) });

export class SettingsFile {
  private current = DEFAULTS;
  /** A file that could not be read is moved aside before the first save, never written over. */
  private unreadable = false;
  private readonly path: string;
  private readonly onChange: (settings: Settings) => void;

  constructor(folder: string, onChange: (settings: Settings) => void) {
    this.path = join(folder, 'settings.json');
    this.onChange = onChange;
    const text = readLimitedText(this.path, MAX_BYTES);
    const read = text.ok ? readLenientJson(text.value, fileSchema, this.path) : text;
    if (read.ok) {
      const { format, ...saved } = read.value;
      this.current = { ...DEFAULTS, ...saved };
    } else {
      this.unreadable = read.error.code !== 'no-such-file';
    }
  }

  read(): Settings {
    return this.current;
  }

  change(changes: Partial<Settings>): Settings {
    const changed = { ...this.current, ...changes };
    // The next player to open the new-match screen must not find a secret set there.
    changed.lastPlan &&= publicSetup(changed.lastPlan);
    if (this.unreadable) this.moveAside();
    const lastPlan = changed.lastPlan && { ...changed.lastPlan, profile: writtenProfile(changed.lastPlan.profile) };
    writeAtomically(this.path, `${JSON.stringify({ format: FORMAT, ...changed, lastPlan }, null, 2)}\n`);
    this.current = changed;
    this.onChange(changed);
    return changed;
  }

  private moveAside(): void {
    try {
      moveFile(this.path, this.path.replace(/json$/, `unreadable-${Date.now()}.json`));
    } catch (error) {
      throw notSaved(this.path, error);
    }
    this.unreadable = false;
  }
}
