import { defaultDice } from '../../../shared/model/dice';
import type { MatchSetup } from '../../../shared/model/match';
import type { Profile } from '../../../shared/model/profile';
import type { KeepView, MatchView, RuleCard, SeatView, TurnView } from '../../../shared/model/view';
import { selectionsOf, type Selection } from '../match/choices';
import { describeRules } from '../rules/describe';
import { turnsOf, type Moment, type Replay } from '../match/replay';
import { keptView, sceneOf } from './scene';
import { stageReason } from './stageReason';
import { setupKnownTo } from '../dice/secrets';
import { leastBankFor, minimumOfTurn } from '../match/needs';
import { pointsToLead } from '../match/order';
import { seatToPlay, winnersOf, type MatchState, type Seat } from '../match/state';
import { landingAfter } from '../turn/rules';
import { actionsAt, throwLabel } from './actions';

const cards = new WeakMap<Profile, RuleCard>();

/** All that the renderer is told of a match. `step` is the length of its log. */
export function viewOf(id: string, step: number, played: Replay): MatchView {
  const { state, moments } = played;
  const { kind, profile, stage, round } = state;
  const card = cards.get(profile) ?? describeRules(profile);
  cards.set(profile, card);
  const turnBegan = startOfTurn(moments, moments.length);
  const turn = stage === 'over' ? null : turnView(state, moments.slice(turnBegan));
  const yourSeats = state.seats.flatMap(({ setup }, seat) => (setup.opponent ? [] : [seat]));
  return {
    id,
    step,
    kind,
    profile,
    card,
    seats: state.seats.map((seat, index) => seatView(state, seat, index)),
    yourSeats,
    you: kind === 'virtual' && yourSeats.length === 1 ? yourSeats[0]! : null,
    stage,
    stageReason: stageReason(moments, turnBegan),
    round,
    turns: turnsOf(played),
    winners: winnersOf(state),
    turn,
    lastTurn: turn?.throws ? null : lastTurnView(moments, turnBegan),
  };
}

/** The set-up as the players know it while the match goes on: a secret set passes for the default one. */
export function publicSetup<Setup extends MatchSetup>(setup: Setup): Setup {
  return setupKnownTo(setup, null);
}

function seatView(state: MatchState, { setup, score, farkles, resigned, helped }: Seat, index: number): SeatView {
  const hidden = setup.secret && state.stage !== 'over';
  return {
    name: setup.name,
    opponent: setup.opponent ?? null,
    score,
    headStart: setup.headStart ?? 0,
    farklesInARow: farkles,
    resigned,
    helped,
    contending: state.contenders.includes(index),
    dice: (!hidden && setup.dice) || defaultDice(state.profile),
    secret: setup.secret ?? false,
  };
}

/** The index of the first moment of the turn that is being played after `count` moments. */
function startOfTurn(moments: readonly Moment[], count: number): number {
  let start = count;
  for (; start > 0; start--) {
    const moment = moments[start - 1];
    if (moment?.after.ended || moment?.after.turn.seat !== moment?.before.turn.seat) break;
  }
  return start;
}

function lastTurnView(moments: readonly Moment[], turnBegan: number): MatchView['lastTurn'] {
  const last = moments[turnBegan - 1];
  if (!last?.after.ended) return null;
  const turn = moments.slice(startOfTurn(moments, turnBegan - 1), turnBegan);
  return { ...sceneOf(last.before, turn), result: last.after.ended };
}

function turnView(state: MatchState, moments: readonly Moment[]): TurnView {
  const { stake, hand, thrown } = state.turn;
  const toLead = pointsToLead(state);
  return {
    ...sceneOf(state, moments),
    stake,
    minimum: minimumOfTurn(state),
    toLead: toLead !== null && toLead > 0 ? leastBankFor(state, toLead) : null,
    throw: thrown ? null : { label: throwLabel(state.turn), barred: null },
    keeps: thrown ? selectionsOf(hand, thrown.faces, thrown.keeps).map((selection) => keepView(state, selection)) : [],
  };
}

function keepView(state: MatchState, { keep, kept }: Selection): KeepView {
  const { turn } = state;
  const left = turn.hand & ~kept;
  const landing = landingAfter(seatToPlay(state), turn, keep, left);
  return {
    ...keptView(state.profile, kept, keep),
    hotDice: left === 0,
    bonus: landing.next?.memory.bonus ?? false,
    ...actionsAt(state, landing, turn.stake + keep.points),
  };
}
