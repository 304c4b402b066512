import { z } from 'zod';
import { PIPS, type Die } from '../../shared/model/dice';
import { MAX_DICE_NAME_LENGTH } from '../../shared/model/diceBox';
import { MAX_DICE, type Profile } from '../../shared/model/profile';
import type { FileProblem } from '../../shared/model/reading';
import { fail, ok, type Result } from '../../shared/model/result';
import { counted } from '../../shared/text/words';
import { readLenientJson } from './json/readLenientJson';

export const MAX_DICE_OWNED = 4000;
const MAX_WEIGHT = 1_000_000_000;

export const dieFields = {
  name: z.string().trim().max(MAX_DICE_NAME_LENGTH).optional(),
  weights: z
    .array(z.number().min(0).max(MAX_WEIGHT))
    .min(PIPS.length)
    .max(PIPS.length)
    .refine(
      (weights) => weights.some((weight) => weight !== 0),
      'are all 0. At least one face must be able to come up.',
    ),
  head: z.literal(PIPS).optional(),
  colour: z
    .string()
    .trim()
    .toLowerCase()
    .regex(/^#[0-9a-f]{6}$/, 'must be written like "#b03a2e".')
    .optional(),
};

export const dieSchema: z.ZodType<Die> = z.strictObject(dieFields);

/** A set for some profile. `checkDiceSet` says whether it suits a given one. */
export const diceSetSchema: z.ZodType<Die[]> = z.array(dieSchema).min(1).max(MAX_DICE);

/** Any number of dice, such as all that someone owns. */
export const diceListSchema: z.ZodType<Die[]> = z.array(dieSchema).max(MAX_DICE_OWNED);

export function checkDiceAllowed(profile: Profile): Result<null> {
  if (profile.loadedDice) return ok(null);
  return fail(
    'dice-not-allowed',
    `"${profile.name}" does not allow loaded dice. Choose rules with "loadedDice": true.`,
  );
}

/** Whether these dice may be played as one set under these rules. Messages call the set `name`. */
export function checkDiceSet(dice: readonly Die[], profile: Profile, name: string = 'The set'): Result<Die[]> {
  const allowed = checkDiceAllowed(profile);
  if (!allowed.ok) return fail(allowed.error.code, `${name} cannot be used: ${allowed.error.message}`);
  if (dice.length === profile.dice) return ok([...dice]);
  const found = counted(dice.length, 'die', 'dice');
  return fail('dice-count', `${name} has ${found}, but "${profile.name}" is played with ${profile.dice}.`);
}

const namesSchema = z.array(z.looseObject({ name: z.string().trim().optional() }));

/** Reads a list of dice as a person wrote it. A refusal names the die, counting from 1 as people do. */
export function readDice(text: string, fileName: string): Result<Die[], FileProblem> {
  const read = readLenientJson(text, diceListSchema, fileName);
  if (read.ok) return read;
  const named = readLenientJson(text, namesSchema, fileName);
  const names = named.ok ? named.value.map(({ name }) => name) : [];
  const problems = read.error.problems.map((problem) => ({ ...problem, message: inDiceWords(problem.message, names) }));
  const [first] = problems;
  const message = first ? `${fileName}, line ${first.line}: ${first.message}` : read.error.message;
  return { ok: false, error: { ...read.error, message, problems } };
}

/** `[2].weights[0]` becomes `the weight of face 1 of die 3 ("Lucky die")`. */
function inDiceWords(message: string, names: readonly (string | undefined)[]): string {
  const field = /(?<=^|near |key of )\[(\d+)\](?:\.(\w+)(?:\[(\d+)\])?)?/;
  return message.replace(field, (_, place: string, key: string | undefined, face: string | undefined) => {
    const name = names[Number(place)]?.slice(0, MAX_DICE_NAME_LENGTH);
    const die = `die ${Number(place) + 1}${name ? ` (${JSON.stringify(name)})` : ''}`;
    if (key === undefined) return die;
    return face === undefined ? `the ${key} of ${die}` : `the weight of face ${Number(face) + 1} of ${die}`;
  });
}

/** The text of a file of dice, with a line for each. */
export function writeDice(dice: readonly Die[]): string {
  const lines = dice.map(({ name, weights, head, colour }) => `  ${JSON.stringify({ name, weights, head, colour })}`);
  return `[\n${lines.join(',\n')}\n]\n`;
}
