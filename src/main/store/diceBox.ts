import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { ToSave } from '../../shared/protocol/channels/dice';
import {
  MAX_DICE_NAME_LENGTH,
  MOST_OF_ONE_DIE,
  withoutId,
  type BoxDie,
  type DiceBox,
  type SavedSet,
} from '../../shared/model/diceBox';
import { nameKey } from '../../shared/text/names';
import { ok, Refusal, type Result } from '../../shared/model/result';
import { catalogueDice } from '../game/dice/catalogue';
import { dieFields, dieSchema } from '../formats/diceSet';
import { readLenientJson } from '../formats/json/readLenientJson';
import { readLimitedText } from './readLimited';
import { moveFile, notSaved, writeAtomically } from './writeAtomically';

const FORMAT = 1;
const MAX_BYTES = 4 * 2 ** 20;
const MOST_ITEMS = 500;

export const boxIdSchema = z.string().min(1).max(200);
export const countSchema = z.int().min(0).max(MOST_OF_ONE_DIE);
const name = z.string().trim().min(1).max(MAX_DICE_NAME_LENGTH);
export const boxDieSchema = z.strictObject({ id: boxIdSchema, ...dieFields, name });
export const savedSetSchema = z.strictObject({ id: boxIdSchema, name, dice: z.array(dieSchema).min(3).max(6) });

const fileSchema = z.strictObject({
  format: z.literal(FORMAT),
  owned: z.array(z.strictObject({ id: boxIdSchema, count: countSchema })).default([]),
  dice: z.array(boxDieSchema).default([]),
  sets: z.array(savedSetSchema).default([]),
});

/** The user's dice and sets. Every call reads the file afresh, so one that was mended by hand works at once. */
export class DiceBoxFile {
  private readonly path: string;

  constructor(
    folder: string,
    private readonly onChange: (box: DiceBox) => void = () => {},
  ) {
    this.path = join(folder, 'dice-box.json');
  }

  read(): DiceBox {
    const box = this.tryToRead();
    if (!box.ok) throw new Refusal('box-unreadable', box.error.message);
    return box.value;
  }

  /** An unreadable file is never written over, only renamed. */
  startAfresh(): string {
    if (this.tryToRead().ok) throw new Refusal('box-readable', 'The dice box can be read, so it is left as it is.');
    const kept = this.path.replace(/json$/, `unreadable-${Date.now()}.json`);
    try {
      moveFile(this.path, kept);
    } catch (error) {
      throw notSaved(kept, error);
    }
    this.onChange(this.read());
    return kept;
  }

  own(id: string, count: number): void {
    const box = this.read();
    if (![...box.dice, ...catalogueDice].some((die) => die.id === id)) {
      throw new Refusal('no-such-die', 'That die is no longer in the box.');
    }
    this.write({ ...box, owned: { ...box.owned, [id]: count } });
  }

  saveDie({ id = randomUUID(), ...fields }: ToSave<BoxDie>): BoxDie {
    const box = this.read();
    if (catalogueDice.some((die) => die.id === id)) throw new Refusal('shipped', 'Copy this die to change it.');
    const saved = { id, ...fields };
    const before = box.dice.find((die) => die.id === id);
    const sets = box.sets.map((set) => ({
      ...set,
      dice: set.dice.map((die) => (before && isDeepStrictEqual(die, withoutId(before)) ? fields : die)),
    }));
    const owned = before ? box.owned : { ...box.owned, [id]: 1 };
    this.write({ owned, dice: withItem(box.dice, saved, 'dice'), sets });
    return saved;
  }

  removeDie(id: string): void {
    const box = this.read();
    this.write({ ...box, owned: { ...box.owned, [id]: 0 }, dice: box.dice.filter((die) => die.id !== id) });
  }

  /** A name that another set has gets a number. */
  saveSet({ id = randomUUID(), name, dice }: ToSave<SavedSet>): SavedSet {
    const box = this.read();
    const taken = new Set(box.sets.filter((set) => set.id !== id).map((set) => nameKey(set.name)));
    const saved = { id, name, dice };
    for (let copy = 2; taken.has(nameKey(saved.name)); copy++) {
      saved.name = `${name.slice(0, MAX_DICE_NAME_LENGTH - 4)} ${copy}`;
    }
    this.write({ ...box, sets: withItem(box.sets, saved, 'sets') });
    return saved;
  }

  removeSet(id: string): void {
    const box = this.read();
    this.write({ ...box, sets: box.sets.filter((set) => set.id !== id) });
  }

  private tryToRead(): Result<DiceBox> {
    const text = readLimitedText(this.path, MAX_BYTES);
    if (!text.ok) return text.error.code === 'no-such-file' ? ok({ owned: {}, dice: [], sets: [] }) : text;
    const file = readLenientJson(text.value, fileSchema, this.path);
    if (!file.ok) return file;
    const { owned, dice, sets } = file.value;
    return ok({ owned: Object.fromEntries(owned.map(({ id, count }) => [id, count])), dice, sets });
  }

  private write({ dice, sets, ...box }: DiceBox): void {
    const owned = Object.entries(box.owned).flatMap(([id, count]) => (count > 0 ? [{ id, count }] : []));
    writeAtomically(this.path, `${JSON.stringify({ format: FORMAT, owned, dice, sets }, null, 2)}\n`);
    this.onChange(this.read());
  }
}

function withItem<Item extends { id: string }>(items: readonly Item[], item: Item, what: string): Item[] {
  const at = items.findIndex(({ id }) => id === item.id);
  if (at >= 0) return items.with(at, item);
  if (items.length >= MOST_ITEMS)
    throw new Refusal('box-full', `The box holds ${MOST_ITEMS} ${what}. Delete one first.`);
  return [...items, item];
}
