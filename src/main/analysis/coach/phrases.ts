import { faceLabel, FACES, type Face } from '../../../shared/model/dice';
import { faceName, formatChance, formatPoints, listed, numberWord } from '../../../shared/text/words';
import { canShow, dieAt } from '../../game/dice/dice';
import { handOf, placesOf } from '../../game/dice/hand';
import { seatToPlay } from '../../game/match/standing';
import type { MatchState } from '../../game/match/state';
import { diceToThrow, type Phase } from '../../game/turn/phase';
import { throwLabel } from '../../game/view/actions';
import { riskOf } from '../turn/forPoints';
import { bankedBy, type LegalMove } from '../turn/legalMoves';

/** What the dice that a move keeps or changes show. */
export function facesNamed({ turn }: MatchState, { dice }: Pick<LegalMove, 'dice'>): Face[] {
  return dice.flatMap((die) => turn.thrown?.faces[placesOf(turn.hand).indexOf(die)] ?? []);
}

/** "keep the 1 and bank 500". After a move with the same keep, just "bank 500". */
export function movePhrase(state: MatchState, move: LegalMove, after?: LegalMove): string {
  const { other, stake, badge } = move;
  switch (other?.type) {
    case 'change':
      return `${badge ? 'use the badge' : 'take the second chance'} to ${changePhrase(state, move, dicePhrase(state, move))}`;
    case 'pass':
      return 'accept the Farkle';
    case 'take':
      return `take the ${formatPoints(stake)} on offer and ${actionPhrase(move)}`;
    case 'decline':
      return `start afresh and ${actionPhrase(move)}`;
    case undefined: {
      const kept = dicePhrase(state, move);
      const action = `${actionPhrase(move)}${badge ? ' with the badge' : ''}`;
      return after?.keep && dicePhrase(state, after) === kept ? action : `keep ${kept} and ${action}`;
    }
  }
}

/** "throw both 2s again", "turn the 3 to a 1" */
export function changePhrase(state: MatchState, move: LegalMove, which = facesPhrase(state, move)): string {
  const { other, dice } = move;
  if (other?.type === 'change' && other.how === 'extra') return 'throw an extra die';
  const turnedTo = move.next?.lying?.[placesOf(state.turn.hand).indexOf(dice[0]!)];
  return turnedTo ? `turn ${which} to a ${nameOf(state, turnedTo)}` : `throw ${which} again`;
}

/** "bank 500", "throw five dice", "take the bonus throw" */
function actionPhrase(move: LegalMove): string {
  if (!move.next) return move.short ? 'end the turn' : `bank ${formatPoints(bankedBy(move))}`;
  return throwLabel(move.next)
    .toLowerCase()
    .replace(/\d+/, (count) => numberWord(Number(count)));
}

/** "the 1", "one 5", "the three 4s and the 1", "all six dice", "one 5 (leaving “Lucky die”)" */
function dicePhrase(state: MatchState, move: LegalMove): string {
  const left = move.then === 'roll' ? unlikeTwinsLeft(state, move) : [];
  return facesPhrase(state, move) + (left.length > 0 ? ` (leaving ${listed(left)})` : '');
}

/** The dice that show one of the move's faces but are not among its dice, where it matters which. */
function unlikeTwinsLeft(state: MatchState, { dice }: LegalMove): string[] {
  const { set, setup } = seatToPlay(state);
  const faceOf = (die: number): Face | undefined => facesNamed(state, { dice: [die] })[0];
  const names = placesOf(state.turn.hand & ~handOf(dice))
    .filter((die) => dice.some((own) => faceOf(own) === faceOf(die) && dieAt(set, own).kind !== dieAt(set, die).kind))
    .map((die) => {
      if (die === set.dice.length) return 'the extra die';
      if (!setup.dice) return canShow(dieAt(set, die), 'D') ? "a die with a Devil's Head" : 'an ordinary die';
      return setup.dice[die]?.name ? `“${setup.dice[die].name}”` : `die ${die + 1}`;
    });
  return [...new Set(names)];
}

function facesPhrase(state: MatchState, move: LegalMove): string {
  const named = facesNamed(state, move);
  const thrown = state.turn.thrown?.faces ?? [];
  if (named.length === thrown.length && named.length > 1) {
    return named.length === 2 ? 'both dice' : `all ${diceWord(named.length)}`;
  }
  const countIn = (faces: readonly Face[], face: Face): number => faces.filter((other) => other === face).length;
  const faces = FACES.filter((face) => named.includes(face)).sort((a, b) => countIn(named, b) - countIn(named, a));
  if (faces.length === named.length && named.length > 3) {
    return `the ${faces.map((face) => nameOf(state, face)).join('-')}`;
  }
  return listed(
    faces.map((face) => {
      const count = countIn(named, face);
      const name = `${nameOf(state, face)}${count > 1 ? 's' : ''}`;
      if (count < countIn(thrown, face)) return `${numberWord(count)} ${name}`;
      return count === 1 ? `the ${name}` : count === 2 ? `both ${name}` : `the ${numberWord(count)} ${name}`;
    }),
  );
}

function nameOf({ profile }: MatchState, face: Face): string {
  return face === 'D' ? faceName(face) : faceLabel(profile, face);
}

/** "one die", "five dice" */
export function diceWord(count: number): string {
  return `${numberWord(count)} ${count === 1 ? 'die' : 'dice'}`;
}

export function diceAfter({ next }: { next: Phase | null }): number {
  return next ? placesOf(diceToThrow(next)).length : 0;
}

/** "8%", "under 1%" */
export function chanceWord(chance: number): string {
  if (chance > 0 && chance < 0.005) return 'under 1%';
  return chance < 1 && chance >= 0.995 ? 'over 99%' : formatChance(chance);
}

export function riskWord(state: MatchState, move: LegalMove): string {
  return chanceWord(riskOf(state, move));
}

/** "five dice Farkle 8% of the time" */
export function riskPhrase(state: MatchState, move: LegalMove): string {
  const count = diceAfter(move);
  if (riskOf(state, move) === 0) return 'the next throw cannot lose the turn';
  return `${diceWord(count)} ${count === 1 ? 'Farkles' : 'Farkle'} ${riskWord(state, move)} of the time`;
}

export function lowered(words: string): string {
  return words.charAt(0).toLowerCase() + words.slice(1);
}
