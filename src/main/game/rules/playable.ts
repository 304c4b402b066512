import { PIPS } from '../../../shared/model/dice';
import type { Profile } from '../../../shared/model/profile';
import type { FieldProblem } from '../../../shared/model/reading';
import { formatPoints } from '../../../shared/text/words';
import { compileDice } from '../dice/dice';
import { handOf, placesOf } from '../dice/hand';
import { placings } from '../dice/placing';
import { barInTurn, barOn } from '../match/banking';
import { minimumOfTurn } from '../match/needs';
import { firstStanding, seatStandingAt, type Standing } from '../match/standing';
import { facesOf, talliesOf } from '../scoring/tally';
import { graphOf } from '../turn/graph';
import type { Stop } from '../turn/phase';
import { reachOf } from '../turn/reach';
import { firstPhase, landingAfter, offerOf, type TurnRules } from '../turn/rules';

/** Why nobody could ever bank under these rules with the default set, or null if somebody can. */
export function whyUnplayable(profile: Profile): FieldProblem | null {
  const rules = { profile, set: compileDice(profile) };
  const standing = firstStanding(profile, [seatStandingAt(0)]);
  if (banksAtOnce(rules, standing)) return null;

  const graph = graphOf(rules, 'every');
  if (graph.points.every((points) => points === 0)) {
    return refuse(['scoring'], 'nothing scores. Give a die or a combination some points under scoring.');
  }
  const free = (stop: Stop): boolean => stop.kind === 'bank' && !stop.barredBy;
  if (!graph.stops.some(free)) {
    const reason = 'every keep takes all the dice, and hot dice are forced, so a turn cannot end in a bank.';
    return refuse(['turn', 'hotDice'], `${reason} Change turn.hotDice.`);
  }
  const reach = reachOf(graph);
  const { step } = graph;
  const least = Math.ceil(minimumOfTurn(standing) / step) * step;
  for (let stake = least; !reach.endsBefore(stake); stake += step) {
    if (reach.stopsAt(stake).some((stop) => banks(standing, stop, stake))) return null;
  }
  let most = least;
  while (most > 0 && !reach.stopsAt(most).some(free)) most -= step;
  const anyones = reach.stopsAt(most).some((stop) => stop.kind === 'bank' && !barInTurn(profile, stop, most));
  const key = anyones ? 'openingScore' : 'minimumBank';
  const reason = `no turn can reach the minimum of ${formatPoints(profile.turn[key])}.`;
  return refuse(['turn', key], `${reason} Set turn.${key} to ${formatPoints(most)} or less.`);
}

/** Most rules let some first throw bank, which spares the crawl of the whole turn. */
function banksAtOnce(rules: TurnRules, standing: Standing): boolean {
  const phase = firstPhase(rules);
  return talliesOf(rules.profile.dice, PIPS).some((thrown) =>
    offerOf(rules, phase, thrown).keeps.some((keep) => {
      const left = handOf(placesOf(phase.hand).slice(keep.size));
      if (!banks(standing, landingAfter(rules, phase, keep, left).stop, keep.points)) return false;
      return !placings(rules.set, phase.hand, facesOf(thrown)).next().done;
    }),
  );
}

function banks(standing: Standing, stop: Stop | null, stake: number): boolean {
  return stop?.kind === 'bank' && !barOn(standing, stop, stake);
}

function refuse(path: string[], reason: string): FieldProblem {
  return { code: 'unplayable', path, message: `Nobody could ever bank: ${reason}` };
}
