import type { Profile } from '../../../../shared/model/profile';
import { fieldName } from '../../../../shared/model/reading';
import type { Happening, RuleEffects, Trial } from '../../../../shared/protocol/channels/editor';
import { formatPoints } from '../../../../shared/text/words';
import { figuresOf } from '../figures/headlineFigures';

/** The rules that act between the turns, which one player's averages show poorly or not at all. */
export const COUNTED: Record<string, { happening: Happening; words: string }> = {
  specialThrows: { happening: 'special', words: 'A special throw comes up' },
  'turn.piggyback': { happening: 'taken', words: 'The dice are taken over' },
  'turn.secondChance': { happening: 'second-chance', words: 'The second chance is taken' },
  'turn.fullSetPenalty': { happening: 'full-set', words: 'It is paid' },
  'turn.beatPrevious': { happening: 'not-beaten', words: 'A player fails to beat a bank' },
  'turn.staysOnBoard': { happening: 'stayed-on', words: 'A turn is spared the opening score' },
  'totals.pits': { happening: 'lost-in-pit', words: 'A turn is lost in a pit' },
  'totals.barrel': { happening: 'lost-on-barrel', words: 'A turn is lost on the barrel' },
  'totals.resets': { happening: 'reset', words: 'A score goes back to zero' },
  'totals.overtaking': { happening: 'overtaking', words: 'A player is overtaken' },
  'end.exact': { happening: 'overshot', words: 'A turn goes past the target' },
  'end.rounds': { happening: 'out-of-rounds', words: 'The rounds run out first' },
};

/** Why a rule can do nothing, if that is so. */
export function remarkOn(field: string, { all }: RuleEffects): string | undefined {
  return all.advice.find(({ path }) => fieldName(path) === field)?.text;
}

/** The first two of the headline figures that a rule moves. */
export function figuresMoved(field: string, profile: Profile, { all, without }: RuleEffects): string | undefined {
  const other = without[field];
  if (!other) return undefined;
  const moved = figuresOf(profile).filter(({ valueOf }) => valueOf(all) !== valueOf(other));
  if (moved.length === 0) return undefined;
  const estimated = [all, other].some(({ exact, length }) => !exact || length?.exact === false);
  const lines = moved
    .slice(0, 2)
    .map(({ label, valueOf }) => `${label} ${valueOf(all)} (${valueOf(other)} without it)`);
  return lines.join(' · ') + (estimated ? ' · estimated' : '');
}

export function timesInTrial(field: string, trial: Trial | null | undefined): string | undefined {
  const counted = COUNTED[field];
  if (!counted) return undefined;
  if (!trial) return 'These matches are too long to try out.';
  const { matches, counts } = trial;
  const count = counts[counted.happening] ?? 0;
  const each = count / matches;
  const often = each < 10 ? each.toFixed(1) : formatPoints(Math.round(each));
  if (count === 0) return `${counted.words} in none of ${matches} trial matches between two.`;
  if (each <= 1)
    return `${counted.words} ${count === 1 ? 'once' : `${count} times`} in ${matches} trial matches between two.`;
  return `${counted.words} about ${often} times a match, in ${matches} trial matches between two.`;
}
