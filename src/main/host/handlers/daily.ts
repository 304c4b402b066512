import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { PlayedDay } from '../../../shared/model/daily';
import { dayOf, matchIdFor, occasionOf, type Day } from '../../../shared/model/occasion';
import { Refusal } from '../../../shared/model/result';
import type { MatchView } from '../../../shared/model/view';
import type { dailyChannels } from '../../../shared/protocol/channels/solo';
import { daySchema } from '../../formats/entrySchema';
import { describeRules } from '../../game/rules/describe';
import { entriesOf } from '../../store/history/solo/entries';
import type { Handlers } from '../handler';
import { viewOfMatch } from '../matches/matches';
import type { Services } from '../services';
import { dailyRules } from '../solo/dailyRules';
import { startWithEntry } from '../solo/occasions';
import { whichMatchSchema } from './match';
import { whoseSchema } from './records';

export function dailyHandlers(services: Services): Handlers<typeof dailyChannels> {
  const { history, matches, soloThread } = services;

  /** After a merge or an import a day may have two tries. The first counts. */
  function daysOf(player: string): PlayedDay[] {
    const tries = history.use((connection) => entriesOf(connection, player, ['daily']));
    return [...Map.groupBy(tries, ({ day }) => day)].map(([day, [first]]) => {
      const { match, outcome } = first!;
      const state = !outcome ? 'deleted' : outcome.finished ? 'finished' : 'begun';
      return { day, match, state, score: outcome?.score ?? 0, helped: outcome?.helped ?? false };
    });
  }

  function play(player: string, day: Day): MatchView {
    const tried = daysOf(player).find((other) => other.day === day);
    if (!tried && day > dayOf(new Date())) throw new Refusal('not-yet', `The dice of ${day} are not on the table yet.`);
    if (tried?.state === 'begun') return viewOfMatch(matches.open(tried.match));
    const occasion = { kind: 'daily', day } as const;
    const setup = { kind: 'virtual', profile: dailyRules(day), seats: [{ name: player }] } as const;
    // Knowing the dice is help, which keeps a second try out of the records.
    if (tried) return matches.start(setup, [{ type: 'help', seat: 0 }], matchIdFor(occasion, randomUUID()));
    return startWithEntry(services, occasion, setup, player, (match) => ({ type: 'daily', day, match }));
  }

  return {
    calendar: { input: whoseSchema, answer: ({ player }) => ({ today: dayOf(new Date()), days: daysOf(player) }) },
    rules: {
      input: z.strictObject({ day: daySchema }),
      answer({ day }) {
        const profile = dailyRules(day);
        return { name: profile.name, card: describeRules(profile) };
      },
    },
    play: { input: whoseSchema.extend({ day: daySchema }), answer: ({ player, day }) => play(player, day) },
    report: {
      input: whichMatchSchema,
      answer({ id }) {
        const occasion = occasionOf(id);
        const { record, played } = matches.open(id);
        if (occasion?.kind !== 'daily') throw new Refusal('not-daily', 'That match is no daily game.');
        if (played.state.stage !== 'over') throw new Refusal('not-over', 'Finish the game first.');
        return soloThread.run('dailyReport', { day: occasion.day, record });
      },
    },
  };
}
