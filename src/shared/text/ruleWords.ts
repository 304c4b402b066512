import type { CustomCombination, FarklePenalty, MoreOfAKind, Profile } from '../model/profile';
import { type FieldPath, fieldName, type Shape, shapeAt, valueAt } from '../model/reading';
import { formatPoints } from './words';

export interface RuleChoice {
  value: string;
  label: string;
  text: string;
}

/** The players' words for each rule that is a choice. */
export const RULE_CHOICES: Record<string, RuleChoice[]> = {
  'end.mode': [
    { value: 'first-to-target', label: 'First to the target', text: 'They win at once.' },
    { value: 'equal-turns', label: 'Equal turns', text: 'The round is finished, and the highest score wins.' },
    { value: 'one-last-turn', label: 'One last turn', text: 'Everyone else has one more try to beat them.' },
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
    { value: 'extraDie', label: 'Points for each die', text: 'The triple, and so much for each further die.' },
    { value: 'flat', label: 'Fixed scores', text: 'The same for every face.' },
    { value: 'none', label: 'Nothing extra', text: 'Only triples and singles count.' },
  ],
};

const NOT_RULES = ['$schema', 'format', 'name', 'description'];

/** Every rule of the game, in the order of the format. */
export function rulePaths(shape: Shape, path: FieldPath = []): FieldPath[] {
  if (!shape.properties) return [path];
  return Object.entries(shape.properties).flatMap(([key, inner]) =>
    NOT_RULES.includes(key) ? [] : rulePaths(inner, [...path, key]),
  );
}

function moreOfAKindText(rule: Exclude<MoreOfAKind, string>): string {
  if ('extraDie' in rule) return `The triple + ${formatPoints(rule.extraDie)} a die`;
  return [rule[4], rule[5], rule[6]].map(formatPoints).join(' / ');
}

function penaltyText({ after, points, floor }: FarklePenalty): string {
  return `${formatPoints(points)} for ${after} in a row, down to ${formatPoints(floor)}`;
}

function customText(combinations: CustomCombination[]): string {
  const texts = combinations.map(
    ({ name, dice, points }) => `${name} (${dice.toSorted().join(' ')}) ${formatPoints(points)}`,
  );
  return texts.join('; ') || 'None';
}

/** A rule's setting in words. Two profiles agree on a rule when these are equal. */
export function settingOf(profile: Profile, path: FieldPath): string {
  const name = fieldName(path);
  const value = valueAt(profile, path) ?? 0;
  if (typeof value === 'boolean') return value ? 'On' : 'Off';
  if (typeof value === 'string') return RULE_CHOICES[name]?.find((choice) => choice.value === value)?.label ?? value;
  if (value === 0) return path[0] === 'scoring' ? 'Off' : 'None';
  if (typeof value === 'number') return formatPoints(value);
  if (name === 'scoring.custom') return customText(value as CustomCombination[]);
  if (name === 'turn.farklePenalty') return penaltyText(value as FarklePenalty);
  return moreOfAKindText(value as Exclude<MoreOfAKind, string>);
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
    const part = path.length > 1 ? (shapeAt(shape, path.slice(0, 1)).title ?? '') : 'The dice';
    return { path, part, title: shapeAt(shape, path).title ?? '', settings, differs: settings[0] !== settings[1] };
  });
  return [...Map.groupBy(rules, (rule) => rule.part).values()].flat();
}
