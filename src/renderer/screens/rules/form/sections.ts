import type { Profile } from '../../../../shared/model/profile';
import { folded, keysOf, type Shape, shapeAt, valueAt } from '../../../../shared/model/reading';
import { RULE_NAMES } from '../../../../shared/text/ruleGuide';
import { choicesAt } from '../../../../shared/text/ruleWords';
import { OPTIONAL_COMBINATIONS } from './examples';

export interface Section {
  title?: string;
  subtitle?: string;
  fields: string[];
}

export const COMMON_SECTIONS: Section[] = [
  { fields: ['name', 'end.target', 'end.mode', 'turn.hotDice', 'devilsHead.enabled'] },
  { title: 'What scores', fields: ['scoring.singles', 'scoring.triples', 'scoring.moreOfAKind'] },
  {
    title: 'More combinations',
    subtitle: 'Switch on those that your house counts.',
    fields: [...OPTIONAL_COMBINATIONS.map(({ path }) => path.join('.')), 'scoring.custom'],
  },
  {
    title: 'Keeping and banking',
    fields: ['turn.openingScore', 'turn.minimumBank', 'turn.keep', 'turn.farklePenalty'],
  },
  { title: 'The dice, ties and a description', fields: ['dice', 'loadedDice', 'end.tie', 'description'] },
];

/** Each is folded away until one of its rules is in use. */
export const RARER_SECTIONS: Section[] = [
  { title: 'Taking over the dice', subtitle: 'Piggybacking, or high stakes', fields: ['turn.piggyback'] },
  { title: 'Finishing', subtitle: 'An exact finish, welfare, fixed rounds', fields: ['end.exact', 'end.rounds'] },
  {
    title: 'Triples and sets',
    subtitle: 'Adding on, throwing on, the last pair, scores by face',
    fields: ['scoring.addOn', 'turn.afterTriple', 'scoring.lastPair', 'scoring.ofAKind'],
  },
  {
    title: 'Lucky and unlucky throws',
    subtitle: 'Instant wins, toxic twos, a second chance',
    fields: ['specialThrows', 'turn.secondChance', 'turn.fullSetPenalty'],
  },
  {
    title: 'When you may bank',
    subtitle: 'Beating the last bank, round hundreds, dice left',
    fields: [
      'turn.beatPrevious',
      'turn.bankMultiple',
      'turn.mostDiceLeft',
      'turn.minimumWaivedAt',
      'turn.staysOnBoard',
    ],
  },
  {
    title: 'On the score sheet',
    subtitle: 'Pits, the barrel, back to zero, overtaking',
    fields: ['totals.pits', 'totals.barrel', 'totals.resets', 'totals.overtaking'],
  },
  {
    title: 'Faces and badges',
    subtitle: 'Letters for pips, more on the wild side, badges',
    fields: ['faces', 'devilsHead.face', 'devilsHead.alone', 'badges'],
  },
];

/** Whether a rule is set to anything but its default. */
export function isInUse(shape: Shape, profile: Profile, field: string): boolean {
  const path = field.split('.');
  return JSON.stringify(valueAt(profile, path)) !== JSON.stringify(shapeAt(shape, path).default);
}

function titlesIn(shape: Shape): (string | undefined)[] {
  return [shape.title, ...[...keysOf(shape.items ?? shape).values()].flatMap(titlesIn)];
}

/** The fields that a search finds: those that are called so, or else those whose words mention it. */
export function findRules(shape: Shape, search: string): string[] {
  const plain = (text: string): string => folded(text).replace(/['’-]/g, '');
  const words = search.split(/\s+/).map((word) => plain(word).replace(/(?<=...)s$/, ''));
  const fields = [...COMMON_SECTIONS, ...RARER_SECTIONS].flatMap((section) => section.fields);
  const namesOf = (field: string): (string | undefined)[] => [
    field,
    shapeAt(shape, field.split('.')).title,
    ...Object.entries(RULE_NAMES).flatMap(([named, names]) => (`${field}.`.startsWith(`${named}.`) ? names : [])),
  ];
  const wordsOn = (field: string): (string | undefined)[] => {
    const path = field.split('.');
    const choices = choicesAt(path)?.flatMap(({ label, text }) => [label, text]) ?? [];
    const rule = shapeAt(shape, field === 'devilsHead.enabled' ? ['devilsHead'] : path);
    return [...namesOf(field), rule.description, ...titlesIn(rule), ...choices];
  };
  const holding = (texts: (string | undefined)[]): boolean =>
    words.every((word) => plain(texts.join('|')).includes(word));
  const called = fields.filter((field) => namesOf(field).some((name) => holding([name])));
  return called.length > 0 ? called : fields.filter((field) => holding(wordsOn(field)));
}
