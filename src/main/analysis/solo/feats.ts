import { targetOf } from '../../../shared/model/profile';
import { FEATS, type Feats } from '../../../shared/model/records';
import { isLoaded } from '../../../shared/model/dice';
import { turnsOf, type Replay } from '../../game/match/replay';
import { seatAt, winShares } from '../../game/match/standing';
import type { MatchState } from '../../game/match/state';

const RUN = 10;
/** Fewer turns without a Farkle are no feat. */
const CLEAN_TURNS = 5;

function behind({ seats }: MatchState, seat: number): number {
  return Math.max(...seats.map(({ score }) => score)) - (seats[seat]?.score ?? 0);
}

/** The most times that one banked turn threw a full set afresh. */
function mostHotDice({ moments }: Replay, seat: number): number {
  let [most, times] = [0, 0];
  for (const { event, before, after } of moments) {
    const keptAll = event.type === 'keep' && event.then === 'roll' && !after.ended;
    if (keptAll && after.turn.hand === seatAt(before, before.turn.seat).set.full) times++;
    if (after.ended?.seat === seat && after.ended.outcome === 'bank') most = Math.max(most, times);
    if (after.ended) times = 0;
  }
  return most;
}

export function featsOf(played: Replay, seat: number): Feats {
  const { start, state, moments } = played;
  const turns = turnsOf(played).filter((turn) => turn.seat === seat && turn.outcome !== 'sat-out');
  const runs = turns
    .slice(RUN - 1)
    .map((_, first) => turns.slice(first, first + RUN).reduce((sum, { points, penalty }) => sum + points - penalty, 0));
  const won = state.seats.length > 1 && winShares(state)[seat] === 1;
  const cameBack = won && behind(state, seat) === 0;
  const comeback = cameBack ? moments.reduce((most, { after }) => Math.max(most, behind(after, seat)), 0) : 0;
  const lastTurn = moments.findLast(({ after }) => after.ended?.seat === seat);
  const done: Record<(typeof FEATS)[number], boolean> = {
    'no-farkle': won && turns.length >= CLEAN_TURNS && turns.every(({ outcome }) => outcome === 'bank'),
    'twice-hot': mostHotDice(played, seat) >= 2,
    'last-word': won && lastTurn?.before.stage === 'last-round' && behind(lastTurn.before, seat) > 0,
    'long-way-back': comeback >= (targetOf(start.profile) ?? Infinity) / 2,
    'caught-cheat':
      won &&
      state.seats.some(
        ({ setup, resigned }) => resigned && setup.opponent && setup.secret && setup.dice?.some(isLoaded),
      ),
  };
  return {
    tenTurns: runs.length > 0 ? runs.reduce((best, run) => Math.max(best, run)) : null,
    comeback,
    done: FEATS.filter((feat) => done[feat]),
  };
}
