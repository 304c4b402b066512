import type { Fairness } from '../../../shared/protocol/channels/perfectPlay';
import { seatAt, withSeat, type MatchState } from '../../game/match/state';
import type { Judge } from '../judge/judge';
import { graphOf } from '../../game/turn/graph';

/** The first of two players' chance from a level start, and the head start that brings it nearest to a half. */
export function fairnessBy(judge: Judge, start: MatchState): Fairness {
  const firstPlayerWins = judge.beforeThrow(start)[0] ?? 0.5;
  const seat = firstPlayerWins >= 0.5 ? 1 : 0;
  const unit = graphOf(seatAt(start, seat)).step;
  const given = (units: number): Fairness['headStart'] => {
    const seats = withSeat(start, seat, { ...seatAt(start, seat), score: units * unit });
    return { seat, points: units * unit, firstPlayerWins: judge.beforeThrow({ ...start, seats })[0] ?? 0.5 };
  };

  let [tooFew, enough] = [0, Math.ceil(start.profile.end.target / unit) - 1];
  while (enough - tooFew > 1) {
    const middle = Math.floor((tooFew + enough) / 2);
    if (given(middle).firstPlayerWins >= 0.5 === firstPlayerWins >= 0.5) tooFew = middle;
    else enough = middle;
  }
  const unfairness = (offer: Fairness['headStart']): number => Math.abs(offer.firstPlayerWins - 0.5);
  const headStart = [given(tooFew), given(enough)].reduce(
    (fairest, offer) => (unfairness(offer) < unfairness(fairest) - 1e-7 ? offer : fairest),
    given(0),
  );
  return { exact: judge.exact, firstPlayerWins, headStart };
}
