import { formatPoints, listed } from '../../../shared/text/words';
import type { Moment } from '../match/replay';
import { seatAt } from '../match/standing';

export const STUCK = 'Nobody can ever reach the target, so the highest score wins';

/** A play-off's reason stands to the end. That of a last round called off stands for the turn that began at `turnBegan`. */
export function stageReason(moments: readonly Moment[], turnBegan: number): string | null {
  if (moments.at(-1)?.after.stuck) return STUCK;
  const tie = moments.find(({ after }) => after.stage === 'play-off');
  const calledOff = moments.slice(Math.max(0, turnBegan - 1)).findLast(callsOffLastRound);
  const moment = tie ?? (moments.at(-1)?.after.stage === 'open' ? calledOff : undefined);
  return moment ? whyStageChanged(moment) : null;
}

/** "Ann and Ben tied on 4,000", or null if this moment neither began a play-off nor called off a last round. */
export function whyStageChanged(moment: Moment): string | null {
  const { event, before, after } = moment;
  if (after.stage === 'play-off' && before.stage !== 'play-off') {
    const tied = after.contenders.map((seat) => seatAt(after, seat));
    return `${listed(tied.map(({ setup }) => setup.name))} tied on ${formatPoints(tied[0]?.score ?? 0)}`;
  }
  if (!callsOffLastRound(moment)) return null;
  const { name } = seatAt(before, 'seat' in event ? event.seat : before.turn.seat).setup;
  return `The last round is off: ${name} has left, and nobody else has reached the target`;
}

function callsOffLastRound({ before, after }: Moment): boolean {
  return before.stage === 'last-round' && after.stage === 'open';
}
