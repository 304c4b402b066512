import { MAX_POINTS, type Profile } from '../../../shared/model/profile';
import type { FieldProblem } from '../../../shared/model/reading';
import { formatPoints, listed } from '../../../shared/text/words';
import { compileDice, narrowed } from '../dice/dice';
import { barInTurn, barOn } from '../match/banking';
import { minimumOfTurn } from '../match/needs';
import { firstStanding, seatStandingAt, type Standing } from '../match/standing';
import { isStuck } from '../match/stuck';
import { patternsOf } from '../scoring/combinations';
import { graphOf } from '../turn/graph';
import type { Stop } from '../turn/phase';
import { reachOf } from '../turn/reach';
import type { TurnRules } from '../turn/rules';

/** Why nobody could ever bank or finish under these rules with the default set, or null if somebody can. */
export function whyUnplayable(profile: Profile): FieldProblem | null {
  const rules = { profile, set: compileDice(profile) };
  const standing = firstStanding(profile, [seatStandingAt(0)]);
  // Most rules can be played with two of the faces, which spares the crawl of the whole turn.
  const banksSoon = !whyNoBank({ profile, set: narrowed(rules.set) }, standing);
  return (banksSoon ? null : whyNoBank(rules, standing)) ?? whyNoFinish(rules);
}

function whyNoFinish(rules: TurnRules): FieldProblem | null {
  if (!isStuck(rules, seatStandingAt(0))) return null;
  const { end, totals } = rules.profile;
  const bars = [
    end.exact !== 'off' && 'end.exact',
    totals.barrel && 'totals.barrel',
    totals.pits.length > 0 && 'totals.pits',
    totals.resets.length > 0 && 'totals.resets',
  ];
  const named = listed(bars.filter((bar) => typeof bar === 'string'));
  const message = `Nobody could ever win: no turns lead to end.target, ${formatPoints(end.target)}, under ${named}. Change the target, or that.`;
  return { code: 'unplayable', path: ['end', 'target'], message };
}

function whyNoBank(rules: TurnRules, standing: Standing): FieldProblem | null {
  const { profile } = rules;
  const graph = graphOf(rules, 'every');
  if (graph.points.every((points) => points === 0)) {
    if (patternsOf(profile).length > 0 && profile.specialThrows.length > 0) {
      return refuse(['specialThrows'], 'every throw that would score under scoring is one of the specialThrows.');
    }
    return refuse(['scoring'], 'nothing scores. Give a die or a combination some points under scoring.');
  }
  const free = (stop: Stop): boolean => stop.kind === 'bank' && !stop.barredBy;
  if (!graph.stops.some(free)) {
    const barred = (rule: string): boolean =>
      graph.stops.some((stop) => stop.kind === 'bank' && stop.barredBy === rule);
    const key = barred('dice-left') ? 'mostDiceLeft' : barred('triple') && 'afterTriple';
    if (key)
      return refuse(['turn', key], `turn.${key} bars every keep that scoring and turn.hotDice allow. Change it.`);
    const reason = 'every keep takes all the dice, and hot dice are forced, so a turn cannot end in a bank.';
    return refuse(['turn', 'hotDice'], `${reason} Change turn.hotDice.`);
  }
  const reach = reachOf(graph);
  const { step } = graph;
  const least = Math.ceil(minimumOfTurn(standing) / step) * step;
  for (let stake = least; !reach.endsBefore(stake) && stake <= least + step * MAX_POINTS; stake += step) {
    if (reach.stopsAt(stake).some((stop) => banks(standing, stop, stake))) return null;
  }
  if (profile.turn.bankMultiple > 1 && !reach.endsBefore(least)) {
    const multiple = formatPoints(profile.turn.bankMultiple);
    return refuse(
      ['turn', 'bankMultiple'],
      `under scoring, no turn comes to a multiple of ${multiple}. Change turn.bankMultiple.`,
    );
  }
  let most = least;
  while (most > 0 && !reach.stopsAt(most).some(free)) most -= step;
  const anyones = reach.stopsAt(most).some((stop) => stop.kind === 'bank' && !barInTurn(profile, stop, most));
  const key = anyones ? 'openingScore' : 'minimumBank';
  if (profile.turn[key] <= most) {
    return refuse(['totals', 'pits'], `no turn can get out of totals.pits from 0: the best is ${formatPoints(most)}.`);
  }
  const reason = `no turn can reach the minimum of ${formatPoints(profile.turn[key])}.`;
  return refuse(['turn', key], `${reason} Set turn.${key} to ${formatPoints(most)} or less.`);
}

function banks(standing: Standing, stop: Stop, stake: number): boolean {
  return stop.kind === 'bank' && !barOn(standing, stop, stake);
}

function refuse(path: string[], reason: string): FieldProblem {
  return { code: 'unplayable', path, message: `Nobody could ever bank: ${reason}` };
}
