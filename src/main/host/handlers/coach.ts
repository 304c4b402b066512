import { z } from 'zod';
import type { coachChannels } from '../../../shared/protocol/channels/coach';
import type { MatchStep } from '../../../shared/protocol/channels/match';
import { orRefuse, Refusal } from '../../../shared/model/result';
import { apply } from '../../game/match/apply';
import { decisionSchemas, facesSchema, keepSchema } from '../../formats/matchSchema';
import { keepEvent } from '../../game/match/choices';
import { stateKnownTo } from '../../game/dice/secrets';
import { seatToPlay } from '../../game/match/standing';
import type { MatchState } from '../../game/match/state';
import type { Handlers } from '../handler';
import { lessonSteps } from '../matches/lesson';
import type { Services } from '../services';
import { matchStepSchema } from './match';
import type { Caller } from '../caller';
import { refuseOthersSeat } from '../matches/seats';

/** Nothing that the coach says may give a secret set away. */
const publicState = (state: MatchState): MatchState => stateKnownTo(state, null);

export function coachHandlers({ matches, judgeThread }: Services): Handlers<typeof coachChannels> {
  function personsTurn(at: MatchStep, caller: Caller): MatchState {
    const match = matches.at(at);
    const { state } = match.played;
    if (state.stage === 'over') throw new Refusal('over', 'The match is over.');
    const { name, opponent } = seatToPlay(state).setup;
    if (opponent) throw new Refusal('not-your-turn', `It is ${name}'s turn.`);
    refuseOthersSeat(caller, match, state.turn.seat);
    return state;
  }

  /** Asking again about the same throw is the same help. */
  function recordHelp({ id, step }: MatchStep): void {
    const { record, played } = matches.at({ id, step });
    if (record.log.at(-1)?.type !== 'help') matches.append(id, step, [{ type: 'help', seat: played.state.turn.seat }]);
  }

  return {
    chances: {
      input: matchStepSchema,
      answer: (at, caller) => judgeThread.workingFor(caller.jobs).chances(publicState(matches.at(at).played.state)),
    },
    hint: {
      input: matchStepSchema.extend({ faces: facesSchema.optional() }),
      async answer({ faces, ...at }, caller) {
        const now = personsTurn(at, caller);
        if (faces && now.kind !== 'real') throw new Refusal('virtual-dice', 'In this match the app throws the dice.');
        const state = faces ? orRefuse(apply(now, { type: 'throw', faces })) : now;
        const hint = await judgeThread.workingFor(caller.jobs).hint(publicState(state));
        if (!hint) throw new Refusal('no-choice', faces ? 'That throw leaves no choice.' : 'Throw the dice first.');
        recordHelp(at);
        return hint;
      },
    },
    check: {
      input: matchStepSchema.extend({ choice: z.union([...decisionSchemas, keepSchema.omit({ type: true })]) }),
      async answer({ choice, ...at }, caller) {
        const decision = 'type' in choice ? choice : keepEvent(choice);
        const warning = await judgeThread
          .workingFor(caller.jobs)
          .warning(publicState(personsTurn(at, caller)), decision);
        if (warning) recordHelp(at);
        return warning;
      },
    },
    lesson: { input: z.void(), answer: lessonSteps },
  };
}
