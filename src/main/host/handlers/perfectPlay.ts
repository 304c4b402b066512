import { z } from 'zod';
import type { Duel, perfectPlayChannels } from '../../../shared/protocol/channels/perfectPlay';
import type { MatchSetup } from '../../../shared/model/match';
import { orRefuse } from '../../../shared/model/result';
import { seatSchema } from '../../formats/matchSchema';
import { playableProfileSchema } from '../../formats/profile';
import { startMatch } from '../../game/match/state';
import { publicSetup } from '../../game/view/view';
import type { Handlers } from '../handler';
import type { Services } from '../services';
import { notifier } from '../notices';

const duelSchema = z.strictObject({ profile: playableProfileSchema, seats: z.array(seatSchema).length(2).optional() });
const jobSchema = z.string().max(100);

function levelSetup({ profile, seats = [{ name: 'First' }, { name: 'Second' }] }: Duel): MatchSetup {
  return publicSetup({ kind: 'virtual', profile, seats: seats.map((seat) => ({ ...seat, headStart: 0 })) });
}

export function perfectPlayHandlers({ solutions, judgeThread }: Services): Handlers<typeof perfectPlayChannels> {
  return {
    estimate: { input: duelSchema, answer: (duel) => judgeThread.fairness(orRefuse(startMatch(levelSetup(duel)))) },
    solve: {
      input: duelSchema.extend({ job: jobSchema, withMap: z.boolean() }),
      async answer({ job, withMap, ...duel }, caller) {
        const setup = levelSetup(duel);
        orRefuse(startMatch(setup));
        const solving = solutions.solve(setup, {
          signal: caller.jobs.replace('solve', job),
          onProgress: (share) => notifier([caller])('perfectPlay', 'onProgress', { job, share }),
        });
        return judgeThread.study(orRefuse(await solving), withMap);
      },
    },
    cancel: { input: z.strictObject({ job: jobSchema }), answer: ({ job }, { jobs }) => jobs.cancel('solve', job) },
  };
}
