import { FACES, type Face } from '../../../shared/model/dice';
import type { Choice } from '../../../shared/model/match';
import { faceName, formatChance, formatPoints, listed, numberWord } from '../../../shared/text/words';
import type { LegalChoice } from '../../game/match/choices';
import { placesOf } from '../../game/dice/hand';
import { seatToPlay, type MatchState } from '../../game/match/state';
import { throwLabel } from '../../game/view/actions';
import { riskOf } from '../turn/forPoints';

export function facesKept({ turn }: MatchState, { dice }: Choice): Face[] {
  return dice.flatMap((die) => turn.thrown?.faces[placesOf(turn.hand).indexOf(die)] ?? []);
}

/** "the 1", "one 5", "the three 4s and the 1", "all six dice", "one 5 (leaving “Lucky die”)" */
export function keptPhrase(state: MatchState, choice: LegalChoice): string {
  const left = choice.then === 'roll' ? unlikeTwinsLeft(state, choice) : [];
  return facesPhrase(state, choice) + (left.length > 0 ? ` (leaving ${listed(left)})` : '');
}

/** The dice that show a kept face but stay to be thrown, where it matters which. */
function unlikeTwinsLeft(state: MatchState, { dice, left }: LegalChoice): string[] {
  const { set, setup } = seatToPlay(state);
  const faceOf = (die: number): Face | undefined => state.turn.thrown?.faces[placesOf(state.turn.hand).indexOf(die)];
  const showsHead = (die: number): boolean => set.dice[die]?.sides.some(({ face }) => face === 'D') ?? false;
  const names = placesOf(left)
    .filter((die) => dice.some((kept) => faceOf(kept) === faceOf(die) && set.dice[kept]?.kind !== set.dice[die]?.kind))
    .map((die) => {
      if (!setup.dice) return showsHead(die) ? "a die with a Devil's Head" : 'an ordinary die';
      return setup.dice[die]?.name ? `“${setup.dice[die].name}”` : `die ${die + 1}`;
    });
  return [...new Set(names)];
}

function facesPhrase(state: MatchState, choice: LegalChoice): string {
  const kept = facesKept(state, choice);
  if (choice.left === 0 && kept.length > 1) return kept.length === 2 ? 'both dice' : `all ${diceWord(kept.length)}`;
  const countIn = (faces: readonly Face[], face: Face): number => faces.filter((other) => other === face).length;
  const faces = FACES.filter((face) => kept.includes(face)).sort((a, b) => countIn(kept, b) - countIn(kept, a));
  if (faces.length === kept.length && kept.length > 3) return `the ${faces.map(faceName).join('-')}`;
  return listed(
    faces.map((face) => {
      const count = countIn(kept, face);
      const name = `${faceName(face)}${count > 1 ? 's' : ''}`;
      if (count < countIn(state.turn.thrown?.faces ?? [], face)) return `${numberWord(count)} ${name}`;
      return count === 1 ? `the ${name}` : count === 2 ? `both ${name}` : `the ${numberWord(count)} ${name}`;
    }),
  );
}

/** "one die", "five dice" */
export function diceWord(count: number): string {
  return `${numberWord(count)} ${count === 1 ? 'die' : 'dice'}`;
}

export function diceAfter({ next }: LegalChoice): number {
  return placesOf(next?.hand ?? 0).length;
}

/** "bank 500", "throw five dice", "take the bonus throw" */
export function actionPhrase({ next, short, stake }: LegalChoice): string {
  if (!next) return short ? 'end the turn' : `bank ${formatPoints(stake)}`;
  return throwLabel(next)
    .toLowerCase()
    .replace(/\d+/, (count) => numberWord(Number(count)));
}

/** "8%", "under 1%" */
export function riskWord(state: MatchState, choice: LegalChoice): string {
  const risk = riskOf(state, choice);
  if (risk > 0 && risk < 0.005) return 'under 1%';
  return risk < 1 && risk >= 0.995 ? 'over 99%' : formatChance(risk);
}

/** "five dice Farkle 8% of the time" */
export function riskPhrase(state: MatchState, choice: LegalChoice): string {
  const count = diceAfter(choice);
  if (riskOf(state, choice) === 0) return 'the next throw cannot lose the turn';
  return `${diceWord(count)} ${count === 1 ? 'Farkles' : 'Farkle'} ${riskWord(state, choice)} of the time`;
}
