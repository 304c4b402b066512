import { faceLabel, type Face, type Pip } from '../../../shared/model/dice';
import type { Profile } from '../../../shared/model/profile';
import type { RuleCard } from '../../../shared/model/view';
import { capitalised, counted, formatPoints, numberWord } from '../../../shared/text/words';
import { patternsOf, type Pattern } from '../scoring/combinations';
import { compileScoring } from '../scoring/scoring';
import { facesOf, talliesOf } from '../scoring/tally';
import { HOT_DICE, ruleSentences } from './sentences';

type CardRow = RuleCard['combinations'][number];

export function describeRules(profile: Profile): RuleCard {
  return { summary: summaryOf(profile), combinations: cardRows(profile), rules: ruleSentences(profile) };
}

function summaryOf({
  dice,
  scoring,
  specialThrows,
  turn,
  totals,
  end,
  devilsHead,
  loadedDice,
  badges,
}: Profile): string {
  const target = formatPoints(end.target);
  const endings = {
    'first-to-target': `First to ${target}`,
    'equal-turns': `To ${target}, equal turns`,
    'one-last-turn': `To ${target}, then one last turn`,
    rounds: counted(end.rounds ?? 0, 'round'),
  };
  return [
    endings[end.mode],
    end.exact !== 'off' && 'exact finish',
    end.mode !== 'rounds' && end.rounds !== null && `${endings.rounds} at most`,
    dice !== 6 && `${numberWord(dice)} dice`,
    HOT_DICE[turn.hotDice].short,
    devilsHead.enabled && devilsHead.dice > 0 && "Devil's Head",
    loadedDice && 'own dice',
    badges && 'badges',
    turn.openingScore > 0 && `${formatPoints(turn.openingScore)} to open`,
    turn.minimumBank > 0 && `bank ${formatPoints(turn.minimumBank)} or more`,
    ((turn.farklePenalty?.points ?? 0) > 0 || turn.fullSetPenalty > 0) && 'Farkle penalty',
    turn.piggyback && 'piggybacking',
    scoring.addOn !== 'off' && 'adding on',
    turn.afterTriple !== 'free' && 'throw on after a triple',
    turn.secondChance && 'second chance',
    turn.beatPrevious && 'beat the last bank',
    turn.bankMultiple > 1 && `bank in ${formatPoints(turn.bankMultiple)}s`,
    specialThrows.length > 0 && 'special throws',
    totals.pits.length > 0 && 'pits',
    totals.barrel && 'the barrel',
    totals.overtaking > 0 && 'overtaking',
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
  const { enabled, alone } = profile.devilsHead;
  const head: CardRow[] =
    enabled && alone > 0 ? [{ name: 'A Head alone', faces: ['D'], worth: formatPoints(alone) }] : [];
  return [...head, ...families.values(), ...nothingRow(profile)];
}

function cardRow(profile: Profile, { rule, name, pips, points }: Pattern): CardRow {
  const { moreOfAKind, fullHouse, ofAKind } = profile.scoring;
  if (rule === 'fullHouse' && typeof fullHouse === 'object') {
    return { name, faces: pips, worth: `the triple + ${formatPoints(fullHouse.triplePlus)}` };
  }
  const ownScores = ofAKind[pips.length as 4 | 5 | 6] ?? {};
  if (rule !== 'moreOfAKind' || ownScores[pips[0] as Pip] !== undefined)
    return { name, faces: pips, worth: formatPoints(points) };
  const further = pips.length - 3;
  let worth = formatPoints(points);
  if (moreOfAKind === 'double') worth = `${2 ** further} × the triple`;
  else if (moreOfAKind === 'add') worth = `${1 + further} × the triple`;
  else if (typeof moreOfAKind === 'object' && 'extraDie' in moreOfAKind) {
    worth = `the triple + ${formatPoints(further * moreOfAKind.extraDie)}`;
  }
  const off = Object.entries(ownScores).flatMap(([pip, own]) =>
    own === 0 ? [`${faceLabel(profile, +pip as Pip)}s`] : [],
  );
  const but = off.length > 0 ? `, but not ${off.join(' or ')}` : '';
  return { name: `${capitalised(numberWord(pips.length))} of a kind${but}`, faces: pips, worth };
}

function nothingRow(profile: Profile): CardRow[] {
  if (profile.scoring.nothing === 0) return [];
  const { keepsOf, splitOf } = compileScoring(profile);
  const faces: Face[] = [1, 2, 3, 4, 5, 6];
  const example = talliesOf(profile.dice, faces).find((tally) => keepsOf(tally)[0]?.tally === tally && !splitOf(tally));
  return [{ name: 'Nothing', faces: facesOf(example ?? 0), worth: formatPoints(profile.scoring.nothing) }];
}
