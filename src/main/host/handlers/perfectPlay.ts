import { z } from 'zod';
import type { Duel, perfectPlayChannels } from '../../../shared/protocol/channels/perfectPlay';
import type { MatchSetup } from '../../../shared/model/match';
import { orRefuse } from '../../../shared/model/result';
import { seatSchema } from '../../formats/matchSchema';
import { playableProfileSchema } from '../../formats/profile';
import { startMatch } from '../../game/match/state';
import { publicSetup } from '../../game/view/view';
import { notify, type Handlers } from '../../desktop/ipc';
import type { Services } from '../services';

const duelSchema = z.strictObject({ profile: playableProfileSchema, seats: z.array(seatSchema).length(2).optional() });
const jobSchema = z.string().max(100);

function levelSetup({ profile, seats = [{ name: 'First' }, { name: 'Second' }] }: Duel): MatchSetup {
  return publicSetup({ kind: 'virtual', profile, seats: seats.map((seat) => ({ ...seat, headStart: 0 })) });
}

export function perfectPlayHandlers({ solutions, thinker }: Services): Handlers<typeof perfectPlayChannels> {
  /** A window wants one solve at a time, so a page that is reloaded leaves none running behind the next. */
  const running = new WeakMap<object, { job: string; stop: AbortController }>();

  return {
    estimate: { input: duelSchema, answer: (duel) => thinker.fairness(orRefuse(startMatch(levelSetup(duel)))) },
    solve: {
      input: duelSchema.extend({ job: jobSchema, withMap: z.boolean() }),
      async answer({ job, withMap, ...duel }, { window }) {
        const setup = levelSetup(duel);
        orRefuse(startMatch(setup));
        const stop = new AbortController();
        const onProgress = (share: number): void => notify('perfectPlay', 'onProgress', { job, share });
        const solving = solutions.solve(setup, { signal: stop.signal, onProgress });
        running.get(window)?.stop.abort();
        running.set(window, { job, stop });
        return thinker.study(orRefuse(await solving), withMap);
      },
    },
    cancel: {
      input: z.strictObject({ job: jobSchema }),
      answer({ job }, { window }) {
        const solve = running.get(window);
        if (solve?.job === job) solve.stop.abort();
      },
    },
  };
}
