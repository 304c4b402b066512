import type { MatchRecord } from '../../../shared/model/match';
import type { ReplayPoint, Timeline } from '../../../shared/model/review';
import type { MatchView } from '../../../shared/model/view';
import { narrate } from './narrate';
import { rewind, type Replay } from '../match/replay';
import { seatToPlay } from '../match/standing';
import { viewOf } from './view';

export function timelineOf({ id, startedAt, log }: MatchRecord, played: Replay): Timeline {
  return {
    startedAt,
    captions: [`${seatToPlay(played.start).setup.name} had the first turn.`, ...played.moments.map(narrate)],
    turnEnds: played.moments.flatMap(({ after }, index) => (after.ended ? [index + 1] : [])),
    end: viewOf(id, log.length, played),
  };
}

/** The view of a past position, whose `step` is that position. */
export function frameOf({ id }: MatchRecord, played: Replay, position: ReplayPoint): MatchView {
  return viewOf(id, position, rewind(played, position));
}
