import { usesOf, type Badge } from '../model/badge';
import { faceName, formatPoints, numberWord } from './words';

/** What a badge does, in a sentence. */
export function badgeEffect(badge: Badge): string {
  const but = 'onFarkle' in badge && badge.onFarkle === false ? ', but not on a Farkle.' : '.';
  switch (badge.effect) {
    case 'rethrow': {
      const dice = `${numberWord(badge.dice)} dice`;
      if (badge.dice === 1) return `Throw one die again${but}`;
      return badge.alike ? `Throw ${dice} again that show the same face${but}` : `Throw up to ${dice} again${but}`;
    }
    case 'set-face':
      return badge.face === 'D'
        ? `Turn a die that has a ${faceName('D')} to that side${but}`
        : `Turn one die to a ${badge.face}${but}`;
    case 'extra-die':
      return `Throw one more die, which joins the throw${but}`;
    case 'second-throw':
      return `After a Farkle, throw all its dice again${but}`;
    case 'double-keep':
      return 'A keep is worth double.';
    case 'boost-bank':
      return `A bank is worth ${formatPoints(badge.percent)}% more.`;
    case 'head-start':
      return `Start the match with ${formatPoints(badge.points)} points.`;
    case 'combination':
      return `Keeping ${badge.dice.join(' ')} scores ${formatPoints(badge.points)}.`;
    case 'multiply-set':
      return `Three or more ${badge.face}s are worth ${badge.times} times as much.`;
    case 'defence':
      return `Every rival's ${badge.tier} badge does nothing.`;
  }
}

/** "Twice a match" */
export function badgeUses(badge: Badge): string {
  const uses = usesOf(badge);
  return ['Always on', 'Once a match', 'Twice a match'][uses] ?? `${uses} times a match`;
}

/** What the app supposes of a badge, where the game's own tables and text do not say. */
export function badgeAssumptions(badge: Badge): string[] {
  const onThrow = badge.effect === 'rethrow' || badge.effect === 'set-face' || badge.effect === 'extra-die';
  return [
    badge.assumed && ('points' in badge ? `the ${formatPoints(badge.points)} points` : 'its figures'),
    badge.effect === 'extra-die' && 'how long the die stays',
    onThrow && badge.onFarkle === undefined && 'that it can rescue a Farkle',
    badge.effect === 'multiply-set' && 'that it reaches four or more dice',
    badge.effect === 'defence' && 'that it acts from the start',
  ].filter((assumption) => typeof assumption === 'string');
}
