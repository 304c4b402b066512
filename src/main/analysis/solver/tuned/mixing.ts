import type { Tangent } from './Tangent';

/** How near a circle of turns has to come back to where it began. */
const CLOSED = 5e-8;
const MOST_TRIES = 4;
/** For `creep`: the last share of a miss that a guess moves by, the rounds to come down to that, and those at it. */
const CREEP = { share: 1e-3, slowing: 300, rounds: 1000 };

/** Once round a circle of turns: the chances that it was given for the first seat's turn, and got for each seat's. */
interface Round {
  given: number[];
  got: number[][];
}

/** The way from a guess to what it comes back as. The circle closes between `short` and `past`. */
interface Search {
  way: number[];
  short: Round;
  past: Round;
}

/**
 * Among three or more, a choice that is all the same to the thrower matters to the others, and what they then do can
 * make the other choice the better one. No single choice closes such a circle, but the thrower making each part of the
 * time does. This finds where the choice flips, and the share.
 *
 * `circles` has each lane's lines by seat, and is left with the mixed guesses. `playRound` plays every seat's turn from
 * the last down. It returns how far any circle still is from closing.
 */
export function mixChoices(circles: readonly Tangent[][], playRound: () => void): number {
  function play(given: readonly number[][]): Round[] {
    circles.forEach(([first], lane) => first!.guess.set(given[lane]!));
    playRound();
    return circles.map((lines, lane) => ({ given: given[lane]!, got: lines.map(({ got }) => [...got]) }));
  }

  let miss = Infinity;
  for (let tries = 0; tries < MOST_TRIES && miss > CLOSED; tries++) {
    const shorts = play(circles.map(([first]) => [...first!.guess]));
    const pasts = play(shorts.map(({ got }) => got[0]!));
    const searches = shorts.map((short, lane): Search => ({ way: missOf(short), short, past: pasts[lane]! }));
    while (searches.some(({ short, past }) => largest(between(short.given, past.given)) > CLOSED)) {
      play(searches.map(({ short, past }) => mixed(short.given, past.given, 0.5))).forEach((round, lane) => {
        const search = searches[lane]!;
        search[dot(missOf(round), search.way) > 0 ? 'short' : 'past'] = round;
      });
    }
    miss = Math.max(...searches.map((search, lane) => close(search, circles[lane]!)));
  }
  return miss > 4 * CLOSED ? creep(circles, play) : miss;
}

/**
 * Where several choices flip at once. A guess that moves by ever smaller steps comes to rest among the flips, and
 * crosses each as often as its share. The mean of those rounds closes the circle.
 */
function creep(circles: readonly Tangent[][], play: (given: readonly number[][]) => Round[]): number {
  let guesses = circles.map(([first]) => [...first!.guess]);
  const resting: Round[][] = [];
  for (let count = 1; resting.length < CREEP.rounds; count++) {
    const rounds = play(guesses);
    const share = CREEP.share ** Math.min(1, count / CREEP.slowing);
    guesses = rounds.map(({ given, got }) => mixed(given, got[0]!, share));
    if (count > CREEP.slowing) resting.push(rounds);
  }
  const misses = circles.map((lines, lane) => {
    const rounds = resting.map((each) => each[lane]!);
    const means = lines.map((_, seat) => meanOf(rounds.map(({ got }) => got[seat]!)));
    lines.forEach(({ guess }, seat) => guess.set(means[seat]!));
    return Math.max(...rounds.map(({ given }) => largest(between(given, means[0]!))));
  });
  return Math.max(...misses);
}

function close({ way, short, past }: Search, lines: readonly Tangent[]): number {
  const [ahead, behind] = [dot(missOf(short), way), dot(missOf(past), way)];
  const share = behind < 0 ? ahead / (ahead - behind) : 1;
  lines.forEach(({ guess }, seat) => guess.set(mixed(short.got[seat]!, past.got[seat]!, share)));
  return largest(mixed(missOf(short), missOf(past), share));
}

const between = (from: number[], to: number[]): number[] => to.map((value, at) => value - from[at]!);
const missOf = ({ given, got }: Round): number[] => between(given, got[0]!);
const mixed = (one: number[], other: number[], share: number): number[] =>
  one.map((value, at) => value + share * (other[at]! - value));
const meanOf = (lists: number[][]): number[] => lists.reduce((mean, list, at) => mixed(mean, list, 1 / (at + 1)));
const dot = (one: number[], other: number[]): number => one.reduce((sum, value, at) => sum + value * other[at]!, 0);
const largest = (values: number[]): number => Math.max(...values.map(Math.abs));
