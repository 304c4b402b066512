import { z } from 'zod';
import type { MatchStep } from '../../../shared/protocol/channels/match';
import type { scorerChannels } from '../../../shared/protocol/channels/scorer';
import type { LogEntry } from '../../../shared/model/match';
import { MAX_POINTS } from '../../../shared/model/profile';
import { orRefuse, Refusal } from '../../../shared/model/result';
import { MAX_TURN_POINTS, type Outcome, type ScorerView } from '../../../shared/model/scorer';
import { apply } from '../../game/match/apply';
import { facesSchema, keepSchema, playerNameSchema, resignSchema } from '../../formats/matchSchema';
import { correctTurn } from '../../game/realDice/correct';
import { logEntryFor } from '../../game/realDice/enter';
import { appraise } from '../../game/realDice/keypad';
import { whyImpossible } from '../../game/realDice/possible';
import { stepBack } from '../../game/realDice/undo';
import { scorerViewOf } from '../../game/realDice/view';
import type { PlayedMatch } from '../../store/history/history';
import type { Handlers } from '../handler';
import type { Services } from '../services';
import { matchStepSchema, whichMatchSchema } from './match';
import type { Caller } from '../caller';
import { saveAs } from '../saveAs';

const totalSchema = z.strictObject({ type: z.literal('total'), points: z.int().min(0).max(MAX_TURN_POINTS) });
const sitOutSchema = z.strictObject({ type: z.literal('sit-out') });

const entrySchema = z.discriminatedUnion('type', [
  totalSchema,
  z.strictObject({ type: z.literal('farkle') }),
  z.strictObject({ type: z.literal('throw'), faces: facesSchema }),
  keepSchema,
  z.strictObject({ type: z.literal('set-aside'), faces: facesSchema, then: keepSchema.shape.then }),
  sitOutSchema,
  z.strictObject({
    type: z.literal('join'),
    name: playerNameSchema,
    headStart: z.int().min(0).max(MAX_POINTS).optional(),
  }),
  resignSchema,
]);

const changeSchema = matchStepSchema.extend({ confirmed: z.boolean().optional() });

export function ofRealDice(match: PlayedMatch): PlayedMatch {
  if (match.record.setup.kind === 'real') return match;
  throw new Refusal('virtual-dice', 'The app throws the dice in this match, so nothing can be entered or undone.');
}

export function scorerHandlers({ matches }: Services): Handlers<typeof scorerChannels> {
  const at = (step: MatchStep): PlayedMatch => ofRealDice(matches.at(step));
  const viewOf = ({ record, played }: PlayedMatch): ScorerView => scorerViewOf(record, played);

  function add({ id, step }: MatchStep, entry: LogEntry): ScorerView {
    return viewOf(matches.at(matches.append(id, step, [entry])));
  }

  function addUnless(warnings: string[], asked: MatchStep & { confirmed?: boolean }, entry: LogEntry): Outcome {
    return warnings.length > 0 && !asked.confirmed
      ? { done: false, warnings }
      : { done: true, view: add(asked, entry) };
  }

  function turnBack(asked: MatchStep, reason: 'undo' | 'redo'): ScorerView {
    const amendment = stepBack(at(asked).record.log, reason);
    if (!amendment) throw new Refusal(`nothing-to-${reason}`, `There is nothing to ${reason}.`);
    return add(asked, amendment);
  }

  return {
    open: { input: whichMatchSchema, answer: ({ id }) => viewOf(ofRealDice(matches.open(id))) },
    enter: {
      input: changeSchema.extend({ entry: entrySchema }),
      answer({ entry, ...asked }) {
        const { played } = at(asked);
        // What the rules forbid is refused before anyone is asked whether they meant it.
        if (entry.type === 'total') orRefuse(apply(played.state, entry));
        const doubt = entry.type === 'total' ? whyImpossible(played.state, entry.points) : null;
        return addUnless(doubt ? [doubt] : [], asked, orRefuse(logEntryFor(played, entry)));
      },
    },
    correct: {
      input: changeSchema.extend({
        turn: z.int().min(0),
        to: z.discriminatedUnion('type', [totalSchema, sitOutSchema]),
      }),
      answer({ turn, to, ...asked }) {
        const { amendment, warnings } = orRefuse(correctTurn(at(asked).played, turn, to));
        return addUnless(warnings, asked, amendment);
      },
    },
    undo: { input: matchStepSchema, answer: (asked) => turnBack(asked, 'undo') },
    redo: { input: matchStepSchema, answer: (asked) => turnBack(asked, 'redo') },
    appraise: {
      input: matchStepSchema.extend({ faces: facesSchema }),
      answer: ({ faces, ...asked }) => orRefuse(appraise(at(asked).played, faces)),
    },
    saveCsv: { input: whichMatchSchema, answer: ({ id }, caller) => saveCsv(ofRealDice(matches.open(id)), caller) },
  };
}

async function saveCsv({ record, played }: PlayedMatch, caller: Caller): Promise<string | null> {
  const name = `Farkle ${new Date(record.startedAt).toLocaleDateString('sv')}`;
  const { writeSheet } = await import('../../formats/sheet/write');
  const kind = { name: 'Score sheet', extensions: ['csv'] } as const;
  return saveAs(caller, { title: 'Save the score sheet', name, kind }, () => writeSheet(played));
}
