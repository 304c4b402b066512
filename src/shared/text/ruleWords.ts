import type { Profile } from '../model/profile';
import { type FieldPath, fieldName, type Shape, shapeAt, valueAt } from '../model/reading';
import { capitalised, formatPoints, numberWord } from './words';

export interface RuleChoice {
  value: string;
  label: string;
  text: string;
  /** Where the choice is no word of the format: the value that it starts with. */
  usual?: number | Record<string, number>;
}

/** The players' words for each rule that is a choice. */
export const RULE_CHOICES: Record<string, RuleChoice[]> = {
  'end.mode': [
    { value: 'first-to-target', label: 'First to the target', text: 'They win at once.' },
    { value: 'equal-turns', label: 'Equal turns', text: 'The round is finished, and the highest score wins.' },
    { value: 'one-last-turn', label: 'One last turn', text: 'Everyone else has one more try to beat them.' },
    { value: 'rounds', label: 'Fixed rounds', text: 'No target. The highest score at the end wins.' },
  ],
  'end.tie': [
    { value: 'shared', label: 'Share the win', text: 'The leaders win together.' },
    { value: 'play-off', label: 'Play it off', text: 'The leaders take a turn each, until one is ahead.' },
  ],
  'turn.hotDice': [
    { value: 'off', label: 'No extra throw', text: 'The turn is banked.' },
    { value: 'bonus-roll', label: 'One bonus throw', text: 'You may throw once more. A Farkle loses the turn.' },
    { value: 'safe-bonus-roll', label: 'One safe bonus throw', text: 'You may throw once more, with nothing to lose.' },
    { value: 'optional', label: 'Hot dice', text: 'You may throw them all again, as often as you dare.' },
    { value: 'forced', label: 'Forced hot dice', text: 'You must throw them all again.' },
  ],
  'turn.keep': [
    { value: 'any', label: 'Any that score', text: 'At least one, and you choose.' },
    { value: 'all', label: 'All that score', text: 'As many as the throw allows.' },
  ],
  'devilsHead.joins': [
    { value: 'any', label: 'Any combination', text: 'Straights and pairs too.' },
    { value: 'of-a-kind', label: 'Only of a kind', text: 'Three or more of one face.' },
  ],
  'scoring.moreOfAKind': [
    { value: 'double', label: 'Double each time', text: '2, 4 and 8 times the triple.' },
    { value: 'add', label: 'Add the triple', text: '2, 3 and 4 times the triple.' },
    {
      value: 'extraDie',
      label: 'Points for each die',
      text: 'The triple, and so much for each further die.',
      usual: { extraDie: 100 },
    },
    { value: 'flat', label: 'Fixed scores', text: 'The same for every face.', usual: { 4: 1000, 5: 2000, 6: 3000 } },
    { value: 'none', label: 'Nothing extra', text: 'Only triples and singles count.' },
  ],
  'scoring.addOn': [
    { value: 'off', label: 'No adding on', text: 'Dice of different throws never combine.' },
    { value: 'extend', label: 'The set grows', text: 'A die adds what makes four, five or six of a kind.' },
    { value: 'each', label: 'So much a die', text: 'The same for every face.', usual: { each: 100 } },
  ],
  'specialThrows[0].effect': [
    { value: 'farkle', label: 'A Farkle', text: 'Nothing may be kept.' },
    { value: 'wins', label: 'Wins at once', text: 'Whatever the scores.' },
    { value: 'out', label: 'Out of the match', text: 'The others play on.' },
  ],
  'turn.afterTriple': [
    { value: 'free', label: 'Bank or throw', text: 'As after any keep.' },
    { value: 'throw-on', label: 'Throw on', text: 'No bank straight after a triple.' },
    { value: 'clear', label: 'Clear it', text: 'Throw on, until no die shows that face.' },
  ],
  'turn.piggyback.after': [
    { value: 'bank', label: 'After a bank', text: 'The dice that were not set aside.' },
    { value: 'farkle', label: 'After a Farkle', text: 'The dice that scored nothing.' },
  ],
  'turn.piggyback.stake': [
    { value: 'all', label: 'The whole stake', text: 'All that was banked or lost.' },
    { value: 'fixed', label: 'A fixed stake', text: 'The same every time.', usual: 1000 },
  ],
  'end.exact': [
    { value: 'off', label: 'Reach or pass it', text: 'Any score from the target up will do.' },
    { value: 'lose-turn', label: 'Exactly', text: 'Going past it loses the turn.' },
    { value: 'to-lowest', label: 'Exactly, with welfare', text: 'And the stake goes to the lowest score.' },
  ],
};

/** Every entry of a list has the same choices. */
export function choicesAt(path: FieldPath): RuleChoice[] | undefined {
  return RULE_CHOICES[fieldName(path.map((step) => (typeof step === 'number' ? 0 : step)))];
}

/** The choice that a value stands for. */
export function choiceOf(path: FieldPath, value: unknown): RuleChoice | undefined {
  const kindOf = (some: unknown): string => (some instanceof Object ? Object.keys(some).join() : typeof some);
  return choicesAt(path)?.find((choice) =>
    choice.usual ? kindOf(choice.usual) === kindOf(value) : choice.value === value,
  );
}

const NOT_RULES = ['$schema', 'format', 'name', 'description'];

/** Every rule of the game, in the order of the format. */
export function rulePaths(shape: Shape, path: FieldPath = []): FieldPath[] {
  if (!shape.properties || fieldName(path) in SETTING_WORDS) return [path];
  return Object.entries(shape.properties).flatMap(([key, inner]) =>
    NOT_RULES.includes(key) ? [] : rulePaths(inner, [...path, key]),
  );
}

/** The rules whose value is more than one word or number. False leaves it to the plain wording. */
const SETTING_WORDS: Record<string, (profile: Profile) => string | false | null> = {
  faces: ({ faces }) => faces?.join(' ') ?? 'Pips',
  specialThrows: ({ specialThrows }) =>
    specialThrows
      .map(({ name, count, faces, firstThrow, effect }) => {
        const which =
          faces.length < 6
            ? faces
                .toSorted()
                .map((pip) => `${pip}s`)
                .join('/')
            : 'alike';
        const does = choiceOf(['specialThrows', 0, 'effect'], effect)?.label.toLowerCase();
        return `${name} (${numberWord(count)} ${which}${firstThrow ? ', first throw' : ''}): ${does}`;
      })
      .join('; '),
  'scoring.moreOfAKind': ({ scoring: { moreOfAKind: rule } }) =>
    typeof rule === 'object' &&
    ('extraDie' in rule ? `The triple + ${formatPoints(rule.extraDie)} a die` : pointsList(Object.values(rule), ' / ')),
  'scoring.fullHouse': ({ scoring: { fullHouse } }) =>
    typeof fullHouse === 'object' && `The triple + ${formatPoints(fullHouse.triplePlus)}`,
  'scoring.addOn': ({ scoring: { addOn } }) => typeof addOn === 'object' && `${formatPoints(addOn.each)} a die`,
  'scoring.custom': ({ scoring }) =>
    scoring.custom
      .map(({ name, dice, points }) => `${name} (${dice.toSorted().join(' ')}) ${formatPoints(points)}`)
      .join('; '),
  'scoring.ofAKind': ({ scoring }) =>
    Object.entries(scoring.ofAKind)
      .flatMap(([count, faces]) =>
        Object.entries(faces).map(
          ([pip, points]) => `${capitalised(numberWord(+count))} ${pip}s ${formatPoints(points)}`,
        ),
      )
      .join('; '),
  'turn.farklePenalty': ({ turn: { farklePenalty: rule } }) =>
    rule && `${formatPoints(rule.points)} for ${rule.after} in a row, down to ${formatPoints(rule.floor)}`,
  'turn.piggyback': ({ turn: { piggyback: rule } }) =>
    rule &&
    `After a ${rule.after === 'bank' ? 'bank' : 'Farkle'}, with ${rule.stake === 'all' ? 'the stake' : formatPoints(rule.stake)}${rule.onBoardOnly ? ', once on the board' : ''}`,
  'turn.bankMultiple': ({ turn }) => turn.bankMultiple === 1 && 'Any',
  'turn.mostDiceLeft': ({ turn }) => String(turn.mostDiceLeft ?? 'Any'),
  'totals.pits': ({ totals }) => totals.pits.map((pit) => pointsList(pit, ' to ')).join('; '),
  'totals.resets': ({ totals }) => pointsList(totals.resets, '; '),
  'totals.barrel': ({ totals: { barrel } }) =>
    barrel &&
    `At ${formatPoints(barrel.at)}${barrel.tries > 0 ? `, ${formatPoints(barrel.points)} for ${barrel.tries} lost in a row` : ''}`,
};

function pointsList(points: readonly number[], joint: string): string {
  return points.map(formatPoints).join(joint);
}

/** A rule's setting in words. Two profiles agree on a rule when these are equal. */
export function settingOf(profile: Profile, path: FieldPath): string {
  const words = SETTING_WORDS[fieldName(path)]?.(profile);
  if (typeof words === 'string') return words || 'None';
  const value = valueAt(profile, path) ?? 0;
  if (typeof value === 'boolean') return value ? 'On' : 'Off';
  if (value === 0) return path[0] === 'scoring' ? 'Off' : 'None';
  return typeof value === 'number' ? formatPoints(value) : (choiceOf(path, value)?.label ?? String(value));
}

export interface ComparedRule {
  path: FieldPath;
  /** The title of its part of the profile. */
  part: string;
  title: string;
  settings: [string, string];
  differs: boolean;
}

export function compareRules(shape: Shape, first: Profile, second: Profile): ComparedRule[] {
  const rules = rulePaths(shape).map((path): ComparedRule => {
    const settings: [string, string] = [settingOf(first, path), settingOf(second, path)];
    const part = (path.length > 1 && shapeAt(shape, path.slice(0, 1)).title) || 'The dice';
    return { path, part, title: shapeAt(shape, path).title ?? '', settings, differs: settings[0] !== settings[1] };
  });
  return [...Map.groupBy(rules, (rule) => rule.part).values()].flat();
}
