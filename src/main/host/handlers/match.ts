import { z } from 'zod';
import type { matchChannels, MatchPlan } from '../../../shared/protocol/channels/match';
import { orRefuse } from '../../../shared/model/result';
import type { Settings } from '../../../shared/model/settings';
import type { MatchView } from '../../../shared/model/view';
import { describeRules } from '../../game/rules/describe';
import { decisionSchemas, matchIdSchema, resignSchema } from '../../formats/matchSchema';
import { planSchema } from '../../formats/planSchema';
import { rematchOf, setupFrom } from '../../game/match/plan';
import { profileSchema } from '../../game/rules/schema';
import { refuseWhileSecret, stateKnownTo, withSecretsRedrawn } from '../../game/dice/secrets';
import { helpWithKeep } from '../matches/help';
import type { Handlers } from '../handler';
import { viewOfMatch } from '../matches/matches';
import { personsMove } from '../matches/moves';
import { idInNewSeries } from '../matches/seriesIds';
import type { Services } from '../services';
import type { Caller } from '../caller';
import { occasionOf } from '../../../shared/model/occasion';
import { throwerIn } from '../solo/occasions';
import { refuseOthersSeat, viewFor } from '../matches/seats';

export const whichMatchSchema = z.strictObject({ id: matchIdSchema });
export const matchStepSchema = whichMatchSchema.extend({ step: z.int().min(0) });

const moveSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('throw') }),
  ...decisionSchemas,
  resignSchema,
]);

export function matchHandlers(services: Services): Handlers<typeof matchChannels> {
  const { matches, computerTurns, settings, chance, judgeThread, logError } = services;

  function start(plan: MatchPlan): MatchView {
    const view = matches.start(orRefuse(setupFrom(plan, chance.random)), [], plan.series && idInNewSeries(plan.series));
    try {
      if (plan.remember !== false) settings.change({ lastPlan: plan });
    } catch (error) {
      // The match is saved, and matters more than remembering its set-up.
      logError('remembering the set-up', error);
    }
    return view;
  }

  function open(id: string, caller: Caller): MatchView {
    const match = matches.open(id);
    const { state } = match.played;
    // So that the perfect opponent is exact from its first move, if the solve is quick or cached.
    if (state.seats.some(({ setup }) => setup.opponent === 'perfect'))
      judgeThread.workingFor(caller.jobs).prepare(state);
    // A badge's turn takes a moment to study, which the first hint should not have to wait for.
    if (state.seats.some(({ uses }) => uses)) {
      judgeThread.estimate(stateKnownTo(state, null)).catch((error: unknown) => logError('studying a match', error));
    }
    const view = viewOfMatch(match);
    computerTurns.follow(view);
    return viewFor(caller, view);
  }

  /** Everyone can see the win bar, but the tutor speaks only at the app's own window. */
  function coachingOf({ seatsIn }: Caller): Settings {
    return seatsIn ? { ...settings.read(), tutor: false } : settings.read();
  }

  function rematch(id: string): MatchView {
    const { record, played } = matches.open(id);
    const latecomers = played.state.seats.slice(record.setup.seats.length).map(({ setup }) => setup.name);
    // The end of a rematch would show the dice of this match.
    refuseWhileSecret(played.state, 'a rematch');
    return matches.start(orRefuse(withSecretsRedrawn(rematchOf(record.setup, latecomers), chance.random)));
  }

  return {
    start: { input: planSchema, answer: start },
    rematch: { input: whichMatchSchema, answer: ({ id }) => rematch(id) },
    open: { input: whichMatchSchema, answer: ({ id }, caller) => open(id, caller) },
    play: {
      input: matchStepSchema.extend({ move: moveSchema }),
      answer({ id, step, move }, caller) {
        const match = matches.at({ id, step });
        const { state } = match.played;
        refuseOthersSeat(caller, match, move.type === 'resign' ? move.seat : state.turn.seat);
        // The daily game and the road have no coach at the table.
        const help = move.type === 'keep' && !occasionOf(id) ? helpWithKeep(coachingOf(caller), state) : [];
        return viewFor(
          caller,
          matches.append(id, step, [...help, ...personsMove(state, move, throwerIn(match, chance.thrower))]),
        );
      },
    },
    watch: {
      input: whichMatchSchema.extend({ reducedMotion: z.boolean().optional() }),
      answer: ({ id, reducedMotion = false }, caller) =>
        viewFor(caller, computerTurns.watch(id, caller, reducedMotion, caller.jobs.replace('watch', id))),
    },
    unwatch: { input: whichMatchSchema, answer: ({ id }, { jobs }) => jobs.cancel('watch', id) },
    advance: {
      input: matchStepSchema,
      answer: async (at, caller) => viewFor(caller, await computerTurns.advance(at, caller)),
    },
    describe: { input: profileSchema, answer: describeRules },
  };
}
