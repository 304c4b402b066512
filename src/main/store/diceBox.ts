import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { ToSave } from '../../shared/protocol/channels/dice';
import type { Die } from '../../shared/model/dice';
import {
  MAX_DICE_NAME_LENGTH,
  MOST_OF_ONE_DIE,
  withoutId,
  type BoxDie,
  type DiceBox,
  type SavedSet,
} from '../../shared/model/diceBox';
import { MAX_DICE } from '../../shared/model/profile';
import { nameKey } from '../../shared/text/names';
import { Refusal } from '../../shared/model/result';
import { catalogueDice } from '../game/dice/catalogue';
import { dieFields, dieSchema } from '../formats/diceSet';
import { BoxFile, withItem } from './boxFile';

export const boxIdSchema = z.string().min(1).max(200);
export const countSchema = z.int().min(0).max(MOST_OF_ONE_DIE);
const name = z.string().trim().min(1).max(MAX_DICE_NAME_LENGTH);
export const boxDieSchema = z.strictObject({ id: boxIdSchema, ...dieFields, name });
export const savedSetSchema = z.strictObject({ id: boxIdSchema, name, dice: z.array(dieSchema).min(3).max(MAX_DICE) });

const fileSchema = z.strictObject({
  format: z.literal(1),
  owned: z.array(z.strictObject({ id: boxIdSchema, count: countSchema })).default([]),
  dice: z.array<z.ZodType<BoxDie>>(boxDieSchema).default([]),
  sets: z.array(savedSetSchema).default([]),
});

/** The user's dice and sets. */
export class DiceBoxFile {
  private readonly file: BoxFile<z.output<typeof fileSchema>>;

  constructor(
    folder: string,
    private readonly onChange: (box: DiceBox) => void = () => {},
  ) {
    this.file = new BoxFile(join(folder, 'dice-box.json'), fileSchema);
  }

  read(): DiceBox {
    const { owned, dice, sets } = this.file.read();
    return { owned: Object.fromEntries(owned.map(({ id, count }) => [id, count])), dice, sets };
  }

  startAfresh(): string {
    const kept = this.file.setAside();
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

  /** Each die of a list is owned as often as the list has it. One that the box lacks is made. Gives how many that is. */
  ownAll(list: readonly Die[]): number {
    const box = this.read();
    let { dice } = box;
    const counts = new Map<string, number>();
    for (const die of list) {
      const named = { ...die, name: die.name || 'Imported die' };
      let known = [...catalogueDice, ...dice].find((other) => isSameDie(other, named));
      if (!known) dice = withItem(dice, (known = { id: randomUUID(), ...named }), 'dice');
      counts.set(known.id, Math.min(MOST_OF_ONE_DIE, (counts.get(known.id) ?? 0) + 1));
    }
    this.write({ ...box, dice, owned: { ...box.owned, ...Object.fromEntries(counts) } });
    return counts.values().reduce((sum, count) => sum + count, 0);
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

  private write({ dice, sets, ...box }: DiceBox): void {
    const owned = Object.entries(box.owned).flatMap(([id, count]) => (count > 0 ? [{ id, count }] : []));
    this.file.write({ owned, dice, sets });
    this.onChange(this.read());
  }
}

/** A list in per cent rounds the chances. */
function isSameDie(one: BoxDie, other: Omit<BoxDie, 'id'>): boolean {
  if (nameKey(one.name) !== nameKey(other.name) || one.head !== other.head) return false;
  const [mine = [], theirs = []] = [one, other].map(({ weights }) =>
    weights.map((weight) => weight / weights.reduce((sum, each) => sum + each)),
  );
  return mine.every((chance, face) => Math.abs(chance - (theirs[face] ?? 0)) < 0.001);
}
