import { PIPS, type Die, type Pip } from '../../../shared/model/dice';
import { MAX_DICE_NAME_LENGTH, withoutId, type BoxDie } from '../../../shared/model/diceBox';
import { fail, ok, Refusal, type Result } from '../../../shared/model/result';
import { formatPoints } from '../../../shared/text/words';
import { dieSchema, MAX_DICE_OWNED, readDice } from '../diceSet';
import { parseSyntax } from '../json/syntax';
import { decodeTable } from '../table/encoding';
import { isWorkbook } from '../table/table';
import { finderFor, nearestName } from './catalogueNames';
import { listingsInJson } from './fromJson';
import { listingsInText } from './fromTable';
import { badListing, figureIn, type Listing, type Listings } from './listing';

export interface DiceList {
  /** Each as often as it is listed. */
  dice: Die[];
  warnings: string[];
}

const JSON_START = /^\s*(?:[[{]|\/[/*])/;
const NO = /^(?:|0|-|no?|false|none)$/i;
const YES = /^(?:y|yes|true|x|✓)$/i;

/** Reads dice as people and other programs list them: by name or by weights, in JSON, CSV or plain lines. */
export function readDiceList(bytes: Uint8Array, fileName: string): Result<DiceList> {
  if (isWorkbook(bytes)) return fail('bad-dice', `${fileName} is a workbook. Save its list of dice as CSV.`);
  const { text, warning } = decodeTable(bytes);
  const own = JSON_START.test(text) || /\.jsonc?$/i.test(fileName) ? readDice(text, fileName) : null;
  if (own?.ok) return ok({ dice: own.value, warnings: [] });
  const syntax = own && parseSyntax(text);
  if (own && syntax && 'problem' in syntax) return own;
  try {
    const list = diceOf(syntax && 'tree' in syntax ? listingsInJson(syntax.tree, text) : listingsInText(text));
    return ok(
      warning
        ? { ...list, warnings: [warning.replace('choose another encoding', 'save it as UTF-8'), ...list.warnings] }
        : list,
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // Of a file in the app's own form, the stricter reader has more to say.
    if (own && /^[^{]*\[\s*\{[^]*"weights?"/i.test(text) && !/"(count|quantity|id)"/i.test(text)) return own;
    return fail(error.code, `${fileName}${/^(line|column) /.test(error.message) ? ',' : ':'} ${error.message}`);
  }
}

function diceOf({ listings, warnings }: Listings): DiceList {
  if (listings.length === 0) throw new Refusal('bad-dice', 'it lists no dice.');
  const find = finderFor(listings.flatMap(({ name }) => name ?? []));
  const dice: Die[] = [];
  for (const listing of listings) {
    const count = countOf(listing);
    if (count === 0) continue;
    if (dice.length + count > MAX_DICE_OWNED)
      throw badListing(listing, `a list has ${formatPoints(MAX_DICE_OWNED)} dice at most.`);
    const known = find(listing.name ?? '');
    const die = listing.weights ? weighedDie(listing, known, warnings) : namedDie(listing, known);
    for (let copy = 0; copy < count; copy++) dice.push(die);
  }
  return { dice, warnings };
}

function countOf(listing: Listing): number {
  const { count = '1' } = listing;
  const figure = NO.test(count) ? 0 : YES.test(count) ? 1 : figureIn(count.replace(/^[x×]|[x×]$/i, ''));
  if (figure === null || !Number.isInteger(figure))
    throw badListing(listing, `"${count.slice(0, 40)}" is not a number of dice.`);
  return figure;
}

function namedDie(listing: Listing, known: BoxDie | undefined): Die {
  if (known) return withoutId(known);
  const near = nearestName(listing.name ?? '');
  throw badListing(
    listing,
    `the catalogue has no such die. ${near ? `Did you mean "${near}"?` : 'Give its six weights.'}`,
  );
}

function isWhole(figures: readonly number[]): boolean {
  const sum = figures.reduce((total, figure) => total + figure, 0);
  return [1, 100].some((whole) => Math.abs(sum / whole - 1) < 0.02);
}

function weightsOf(listing: Listing, texts: readonly string[]): number[] {
  const figures = texts.map((text) => figureIn(text) ?? 0);
  // Among chances that add up, a blank is 0 and a comma is a decimal mark. Among weights, 1,000 is a thousand.
  if (isWhole(figures) && texts.every((text) => NO.test(text) || figureIn(text) !== null)) return figures;
  return texts.map((text, at) => {
    const figure = /^[1-9]\d{0,2}(,\d{3})+$/.test(text) ? Number(text.replaceAll(',', '')) : figureIn(text);
    if (figure !== null) return figure;
    const cause = text ? `"${text.slice(0, 40)}" is not a weight, a fraction or a percentage` : 'it has no weight';
    throw badListing(listing, `for ${at < PIPS.length ? `face ${at + 1}` : 'the Head'}, ${cause}.`);
  });
}

function weighedDie(listing: Listing, known: BoxDie | undefined, warnings: string[]): Die {
  const { name, weights: texts = [], head: told, colour = '' } = listing;
  if (texts.length !== PIPS.length) throw badListing(listing, `a die has 6 weights, not ${texts.length}.`);
  const warn = (problem: string): unknown =>
    warnings.push(badListing(listing, problem).message.replace(/^./, (first) => first.toUpperCase()));
  const isNever = (text: string | undefined): boolean => text !== undefined && !figureIn(text);
  const face = PIPS.find((pip) => told === String(pip) && !isNever(texts[pip - 1]));
  // What is neither a face nor a yes or no is the Head's own chance.
  const chance = listing.headWeight || (told && !face && !YES.test(told) && !NO.test(told) ? told : '0');
  const weights = weightsOf(listing, [...texts, chance]);
  const areChances = texts.some((text) => text.includes('%')) || weights.every((weight) => weight < 1);
  if (areChances && !isWhole(weights)) warn('its chances do not add up to 100%, and were taken as weights.');

  const headWeight = weights.pop() ?? 0;
  let head: Pip | undefined = face ?? (YES.test(told ?? '') ? 1 : undefined);
  if (headWeight > 0) {
    head = PIPS.find((pip) => weights[pip - 1] === 0);
    if (!head)
      throw badListing(listing, "a Devil's Head takes the place of a face. Name that face, or give it no chance.");
    weights[head - 1] = headWeight;
  } else if (known?.head && told === undefined && listing.headWeight === undefined) {
    head = known.head;
    warn(`it was given the Devil's Head that it has in the catalogue.`);
  }
  const paint = /^#[\da-f]{6}$/i.test(colour) ? colour : known?.colour;
  const die = dieSchema.safeParse({
    ...(name && { name: name.slice(0, MAX_DICE_NAME_LENGTH) }),
    weights,
    ...(head && { head }),
    ...(paint && { colour: paint }),
  });
  if (die.success) return die.data;
  throw badListing(
    listing,
    weights.some(Boolean)
      ? 'a weight is too large.'
      : 'its weights are all 0. At least one face must be able to come up.',
  );
}
