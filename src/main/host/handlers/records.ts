import { z } from 'zod';
import type { recordsChannels } from '../../../shared/protocol/channels/solo';
import { nameKey } from '../../../shared/text/names';
import { matchIdSchema, playerNameSchema } from '../../formats/matchSchema';
import { playableProfileSchema } from '../../formats/profile';
import { listPlayers } from '../../store/history/players';
import { namesInEntries } from '../../store/history/solo/entries';
import { STUDIED_TOGETHER } from '../../store/history/solo/studies';
import type { Handlers } from '../handler';
import type { Services } from '../services';
import { forTenTurns } from '../solo/dailyRules';
import { study } from '../solo/studies';

/** After this long the screen is given what has been found so far. */
const STUDY_MS = 4000;

export const whoseSchema = z.strictObject({ player: playerNameSchema });

export function recordsHandlers(services: Services): Handlers<typeof recordsChannels> {
  const { history, historyJobs, matches } = services;
  return {
    players: {
      input: z.void(),
      answer: () =>
        history.use((connection) => {
          const people = listPlayers(connection).flatMap(({ name, opponent }) => (opponent ? [] : name));
          const spellings = Map.groupBy([...namesInEntries(connection), ...people], nameKey);
          return [...spellings.values()].map((names) => names.at(-1)!);
        }),
    },
    of: { input: whoseSchema, answer: ({ player }) => historyJobs.run('records', player) },
    study: {
      input: z.strictObject({ ids: z.array(matchIdSchema).max(STUDIED_TOGETHER) }),
      async answer({ ids }, { jobs }) {
        const signal = jobs.replace('study');
        const until = performance.now() + STUDY_MS;
        for (const id of ids) {
          await study(services, id, signal);
          if (performance.now() > until) break;
        }
      },
    },
    stop: { input: z.void(), answer: (_, { jobs }) => jobs.cancel('study') },
    playTenTurns: {
      input: whoseSchema.extend({ profile: playableProfileSchema }),
      answer: ({ player, profile }) =>
        matches.start({ kind: 'virtual', profile: forTenTurns(profile), seats: [{ name: player }] }),
    },
  };
}
