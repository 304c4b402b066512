import { faceLabel } from '../../../shared/model/dice';
import { formatPoints, listed } from '../../../shared/text/words';
import { exactlyNeeded, highestBarOf, type PointsBar } from '../match/banking';
import { penaltyOfFarkle } from '../match/endTurn';
import { leastBankFor } from '../match/needs';
import { seatToPlay } from '../match/standing';
import type { MatchState } from '../match/state';
import { facesOf, type Tally } from '../scoring/tally';
import { landingOfMiss } from '../turn/rules';
import { purposeOf } from './actions';

/** An exact finish is mentioned from this share of the target. */
const NEAR_THE_END = 0.8;

/** What the rules ask of the turn in play, or hold over it. */
export function remindersOf(state: MatchState): string[] {
  const { profile, turn } = state;
  const seat = seatToPlay(state);
  const highest = highestBarOf(state);
  const minimum = turn.memory.setAside === profile.turn.minimumWaivedAt ? 0 : profile.turn.minimumBank;
  const bar: PointsBar = highest && highest.needs > minimum ? highest : { rule: 'minimum', needs: minimum };
  const needs = bar.rule === 'pit' || bar.rule === 'previous' ? leastBankFor(state, bar.needs) : bar.needs;
  const { stop } = landingOfMiss(seat, turn);
  // Once a throw of the full set has scored, its own penalty is past.
  const penalty = stop?.kind === 'farkle' ? penaltyOfFarkle(state, stop.fullSet && !turn.thrown?.keeps.length) : 0;
  const exactly = exactlyNeeded(state) - turn.stake;
  const faces = (tally: Tally): string =>
    listed([...new Set(facesOf(tally))].map((face) => `${faceLabel(profile, face)}s`));
  return [
    needs > 0 && `${formatPoints(needs)} ${purposeOf(state, bar)}`,
    exactly <= (1 - NEAR_THE_END) * profile.end.target && `Exactly ${formatPoints(exactly)} more to finish`,
    penalty > 0 && `A Farkle now costs ${formatPoints(penalty)}`,
    turn.memory.clearing && !turn.thrown && `A throw with ${faces(turn.memory.clearing)} is void`,
    turn.memory.triples && `More ${faces(turn.memory.triples)} may add on`,
  ].filter((reminder) => typeof reminder === 'string');
}
