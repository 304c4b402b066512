import { faceLabel, PIPS } from '../../../shared/model/dice';
import type { HotDiceMode, Profile, SpecialThrow } from '../../../shared/model/profile';
import type { RuleCard } from '../../../shared/model/view';
import { capitalised, counted, formatPoints, listed, numberWord } from '../../../shared/text/words';

/** False where the rule is off. */
type Sentence = string | false;

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth'];

export const HOT_DICE: Record<HotDiceMode, { short: string; text: string }> = {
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

/** Every rule that is on, but for the scores of the combinations. */
export function ruleSentences(profile: Profile): RuleCard['rules'] {
  const topics = { ...throwing(profile), ...banking(profile), ...losing(profile), ...ending(profile) };
  return Object.entries(topics).flatMap(([topic, text]) => (text ? [{ topic, text }] : []));
}

function joined(...sentences: Sentence[]): string {
  return sentences.filter(Boolean).join(' ');
}

function throwing(profile: Profile): Record<string, Sentence> {
  const { dice, faces, turn, scoring, specialThrows } = profile;
  const keep = turn.keep === 'all' ? 'as many scoring dice as you can' : 'at least one scoring die';
  const added =
    typeof scoring.addOn === 'object' ? `${formatPoints(scoring.addOn.each)} each` : 'what they add to the set';
  return {
    'A turn': `Throw ${numberWord(dice)} dice and set aside ${keep}. Then throw the rest, or bank. A throw that scores nothing is a Farkle, and loses the turn's points.`,
    'The faces': faces !== null && `The faces 1 to 6 are marked ${listed(faces)}.`,
    Nothing:
      scoring.nothing > 0 &&
      `A throw of all the dice that scores nothing else is worth ${formatPoints(scoring.nothing)}, and uses them all.`,
    'The last pair':
      scoring.lastPair > 0 &&
      `When you throw just two dice and they match, they are worth at least ${formatPoints(scoring.lastPair)}.`,
    'Adding on':
      scoring.addOn !== 'off' &&
      `Once you have kept a triple, later dice of that face score ${added}, until all the dice are set aside.`,
    'After a triple':
      turn.afterTriple !== 'free' &&
      joined(
        'You may not bank straight after keeping a triple.',
        turn.afterTriple === 'clear' && 'The next throw is made again for as long as any die shows that face.',
      ),
    'Second chance':
      turn.secondChance &&
      'If all the dice are one short of a straight, you may throw that die again, once. If it misses, it is a Farkle.',
    'Special throws': joined(...specialThrows.map((special) => specialSentence(profile, special))),
    'Hot dice': HOT_DICE[turn.hotDice].text,
    "Devil's Head": devilsHeadSentence(profile),
    'Own dice': profile.loadedDice && 'Each player may bring their own set, and it may be loaded.',
    Badges: profile.badges && 'Each player may wear one badge. Its uses are for the whole match.',
  };
}

export function specialSentence(profile: Profile, { name, count, faces, firstThrow, effect }: SpecialThrow): string {
  const pips = PIPS.filter((pip) => faces.includes(pip));
  const which = pips.length < PIPS.length ? pips.map((pip) => `${faceLabel(profile, pip)}s`).join(' or ') : 'of a kind';
  const does = { farkle: 'is a Farkle', wins: 'wins the match at once', out: 'puts you out of the match' }[effect];
  const many = `${numberWord(count)}${count < profile.dice ? ' or more' : ''}`;
  return `${name}: ${firstThrow ? "a turn's first" : 'a'} throw with ${many} ${which} ${does}.`;
}

function devilsHeadSentence(profile: Profile): Sentence {
  const { enabled, dice, joins, minRealDice, face, alone } = profile.devilsHead;
  if (!enabled) return false;
  const where =
    dice === 0 ? 'A die may have' : `${capitalised(numberWord(dice))} ${dice === 1 ? 'die has' : 'dice have'}`;
  const sets = joins === 'any' ? 'any combination of three or more dice' : 'three or more of a kind';
  const needs = ['', ' with an ordinary die in it', ' with two ordinary dice in it'][minRealDice];
  const worth = alone > 0 ? formatPoints(alone) : 'nothing';
  return `${where} a wild Head in place of the ${faceLabel(profile, face)}. It is worth ${worth} alone, and stands for any face in ${sets}${needs}.`;
}

function banking({ turn, totals }: Profile): Record<string, Sentence> {
  const { openingScore, minimumBank, minimumWaivedAt, mostDiceLeft } = turn;
  const waived = minimumWaivedAt === null ? '' : `, unless it has set aside ${counted(minimumWaivedAt, 'die', 'dice')}`;
  const pits = totals.pits.map((pit) => `from ${pit.map(formatPoints).join(' to ')}`);
  return {
    'Getting on the board':
      openingScore > 0 &&
      joined(
        `Until you have a score, you must bank ${formatPoints(openingScore)} or more.`,
        turn.staysOnBoard && 'You need do so only once, whatever you lose later.',
      ),
    'Minimum bank': minimumBank > 0 && `No turn may bank less than ${formatPoints(minimumBank)}${waived}.`,
    'Round figures': turn.bankMultiple > 1 && `Only a multiple of ${formatPoints(turn.bankMultiple)} may be banked.`,
    'Dice left':
      mostDiceLeft !== null &&
      (mostDiceLeft === 0
        ? 'You may bank only with every die set aside.'
        : `You may not bank with more than ${counted(mostDiceLeft, 'die', 'dice')} left to throw.`),
    'Beat the last bank':
      turn.beatPrevious &&
      'You must bank more than the turn before yours did. If that turn was lost, any bank will do.',
    Piggybacking: piggybackSentence(turn),
    Pits: pits.length > 0 && `A score ${pits.join(' or ')} is in a pit. You must bank enough to get out in one turn.`,
    'The barrel': barrelSentence(totals),
  };
}

function piggybackSentence({ piggyback }: Profile['turn']): Sentence {
  if (!piggyback) return false;
  const { after, stake, onBoardOnly } = piggyback;
  const [event, dice, points] =
    after === 'bank'
      ? ['a bank', 'the dice that were left', 'the points just banked']
      : ['a Farkle that lost points', 'its dice', 'those points'];
  return `After ${event}, the next player${onBoardOnly ? ', if on the board,' : ''} may throw ${dice}, starting with ${stake === 'all' ? points : formatPoints(stake)} at stake, or start afresh.`;
}

function barrelSentence({ barrel }: Profile['totals']): Sentence {
  if (!barrel) return false;
  const at = formatPoints(barrel.at);
  const lost = barrel.tries === 1 ? 'Losing a turn' : `Losing ${numberWord(barrel.tries)} turns in a row`;
  return joined(
    `A bank that would end between ${at} and the target ends at ${at}. From there you may bank only to reach the target.`,
    barrel.tries > 0 && barrel.points > 0 && `${lost} there costs ${formatPoints(barrel.points)}.`,
  );
}

function losing(profile: Profile): Record<string, Sentence> {
  const { turn, totals } = profile;
  return {
    'Farkle penalty': joined(
      turn.fullSetPenalty > 0 && `A Farkle with all the dice costs ${formatPoints(turn.fullSetPenalty)}.`,
      penaltySentence(profile),
    ),
    'Back to zero':
      totals.resets.length > 0 &&
      `Land on ${totals.resets.map(formatPoints).join(' or ')}, and your score goes back to 0.`,
    Overtaking: totals.overtaking > 0 && `Each player whom your bank passes loses ${formatPoints(totals.overtaking)}.`,
  };
}

function penaltySentence({ turn: { farklePenalty: penalty } }: Profile): Sentence {
  if (!penalty || penalty.points === 0) return false;
  const which = penalty.after === 1 ? 'Every Farkle' : `The ${ORDINALS[penalty.after - 1]} Farkle in a row`;
  return `${which} costs ${formatPoints(penalty.points)}. A score never falls below ${formatPoints(penalty.floor)}.`;
}

function ending({ end: { target, mode, tie, exact, rounds } }: Profile): Record<string, Sentence> {
  const goal = formatPoints(target);
  const turns = counted(rounds ?? 0, 'turn');
  const reached = (then: string): string =>
    `Once someone has banked a total of ${goal}, ${then}, and the highest score wins.`;
  const endings = {
    'first-to-target': `The first to bank a total of ${goal} wins at once.`,
    'equal-turns': reached('the round is finished'),
    'one-last-turn': reached('everyone else has one more turn'),
    rounds: `Everyone has ${turns}, and the highest score wins.`,
  };
  return {
    'Exact finish':
      exact !== 'off' &&
      joined(
        `You must land on ${goal} exactly: a keep that takes you past it loses the turn.`,
        exact === 'to-lowest' &&
          'Its points go to the rival with the lowest score, unless they would reach the target.',
      ),
    Winning: joined(
      endings[mode],
      mode !== 'rounds' && rounds !== null && `After ${turns} each the match ends anyway, and the highest score wins.`,
      (mode !== 'first-to-target' || rounds !== null) &&
        (tie === 'shared' ? 'Tied leaders share the win.' : 'Tied leaders play off, a turn each, until one leads.'),
    ),
  };
}
