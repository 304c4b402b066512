import type { SolverSetup } from '../../../src/main/analysis/solver/game';
import { firstPlayerWins, startWith } from '../../../src/main/analysis/solver/insights';
import { chancesAt, type Solution } from '../../../src/main/analysis/solver/solution';
import { SHIPPED_IDS, shippedProfile } from '../../../src/main/store/shippedProfiles';
import type { Die } from '../../../src/shared/model/dice';
import type { Profile } from '../../../src/shared/model/profile';
import { FAIR_SET, SIX_KINDS, TWO_KINDS } from './dice';

interface Wins {
  firstPlayerWins: number;
  /** `seat` counts from 1 and is about to throw, and `win` is its chance. */
  turnStarts: [first: number, second: number, seat: number, win: number][];
}

/** Figures from an independent solver. `online-2000` is `online` played to 2,000. */
export const REFERENCE_WINS: Record<string, Wins> = {
  tavern: {
    firstPlayerWins: 0.557117046,
    turnStarts: [
      [0, 1200, 1, 0.308780364],
      [1000, 2000, 2, 0.792131891],
      [2400, 3600, 1, 0.188167159],
      [3600, 3000, 2, 0.402352003],
      [3800, 3800, 1, 0.942116397],
    ],
  },
  'devils-tavern': {
    firstPlayerWins: 0.561428142,
    turnStarts: [
      [0, 1200, 1, 0.330262639],
      [1000, 2000, 2, 0.784400432],
      [2400, 3600, 1, 0.221762561],
      [3600, 3000, 2, 0.43809983],
      [3800, 3800, 1, 0.944000539],
    ],
  },
  textbook: {
    firstPlayerWins: 0.536953032,
    turnStarts: [
      [0, 3000, 1, 0.107981892],
      [2500, 5000, 2, 0.919543651],
      [6000, 9000, 1, 0.0141097],
      [9000, 7500, 2, 0.116665904],
      [9500, 9500, 1, 0.675620662],
    ],
  },
  tabletop: {
    firstPlayerWins: 0.494547992,
    turnStarts: [
      [0, 3000, 1, 0.108437243],
      [2500, 5000, 2, 0.925147414],
      [6000, 9000, 1, 0.007165879],
      [9000, 7500, 2, 0.189235467],
      [9500, 9500, 1, 0.466675102],
    ],
  },
  'tabletop-bonus': {
    firstPlayerWins: 0.49078713,
    turnStarts: [
      [0, 3000, 1, 0.155820319],
      [2500, 5000, 2, 0.884124386],
      [6000, 9000, 1, 0.024461211],
      [9000, 7500, 2, 0.262221511],
      [9500, 9500, 1, 0.452770037],
    ],
  },
  boxed: {
    firstPlayerWins: 0.528844826,
    turnStarts: [
      [0, 3000, 1, 0.209535762],
      [2500, 5000, 2, 0.825565672],
      [6000, 9000, 1, 0.084626252],
      [9000, 7500, 2, 0.244042682],
      [9500, 9500, 1, 0.574452056],
    ],
  },
  greed: {
    firstPlayerWins: 0.540615953,
    turnStarts: [
      [0, 900, 1, 0.284910637],
      [750, 1500, 2, 0.777908408],
      [1800, 2700, 1, 0.191510475],
      [2700, 2250, 2, 0.355346939],
      [2850, 2850, 1, 0.563797134],
    ],
  },
  'online-2000': {
    firstPlayerWins: 0.576090195,
    turnStarts: [
      [0, 600, 1, 0.405171831],
      [500, 1000, 2, 0.758929191],
      [1200, 1800, 1, 0.425353027],
      [1800, 1500, 2, 0.608852421],
      [1900, 1900, 1, 0.869481573],
    ],
  },
};

/** Matt Busche's 53.487% (Maximizing Win Probability in the Game of Farkle, 2016), recomputed. */
export const ONLINE_FIRST_PLAYER_WINS = 0.53487;

/** Under `devils-tavern` played to 2,000. */
export const MATCHES_TO_2000 = [
  { name: 'fair dice against two kinds', sets: [FAIR_SET, TWO_KINDS], firstPlayerWins: 0.258990613 },
  { name: 'six kinds against two kinds', sets: [SIX_KINDS, TWO_KINDS], firstPlayerWins: 0.736961491 },
];

/** How far the solution is from the furthest of a profile's reference figures. */
export function largestMiss(name: string, solution: Solution): number {
  const reference = REFERENCE_WINS[name]!;
  const misses = reference.turnStarts.map(([first, second, seat, win]) => {
    return chancesAt(solution, startWith(solution, [first, second], seat - 1))[seat - 1]! - win;
  });
  return Math.max(...[firstPlayerWins(solution) - reference.firstPlayerWins, ...misses].map(Math.abs));
}

/** A shipped profile's id, with `-2000` or the like for another target. */
export function rulesCalled(name: string): Profile {
  if (SHIPPED_IDS.includes(name)) return shippedProfile(name);
  const [, id, target] = /^(.*?)(?:-(\d+))?$/.exec(name)!;
  const profile = shippedProfile(id!)!;
  return target ? { ...profile, end: { ...profile.end, target: Number(target) } } : profile;
}

export function duel(profile: Profile, sets: readonly (readonly Die[] | undefined)[] = [], headStarts = [0, 0]) {
  const seats = headStarts.map((headStart, seat) => ({ name: `Player ${seat + 1}`, dice: sets[seat], headStart }));
  return { kind: 'virtual' as const, profile, seats } satisfies SolverSetup & { kind: string };
}
