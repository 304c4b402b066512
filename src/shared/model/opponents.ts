import type { OpponentId } from './match';

export interface Character {
  name: string;
  /** One word for its strength or its temper. */
  style: string;
  /** How it plays, in a line. */
  line: string;
}

export const OPPONENTS: Record<OpponentId, Character> = {
  perfect: {
    name: 'Doctor Owl',
    style: 'Perfect',
    line: 'Weighs every throw against the scores, and plays for the win alone.',
  },
  steady: {
    name: 'Old Badger',
    style: 'Steady',
    line: 'Gets the most from each turn, and ignores the scores until the end.',
  },
  cautious: {
    name: 'Aunt Tortoise',
    style: 'Cautious',
    line: 'Hates to lose what she has, so she banks early and often.',
  },
  reckless: {
    name: 'Captain Fox',
    style: 'Reckless',
    line: 'Always feels lucky, and throws on harder when he is behind.',
  },
  novice: {
    name: 'Duckling',
    style: 'Novice',
    line: 'Grabs every scoring die, misses straights, and forgets what is at stake.',
  },
};
