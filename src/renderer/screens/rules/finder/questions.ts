import type { Pip } from '../../../../shared/model/dice';
import { withValue } from '../../../../shared/model/reading';
import { formatPoints } from '../../../../shared/text/words';

export interface FinderAnswer {
  label: string;
  /** The fields of the profile that it sets. */
  sets: Record<string, unknown>;
}

export interface FinderQuestion {
  /** Names the question in the list of answers. */
  topic: string;
  text: string;
  /** A throw that shows what is meant. */
  dice: Pip[];
  /** The usual one first. */
  answers: FinderAnswer[];
}

/** The label of the answer given, by the topic. */
export type Given = Record<string, string | undefined>;

const DICE: FinderQuestion = {
  topic: 'Dice',
  text: 'How many dice do you play with?',
  dice: [5, 1, 3, 6, 4, 2],
  answers: [
    { label: 'Six', sets: {} },
    { label: 'Five', sets: { dice: 5 } },
    { label: 'Ten', sets: { dice: 10 } },
  ],
};

function amounts(field: string, none: string, points: number[]): FinderAnswer[] {
  return [
    { label: none, sets: {} },
    ...points.map((worth) => ({ label: formatPoints(worth), sets: { [field]: worth } })),
  ];
}

/** What is asked depends on the number of dice. */
export function questionsFor(given: Given): FinderQuestion[] {
  const five = given[DICE.topic] === 'Five';
  const shortRuns = (low: number, high: number): FinderAnswer['sets'] => ({
    'scoring.straights.1-5': low,
    'scoring.straights.2-6': high,
  });
  const questions: (FinderQuestion | false)[] = [
    DICE,
    {
      topic: 'Three 1s',
      text: 'What are three 1s worth?',
      dice: [1, 1, 1],
      answers: amounts('scoring.triples.1', '1,000', [300]),
    },
    {
      topic: 'Five 2s',
      text: 'Three 2s are 200. What are five of them worth?',
      dice: [2, 2, 2, 2, 2],
      answers: [
        { label: '800: each die doubles it', sets: {} },
        { label: '600: each die adds the triple', sets: { 'scoring.moreOfAKind': 'add' } },
        { label: '2,000, like any five of a kind', sets: { 'scoring.moreOfAKind': { 4: 1000, 5: 2000, 6: 3000 } } },
        { label: 'Still 200', sets: { 'scoring.moreOfAKind': 'none' } },
      ],
    },
    {
      topic: 'A straight',
      text: 'What does a straight score?',
      dice: five ? [1, 2, 3, 4, 5] : [1, 2, 3, 4, 5, 6],
      answers: five
        ? [
            { label: 'Only its 1 and 5', sets: {} },
            { label: '1,500, and so does 2 to 6', sets: shortRuns(1500, 1500) },
            { label: '500, and 2 to 6 is 750', sets: shortRuns(500, 750) },
          ]
        : [
            ...amounts('scoring.straights.1-6', 'Only its 1 and 5', [1000, 1500, 3000]),
            {
              label: '1,500, and runs of five score too',
              sets: { ...shortRuns(500, 750), 'scoring.straights.1-6': 1500 },
            },
          ],
    },
    !five && {
      topic: 'Three pairs',
      text: 'Do three pairs score?',
      dice: [2, 2, 3, 3, 4, 4],
      answers: amounts('scoring.threePairs', 'No', [500, 750, 1000, 1500]),
    },
    {
      topic: 'Hot dice',
      text: 'Every die has scored. What now?',
      dice: five ? [4, 4, 4, 1, 5] : [4, 4, 4, 1, 1, 5],
      answers: [
        { label: 'You may throw them all again', sets: {} },
        { label: 'You must throw them all again', sets: { 'turn.hotDice': 'forced' } },
        { label: 'You may have one bonus throw', sets: { 'turn.hotDice': 'bonus-roll' } },
        { label: 'You bank', sets: { 'turn.hotDice': 'off' } },
      ],
    },
    {
      topic: 'To get on the board',
      text: 'What must your first bank be, to get on the board?',
      dice: [5, 5, 5],
      answers: amounts('turn.openingScore', 'Anything', [300, 350, 500, 750]),
    },
    {
      topic: 'Piggybacking',
      text: "May you take over the last player's dice?",
      dice: [3, 6],
      answers: [
        { label: 'No, every turn starts afresh', sets: {} },
        { label: 'Yes, with the points that they banked', sets: { 'turn.piggyback': { after: 'bank' } } },
        { label: 'Yes, after their Farkle', sets: { 'turn.piggyback': { after: 'farkle' } } },
      ],
    },
    {
      topic: 'The end',
      text: 'How is the match won?',
      dice: [6, 6, 6],
      answers: [
        { label: 'First to 10,000', sets: {} },
        { label: '10,000, then one last turn each', sets: { 'end.mode': 'one-last-turn' } },
        { label: 'Exactly 10,000, and no more', sets: { 'end.exact': 'lose-turn' } },
        { label: 'First to 5,000', sets: { 'end.target': 5000 } },
        { label: 'Highest after ten rounds', sets: { 'end.mode': 'rounds', 'end.rounds': 10 } },
      ],
    },
  ];
  return questions.filter((question) => question !== false);
}

export function answerTo({ topic, answers }: FinderQuestion, given: Given): FinderAnswer | undefined {
  return answers.find(({ label }) => label === given[topic]);
}

/** The text of the profile that the answers describe. A question that was passed over keeps the usual rule. */
export function textFrom(name: string, given: Given): string {
  const fields = questionsFor(given).flatMap((question) => Object.entries(answerTo(question, given)?.sets ?? {}));
  const start = { $schema: './profile.schema.json', format: 1, name };
  const profile = fields.reduce((rules, [field, value]) => withValue(rules, field.split('.'), value), start);
  return `${JSON.stringify(profile, null, 2)}\n`;
}
