import type { Profile } from '../../../shared/model/profile';
import type { Remark } from '../../../shared/protocol/channels/editor';
import { numberWord } from '../../../shared/text/words';
import { compileDice } from '../../game/dice/dice';
import { forEachThrow } from '../../game/dice/everyThrow';
import { patternsOf } from '../../game/scoring/combinations';
import { compileScoring } from '../../game/scoring/scoring';

/** The rules that are on, but that the other rules leave nothing to do. */
export function idleRules(profile: Profile): Remark[] {
  const { dice, scoring, specialThrows, turn, totals, end, devilsHead, loadedDice } = profile;
  const tooMany = specialThrows.find(({ count }) => count > dice);
  const beyondTarget = (score = 0): boolean => end.mode === 'first-to-target' && score > end.target;
  const reasons: Record<string, string | false | undefined> = {
    'scoring.nothing':
      scoring.nothing > 0 &&
      alwaysScores(profile) &&
      '"Nothing at all" can never be thrown: every throw of the full set scores something.',
    specialThrows:
      tooMany &&
      `${tooMany.name} can never be thrown: it takes ${numberWord(tooMany.count)} dice, and the game has ${numberWord(dice)}.`,
    'turn.openingScore':
      turn.openingScore > 0 &&
      turn.openingScore <= turn.minimumBank &&
      turn.minimumWaivedAt === null &&
      'The score to get on the board changes nothing: the smallest bank already asks for as much.',
    'turn.staysOnBoard':
      turn.staysOnBoard &&
      turn.openingScore === 0 &&
      !turn.piggyback?.onBoardOnly &&
      'Staying on the board changes nothing: it takes no score to get on it.',
    'turn.minimumWaivedAt':
      turn.minimumWaivedAt !== null && turn.minimumBank === 0 && 'There is no smallest bank that could lapse.',
    'turn.secondChance':
      turn.secondChance &&
      !patternsOf(profile).some(({ rule, pips }) => rule === 'straights' && pips.length === dice) &&
      `There will never be a second chance: no straight of all ${numberWord(dice)} dice scores.`,
    'turn.mostDiceLeft':
      turn.mostDiceLeft !== null &&
      turn.mostDiceLeft >= dice - 1 &&
      `No keep leaves more than ${numberWord(dice - 1)} dice, so the limit on dice left bars no bank.`,
    'totals.pits': totals.pits.some(([lowest]) => beyondTarget(lowest)) && 'A pit lies past the target.',
    'devilsHead.dice':
      devilsHead.enabled && devilsHead.dice === 0 && !loadedDice && "The Devil's Head is on, but no die has one.",
    'devilsHead.face':
      !devilsHead.enabled && devilsHead.face !== 1 && "The Devil's Head is off, so it replaces no face.",
    'devilsHead.alone':
      !devilsHead.enabled && devilsHead.alone > 0 && "The Devil's Head is off, so it scores nothing alone.",
    'end.tie':
      end.tie === 'play-off' &&
      end.mode === 'first-to-target' &&
      end.rounds === null &&
      'There will never be a play-off: the first to the target wins at once.',
  };
  return Object.entries(reasons).flatMap(([field, text]) => (text ? [{ path: field.split('.'), text }] : []));
}

function alwaysScores(profile: Profile): boolean {
  const { keepsOf, splitOf } = compileScoring(profile);
  const set = compileDice(profile);
  let always = true;
  forEachThrow(set, set.full, (_faces, _chance, tally) => {
    always &&= keepsOf(tally).some((keep) => splitOf(keep.tally));
  });
  return always;
}
