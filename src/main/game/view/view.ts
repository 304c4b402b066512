import type { MatchSetup } from '../../../shared/model/match';
import type { Profile } from '../../../shared/model/profile';
import type { KeepView, MatchView, RuleCard, TurnView } from '../../../shared/model/view';
import { placesOf } from '../dice/hand';
import { setupKnownTo } from '../dice/secrets';
import { changesNow, selectionsOf, type Selection } from '../match/choices';
import { leastBankFor, minimumOfTurn } from '../match/needs';
import { pointsToLead } from '../match/order';
import { startOfTurn, turnsOf, type Moment, type Replay } from '../match/replay';
import { seatToPlay, winnersOf } from '../match/standing';
import type { MatchState } from '../match/state';
import { describeRules } from '../rules/describe';
import { landingAfter } from '../turn/rules';
import { actionsAfterKeep, throwLabel } from './actions';
import { changeLabel, describeDecision } from './narrate';
import { remindersOf } from './reminders';
import { keptView, sceneOf } from './scene';
import { adjustmentsOf, seatView } from './seats';
import { stageReason } from './stageReason';

const cards = new WeakMap<Profile, RuleCard>();

/** All that the renderer is told of a match. `step` is the length of its log. */
export function viewOf(id: string, step: number, played: Replay): MatchView {
  const { state, moments } = played;
  const { kind, profile, stage, round } = state;
  const card = cards.get(profile) ?? describeRules(profile);
  cards.set(profile, card);
  const turnBegan = startOfTurn(moments);
  const turn = stage === 'over' ? null : turnView(state, moments.slice(turnBegan));
  const yourSeats = state.seats.flatMap(({ setup }, seat) => (setup.opponent ? [] : [seat]));
  return {
    id,
    step,
    kind,
    profile,
    card,
    seats: state.seats.map((_, index) => seatView(state, index)),
    yourSeats,
    you: kind === 'virtual' && yourSeats.length === 1 ? yourSeats[0]! : null,
    stage,
    stageReason: stageReason(moments, turnBegan),
    round,
    turns: turnsOf(played),
    adjustments: adjustmentsOf(moments),
    winners: winnersOf(state),
    turn,
    lastTurn: turn?.throws || turn?.taken ? null : lastTurnView(moments, turnBegan),
  };
}

/** The set-up as the players know it while the match goes on: a secret set passes for the default one. */
export function publicSetup<Setup extends MatchSetup>(setup: Setup): Setup {
  return setupKnownTo(setup, null);
}

function lastTurnView(moments: readonly Moment[], turnBegan: number): MatchView['lastTurn'] {
  const last = moments[turnBegan - 1];
  if (!last?.after.ended) return null;
  const turn = moments.slice(startOfTurn(moments, turnBegan - 1), turnBegan);
  return { ...sceneOf(last.before, turn), result: last.after.ended };
}

function turnView(state: MatchState, moments: readonly Moment[]): TurnView {
  const { stake, hand, thrown, offer } = state.turn;
  const toLead = pointsToLead(state);
  return {
    ...sceneOf(state, moments),
    stake,
    minimum: minimumOfTurn(state),
    toLead: toLead !== null && toLead > 0 ? leastBankFor(state, toLead) : null,
    throw: thrown ? null : { label: throwLabel(state.turn), barred: null },
    keeps: thrown ? selectionsOf(hand, thrown.faces, thrown.keeps).map((selection) => keepView(state, selection)) : [],
    changes: changesNow(state).map(({ how, dice }) => {
      const change = { how, dice: placesOf(dice) };
      return { ...change, label: changeLabel(state, change) };
    }),
    pass: thrown?.miss ? { label: describeDecision(state, { type: 'pass' }), barred: null } : null,
    offer: offer ? { ...offer, label: describeDecision(state, { type: 'take' }) } : null,
    reminders: remindersOf(state),
  };
}

function keepView(state: MatchState, { keep, kept }: Selection): KeepView {
  const { turn } = state;
  const left = turn.hand & ~kept;
  const landing = landingAfter(seatToPlay(state), turn, keep, left);
  return {
    ...keptView(state, kept, keep),
    hotDice: left === 0,
    bonus: landing.next?.memory.bonus ?? false,
    ...actionsAfterKeep(state, keep, left),
  };
}
