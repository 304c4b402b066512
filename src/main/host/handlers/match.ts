import { z } from 'zod';
import type { matchChannels, MatchPlan } from '../../../shared/protocol/channels/match';
import { orRefuse } from '../../../shared/model/result';
import type { MatchView } from '../../../shared/model/view';
import { describeRules } from '../../game/rules/describe';
import { keepSchema, matchIdSchema, resignSchema } from '../../formats/matchSchema';
import { planSchema } from '../../formats/planSchema';
import { rematchOf, setupFrom } from '../../game/match/plan';
import { profileSchema } from '../../game/rules/schema';
import { refuseWhileSecret, withSecretsRedrawn } from '../../game/dice/secrets';
import { helpWithKeep } from '../matches/help';
import type { Handlers } from '../handler';
import { viewOfMatch } from '../matches/matches';
import { computersMove, personsMove } from '../matches/moves';
import type { Services } from '../services';

export const whichMatchSchema = z.strictObject({ id: matchIdSchema });
export const matchStepSchema = whichMatchSchema.extend({ step: z.int().min(0) });

const moveSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('throw') }),
  keepSchema,
  resignSchema,
]);

export function matchHandlers({
  matches,
  settings,
  chance,
  judgeThread,
  logError,
}: Services): Handlers<typeof matchChannels> {
  function start(plan: MatchPlan): MatchView {
    const view = matches.start(orRefuse(setupFrom(plan, chance.random)));
    try {
      settings.change({ lastPlan: plan });
    } catch (error) {
      // The match is saved, and matters more than remembering its set-up.
      logError('remembering the set-up', error);
    }
    return view;
  }

  function open(id: string): MatchView {
    const match = matches.open(id);
    const { state } = match.played;
    // So that the perfect opponent is exact from its first move, if the solve is quick or cached.
    if (state.seats.some(({ setup }) => setup.opponent === 'perfect')) judgeThread.prepare(state);
    return viewOfMatch(match);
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
    open: { input: whichMatchSchema, answer: ({ id }) => open(id) },
    play: {
      input: matchStepSchema.extend({ move: moveSchema }),
      answer({ id, step, move }) {
        const { state } = matches.at({ id, step }).played;
        const help = move.type === 'keep' ? helpWithKeep(settings.read(), state) : [];
        return matches.append(id, step, [...help, ...personsMove(state, move, chance.thrower)]);
      },
    },
    advance: {
      input: matchStepSchema,
      answer: async ({ id, step }) =>
        matches.append(id, step, [await computersMove(matches.at({ id, step }), chance.thrower, judgeThread)]),
    },
    describe: { input: profileSchema, answer: describeRules },
  };
}
