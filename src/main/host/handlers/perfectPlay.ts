import { z } from 'zod';
import type { Lineup, perfectPlayChannels, Solvable } from '../../../shared/protocol/channels/perfectPlay';
import { MAX_SEATS, type MatchSetup } from '../../../shared/model/match';
import { orRefuse } from '../../../shared/model/result';
import { setupFrom } from '../../analysis/solver/exactJudge';
import type { SolverSetup } from '../../analysis/solver/game';
import { seatSchema } from '../../formats/matchSchema';
import { playableProfileSchema } from '../../formats/profile';
import { stateKnownTo } from '../../game/dice/secrets';
import { startMatch } from '../../game/match/state';
import { publicSetup } from '../../game/view/view';
import type { Handlers } from '../handler';
import type { Services } from '../services';
import { notifier } from '../notices';
import { whichMatchSchema } from './match';

const seatsSchema = z.array(seatSchema).min(2).max(MAX_SEATS);
const lineupSchema = z.strictObject({ profile: playableProfileSchema, seats: seatsSchema.optional() });
const solvableSchema = z.union([whichMatchSchema, lineupSchema]);
const jobSchema = z.string().max(100);

function levelSetup({ profile, seats = [{ name: 'First' }, { name: 'Second' }] }: Lineup): MatchSetup {
  const setup = publicSetup<MatchSetup>({
    kind: 'virtual',
    profile,
    seats: seats.map((seat) => ({ ...seat, headStart: 0 })),
  });
  orRefuse(startMatch(setup));
  return setup;
}

export function perfectPlayHandlers(services: Services): Handlers<typeof perfectPlayChannels> {
  const { matches, solutions, judgeThread, notify, logError } = services;

  function setupOf(solvable: Solvable): SolverSetup {
    if (!('id' in solvable)) return levelSetup(solvable);
    const { record, played } = matches.recent(solvable.id);
    return played.state.stage === 'over' ? record.setup : setupFrom(stateKnownTo(played.state, null));
  }

  return {
    estimate: {
      input: lineupSchema,
      answer: (lineup) => judgeThread.fairStart(orRefuse(startMatch(levelSetup(lineup)))),
    },
    solve: {
      input: lineupSchema.extend({ job: jobSchema, withMap: z.boolean(), patient: z.boolean().optional() }),
      async answer({ job, withMap, patient, ...lineup }, caller) {
        const setup = levelSetup(lineup);
        const solving = solutions.solve(setup, {
          patient,
          inBackground: true,
          signal: caller.jobs.replace('solve', job),
          onProgress: (share) => notifier([caller])('perfectPlay', 'onProgress', { job, share }),
        });
        return judgeThread.study(orRefuse(await solving), withMap && setup.seats.length === 2);
      },
    },
    cancel: { input: z.strictObject({ job: jobSchema }), answer: ({ job }, { jobs }) => jobs.cancel('solve', job) },
    status: { input: solvableSchema, answer: (solvable) => solutions.status(setupOf(solvable)) },
    beginLong: {
      input: solvableSchema,
      answer(solvable, { jobs }) {
        const setup = setupOf(solvable);
        if (solutions.status(setup).state === 'solving') return;
        solutions.solve(setup, { patient: true, inBackground: true, signal: jobs.replace('long solve') }).then(
          ({ ok }) => ok && notify('coach', 'onSolved', null),
          (error: unknown) => logError('solving', error),
        );
      },
    },
    stopLong: { input: z.void(), answer: (_, { jobs }) => jobs.cancel('long solve') },
  };
}
