import { FACES } from '../../../shared/model/dice';
import type { Profile } from '../../../shared/model/profile';
import type { FieldProblem } from '../../../shared/model/reading';
import { formatPoints } from '../../../shared/text/words';
import { compileScoring, type Keep } from '../scoring/scoring';
import { countOf, talliesOf, type Tally } from '../scoring/tally';
import { hasBonusThrow } from '../turn/turn';

/** Some dice of the default set: how many, and how many of those have a Head in place of the 1. */
interface Dice {
  count: number;
  headed: number;
}

function fullSet({ dice, devilsHead }: Profile): Dice {
  return { count: dice, headed: devilsHead.enabled ? devilsHead.dice : 0 };
}

function throwsOf({ count, headed }: Dice): Tally[] {
  return talliesOf(count, headed > 0 ? FACES : FACES.slice(0, -1)).filter(
    (thrown) => countOf(thrown, 'D') <= headed && countOf(thrown, 1) <= count - headed,
  );
}

/** Every distinct throw of the whole default set. */
export function fullThrowsOf(profile: Profile): Tally[] {
  return throwsOf(fullSet(profile));
}

/** A die that shows 2 to 6 may be of either kind, so one keep can leave several hands. */
function leftBy({ count, headed }: Dice, thrown: Tally, keep: Keep): Dice[] {
  const rest = thrown - keep.tally;
  const left = count - keep.size;
  const keptPlain = keep.size - countOf(keep.tally, 1) - countOf(keep.tally, 'D');
  const most = Math.min(headed - countOf(keep.tally, 'D'), left - countOf(rest, 1));
  const least = Math.max(headed - countOf(keep.tally, 'D') - keptPlain, countOf(rest, 'D'));
  return Array.from({ length: most - least + 1 }, (_, more) => ({ count: left, headed: least + more }));
}

/** The most that can be scored before hot dice: with dice to spare, and with none. -Infinity where it cannot be done. */
function bestRun(profile: Profile): { spare: number; hot: number } {
  const { keepsOf } = compileScoring(profile);
  const known = new Map<string, { spare: number; hot: number }>();
  function from(dice: Dice): { spare: number; hot: number } {
    if (dice.count === 0) return { spare: -Infinity, hot: 0 };
    const key = `${dice.count}:${dice.headed}`;
    let best = known.get(key);
    if (best) return best;
    known.set(key, (best = { spare: -Infinity, hot: -Infinity }));
    for (const thrown of throwsOf(dice)) {
      for (const keep of keepsOf(thrown)) {
        for (const left of leftBy(dice, thrown, keep)) {
          const next = from(left);
          if (left.count > 0) best.spare = Math.max(best.spare, keep.points + Math.max(0, next.spare));
          best.hot = Math.max(best.hot, keep.points + next.hot);
        }
      }
    }
    return best;
  }
  return from(fullSet(profile));
}

/** Why nobody could ever bank under these rules with the default set, or null if somebody can. */
export function whyUnplayable(profile: Profile): FieldProblem | null {
  const { hotDice, openingScore, minimumBank } = profile.turn;
  const least = Math.max(openingScore, minimumBank);
  const { keepsOf } = compileScoring(profile);
  const throws = fullThrowsOf(profile);
  const banks = (keep: Keep): boolean => keep.points >= least && (hotDice !== 'forced' || keep.size < profile.dice);
  if (throws.some((thrown) => keepsOf(thrown).some(banks))) return null;

  const refuse = (path: string[], reason: string): FieldProblem => ({
    code: 'unplayable',
    path,
    message: `Nobody could ever bank: ${reason}`,
  });
  const bestThrow = Math.max(...throws.map((thrown) => keepsOf(thrown)[0]?.points ?? 0));
  if (bestThrow === 0)
    return refuse(['scoring'], 'nothing scores. Give a die or a combination some points under scoring.');
  const { spare, hot } = bestRun(profile);
  if (hotDice === 'forced' && spare < 0) {
    const reason = 'every keep takes all the dice, and hot dice are forced, so a turn cannot end in a bank.';
    return refuse(['turn', 'hotDice'], `${reason} Change turn.hotDice.`);
  }
  const afterHotDice = hotDice === 'off' ? 0 : hasBonusThrow(hotDice) ? bestThrow : Infinity;
  const most = hot > 0 ? Math.max(spare, hot + afterHotDice) : spare;
  if (most >= least) return null;
  const key = minimumBank > most ? 'minimumBank' : 'openingScore';
  const reason = `no turn can reach the minimum of ${formatPoints(profile.turn[key])}.`;
  return refuse(['turn', key], `${reason} Set turn.${key} to ${formatPoints(most)} or less.`);
}
