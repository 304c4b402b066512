import type { Face } from '../../../shared/model/dice';
import type { HotDiceMode, Profile } from '../../../shared/model/profile';
import type { RuleCard } from '../../../shared/model/view';
import { capitalised, formatPoints, numberWord } from '../../../shared/text/words';
import { patternsOf, type Pattern } from '../scoring/combinations';
import { compileScoring } from '../scoring/scoring';
import { facesOf, talliesOf } from '../scoring/tally';

type CardRow = RuleCard['combinations'][number];

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth'];

const HOT_DICE: Record<HotDiceMode, { short: string; text: string }> = {
  off: { short: 'no hot dice', text: 'When every die is set aside, you bank.' },
  optional: {
    short: 'hot dice',
    text: "When every die is set aside, you may bank, or throw them all again with the turn's points at stake.",
  },
  forced: { short: 'forced hot dice', text: 'When every die is set aside, you must throw them all again.' },
  'bonus-roll': {
    short: 'bonus throw',
    text: 'When every die is set aside, you may throw them all once more. Its best keep is added and banked; a Farkle loses the turn.',
  },
  'safe-bonus-roll': {
    short: 'safe bonus throw',
    text: 'When every die is set aside, you may throw them all once more at no risk. Its best keep is added and banked.',
  },
};

export function describeRules(profile: Profile): RuleCard {
  return { summary: summaryOf(profile), combinations: cardRows(profile), rules: ruleSentences(profile) };
}

function summaryOf({ dice, turn, end, devilsHead, loadedDice }: Profile): string {
  const target = formatPoints(end.target);
  const endings = {
    'first-to-target': `First to ${target}`,
    'equal-turns': `To ${target}, equal turns`,
    'one-last-turn': `To ${target}, then one last turn`,
    rounds: `${end.rounds} rounds`,
  };
  return [
    endings[end.mode],
    dice !== 6 && `${numberWord(dice)} dice`,
    HOT_DICE[turn.hotDice].short,
    devilsHead.enabled && "Devil's Head",
    loadedDice && 'own dice',
    turn.openingScore > 0 && `${formatPoints(turn.openingScore)} to open`,
    turn.minimumBank > 0 && `bank ${formatPoints(turn.minimumBank)} or more`,
    turn.farklePenalty && turn.farklePenalty.points > 0 && 'Farkle penalty',
  ]
    .filter(Boolean)
    .join(' · ');
}

function cardRows(profile: Profile): CardRow[] {
  // One row stands for a whole family, such as all three pairs.
  const families = new Map<string | Pattern, CardRow>();
  for (const pattern of patternsOf(profile)) {
    const row = cardRow(profile, pattern);
    const family = pattern.rule === 'custom' ? pattern : row.name;
    if (!families.has(family)) families.set(family, row);
  }
  return [...families.values(), ...nothingRow(profile)];
}

function cardRow({ scoring: { moreOfAKind } }: Profile, { rule, name, pips, points }: Pattern): CardRow {
  if (rule !== 'moreOfAKind') return { name, faces: pips, worth: formatPoints(points) };
  const further = pips.length - 3;
  let worth = formatPoints(points);
  if (moreOfAKind === 'double') worth = `${2 ** further} × the triple`;
  else if (moreOfAKind === 'add') worth = `${1 + further} × the triple`;
  else if (typeof moreOfAKind === 'object' && 'extraDie' in moreOfAKind) {
    worth = `the triple + ${formatPoints(further * moreOfAKind.extraDie)}`;
  }
  return { name: `${capitalised(numberWord(pips.length))} of a kind`, faces: pips, worth };
}

function nothingRow(profile: Profile): CardRow[] {
  if (profile.scoring.nothing === 0) return [];
  const { keepsOf, splitOf } = compileScoring(profile);
  const faces: Face[] = [1, 2, 3, 4, 5, 6];
  const example = talliesOf(profile.dice, faces).find((tally) => keepsOf(tally)[0]?.tally === tally && !splitOf(tally));
  return [{ name: 'Nothing', faces: facesOf(example ?? 0), worth: formatPoints(profile.scoring.nothing) }];
}

function ruleSentences(profile: Profile): RuleCard['rules'] {
  const { dice, turn, scoring, loadedDice } = profile;
  const keep = turn.keep === 'all' ? 'as many scoring dice as you can' : 'at least one scoring die';
  const topics: Record<string, string | false> = {
    'A turn': `Throw ${numberWord(dice)} dice and set aside ${keep}. Then throw the rest, or bank. A throw that scores nothing is a Farkle, and loses the turn's points.`,
    Nothing:
      scoring.nothing > 0 &&
      `A throw of all the dice that scores nothing else is worth ${formatPoints(scoring.nothing)}, and uses them all.`,
    'Hot dice': HOT_DICE[turn.hotDice].text,
    'Getting on the board':
      turn.openingScore > 0 && `Until you have a score, you must bank ${formatPoints(turn.openingScore)} or more.`,
    'Minimum bank': turn.minimumBank > 0 && `No turn may bank less than ${formatPoints(turn.minimumBank)}.`,
    'Farkle penalty': penaltySentence(profile),
    "Devil's Head": devilsHeadSentence(profile),
    'Own dice': loadedDice && 'Each player may bring their own set, and it may be loaded.',
    Winning: endingSentence(profile),
  };
  return Object.entries(topics).flatMap(([topic, text]) => (text ? [{ topic, text }] : []));
}

function penaltySentence({ turn: { farklePenalty: penalty } }: Profile): string | false {
  if (!penalty || penalty.points === 0) return false;
  const which = penalty.after === 1 ? 'Every Farkle' : `The ${ORDINALS[penalty.after - 1]} Farkle in a row`;
  return `${which} costs ${formatPoints(penalty.points)}. A score never falls below ${formatPoints(penalty.floor)}.`;
}

function devilsHeadSentence({ devilsHead: { enabled, dice, joins, minRealDice } }: Profile): string | false {
  if (!enabled) return false;
  const where =
    dice === 0 ? 'A die may have' : `${capitalised(numberWord(dice))} ${dice === 1 ? 'die has' : 'dice have'}`;
  const joined = joins === 'any' ? 'any combination of three or more dice' : 'three or more of a kind';
  const needs = ['', ' with an ordinary die in it', ' with two ordinary dice in it'][minRealDice];
  return `${where} a wild Head in place of the 1. It is worth nothing alone, and stands for any face in ${joined}${needs}.`;
}

function endingSentence({ end: { target, mode, tie } }: Profile): string {
  const goal = formatPoints(target);
  if (mode === 'first-to-target') return `The first to bank a total of ${goal} wins at once.`;
  const then = mode === 'equal-turns' ? 'the round is finished' : 'everyone else has one more turn';
  const tied =
    tie === 'shared' ? 'Tied leaders share the win.' : 'Tied leaders play off, a turn each, until one leads.';
  return `Once someone has banked a total of ${goal}, ${then}, and the highest score wins. ${tied}`;
}
