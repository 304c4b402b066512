import { orRefuse, Refusal } from '../../../shared/model/result';
import { seriesPlaceOf } from '../../../shared/model/series';
import type { MatchView } from '../../../shared/model/view';
import type { seriesChannels } from '../../../shared/protocol/channels/series';
import { withSecretsRedrawn } from '../../game/dice/secrets';
import { nextInSeries } from '../../game/match/plan';
import type { Handlers } from '../handler';
import { viewOfMatch } from '../matches/matches';
import { idInSeries } from '../matches/seriesIds';
import type { Services } from '../services';
import { whichMatchSchema } from './match';

export function seriesHandlers({ series, matches, chance }: Services): Handlers<typeof seriesChannels> {
  function next(id: string): MatchView {
    const [place, view] = [seriesPlaceOf(id), series.of(id)];
    const last = view?.matches.at(-1);
    if (!place || !view || !last) throw new Refusal('no-series', 'That match is of no series.');
    const unfinished = view.matches.find(({ finished }) => !finished);
    if (unfinished) return viewOfMatch(matches.open(unfinished.id));
    if (view.decided) throw new Refusal('decided', `${view.headline}.`);
    const { record, played } = matches.open(last.id);
    const setup = orRefuse(withSecretsRedrawn(nextInSeries(record.setup, played.state), chance.random));
    return matches.start(setup, [], idInSeries({ ...place, number: last.number + 1 }));
  }

  return {
    of: { input: whichMatchSchema, answer: ({ id }) => series.of(id) },
    next: { input: whichMatchSchema, answer: ({ id }) => next(id) },
  };
}
