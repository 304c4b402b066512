import type { Remark } from '../../../shared/protocol/channels/editor';
import { PIPS } from '../../../shared/model/dice';
import type { Profile } from '../../../shared/model/profile';
import type { FieldPath } from '../../../shared/model/reading';
import { capitalised, formatChance, formatPoints, listed, numberWord } from '../../../shared/text/words';
import { moreOfAKindPoints, type Pattern, patternsOf } from '../../game/scoring/combinations';
import { compileScoring, waysToMake } from '../../game/scoring/scoring';
import { tallyOf } from '../../game/scoring/tally';
import { idleRules } from './idleRules';

/** The patterns that one setting switches on, such as all the ways to make three pairs. */
interface Family {
  path: FieldPath;
  name: string;
  patterns: [Pattern, ...Pattern[]];
}

function familiesOf(profile: Profile): Family[] {
  const families = new Map<string | Pattern, Family>();
  for (const pattern of patternsOf({ ...profile, dice: PIPS.length })) {
    const { rule, pips } = pattern;
    const name = rule === 'moreOfAKind' ? `${capitalised(numberWord(pips.length))} of a kind` : pattern.name;
    const byFace = rule === 'singles' || rule === 'triples' ? [String(pips[0])] : [];
    const path = ['scoring', rule, ...(rule === 'straights' ? [`${pips[0]}-${pips.at(-1)}`] : byFace)];
    const key = rule === 'custom' ? pattern : name;
    const family = families.get(key);
    if (family) family.patterns.push(pattern);
    else families.set(key, { path, name, patterns: [pattern] });
  }
  return [...families.values()];
}

function neverCounted(profile: Profile): Remark[] {
  const { splitOf } = compileScoring(profile);
  const beaten = (pattern: Pattern): boolean =>
    waysToMake(pattern, profile.devilsHead).every((way) => (splitOf(way)?.points ?? 0) > pattern.points);

  return familiesOf(profile).flatMap(({ path, name, patterns }) => {
    const [{ pips, points, rule }] = patterns;
    if (pips.length > profile.dice) {
      const text = `${name} can never be thrown: it takes ${numberWord(pips.length)} dice, and the game has ${numberWord(profile.dice)}.`;
      return rule === 'moreOfAKind' ? [] : [{ path, text }];
    }
    if (!patterns.every(beaten)) return [];
    const better = formatPoints(splitOf(tallyOf(pips))?.points ?? 0);
    const text = `${name} never counts, because the same dice always score more another way: ${pips.join(' ')} makes ${better}, not ${formatPoints(points)}.`;
    return [{ path, text }];
  });
}

function fewerDiceWorthMore({ scoring, dice }: Profile): Remark[] {
  return ([4, 5, 6] as const).flatMap((count) => {
    const faces = PIPS.filter((pip) => {
      const points = moreOfAKindPoints(scoring, pip, count);
      const fewer = count === 4 ? scoring.triples[pip] : moreOfAKindPoints(scoring, pip, count === 5 ? 4 : 5);
      return count <= dice && points > 0 && points < fewer;
    });
    const which = faces.length < PIPS.length ? `, for ${listed(faces.map((pip) => `${pip}s`))}` : '';
    const text = `${capitalised(numberWord(count))} of a kind is worth less than ${numberWord(count - 1)}${which}.`;
    return faces.length > 0 ? [{ path: ['scoring', 'moreOfAKind'], text }] : [];
  });
}

/** `missed` is the share of turns that bank nothing under the minimum, where it is known. */
function highMinimum(profile: Profile, key: 'openingScore' | 'minimumBank', missed: number | null): Remark[] {
  if (profile.turn[key] === 0 || missed === null || missed <= 0.5) return [];
  const share = missed < 0.995 ? formatChance(missed) : 'over 99%';
  const goal = `${formatPoints(profile.turn[key])} ${key === 'openingScore' ? 'to get on the board' : 'needed to bank'}`;
  return [{ path: ['turn', key], text: `Most turns miss the ${goal}: ${share} of them end with nothing.` }];
}

/** What is allowed, but may not be what was meant. */
export function remarksOn(profile: Profile, missed: { opening: number | null; onBoard: number | null }): Remark[] {
  return [
    ...neverCounted(profile),
    ...fewerDiceWorthMore(profile),
    ...highMinimum(profile, 'openingScore', missed.opening),
    ...highMinimum(profile, 'minimumBank', missed.onBoard),
    ...idleRules(profile),
  ];
}
