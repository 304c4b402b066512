import { z } from 'zod';
import type { playersChannels } from '../../../shared/protocol/channels/history';
import { nameKey } from '../../../shared/text/names';
import { playerNameSchema } from '../../formats/matchSchema';
import { countMatchesOfPeople, listPlayers, nameOfPerson, renamePlayer } from '../../store/history/players';
import type { Handlers } from '../handler';
import type { Services } from '../services';
import { changing } from './history';
import { playerIdSchema } from './stats';

export function playersHandlers(services: Services): Handlers<typeof playersChannels> {
  const { history, historyJobs: jobs, settings, recovery } = services;
  const nameOf = (id: number): string => history.use((connection) => nameOfPerson(connection, id));

  /** Or else "play again", or undoing a delete, would bring the old name back as a new person. */
  function followRename(before: string, name: string): void {
    recovery.bin.followRename(before, name);
    const plan = settings.read().lastPlan;
    if (!plan) return;
    const seats = plan.seats.map((seat) =>
      !seat.opponent && nameKey(seat.name) === nameKey(before) ? { ...seat, name } : seat,
    );
    if (seats.some((seat, index) => seat !== plan.seats[index])) settings.change({ lastPlan: { ...plan, seats } });
  }

  function rename(id: number, name: string): void {
    const before = nameOf(id);
    history.use((connection) => renamePlayer(connection, id, name));
    followRename(before, name);
  }

  async function merge(from: number, into: number): Promise<void> {
    const before = nameOf(from);
    await jobs.run('merge', { from, into });
    followRename(before, nameOf(into));
  }

  return {
    list: { input: z.void(), answer: () => history.use(listPlayers) },
    matches: { input: z.void(), answer: () => history.use(countMatchesOfPeople) },
    rename: {
      input: z.strictObject({ id: playerIdSchema, name: playerNameSchema }),
      answer: ({ id, name }) => changing(services, () => rename(id, name)),
    },
    merge: {
      input: z.strictObject({ from: playerIdSchema, into: playerIdSchema }),
      answer: ({ from, into }) => changing(services, () => merge(from, into)),
    },
  };
}
