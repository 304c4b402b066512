import { randomUUID } from 'node:crypto';
import type { Deed } from '../../../shared/model/entries';
import type { MatchSetup } from '../../../shared/model/match';
import { matchIdFor, occasionOf, type Occasion } from '../../../shared/model/occasion';
import type { MatchView } from '../../../shared/model/view';
import { dailyThrower } from '../../analysis/solo/dailyDice';
import type { Thrower } from '../../game/dice/throwing';
import type { PlayedMatch } from '../../store/history/history';
import { addEntry } from '../../store/history/solo/entries';
import type { Services } from '../services';

/** Saves a new match together with the entry that names it, or neither. */
export function startWithEntry(
  { history, matches }: Pick<Services, 'history' | 'matches'>,
  occasion: Occasion,
  setup: MatchSetup,
  player: string,
  deedFor: (match: string) => Deed,
): MatchView {
  const id = matchIdFor(occasion, randomUUID());
  return history.use((connection) =>
    connection.write(() => {
      addEntry(connection, player, deedFor(id));
      return matches.start(setup, [], id);
    }),
  );
}

/** The day's dice in a daily game, and `usual` in any other match. */
export function throwerIn({ record, played }: PlayedMatch, usual: Thrower): Thrower {
  const occasion = occasionOf(record.id);
  return occasion?.kind === 'daily' ? dailyThrower(occasion.day, played) : usual;
}
