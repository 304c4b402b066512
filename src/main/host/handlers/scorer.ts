import { z } from 'zod';
import type { MatchStep } from '../../../shared/protocol/channels/match';
import type { scorerChannels } from '../../../shared/protocol/channels/scorer';
import type { LogEntry } from '../../../shared/model/match';
import { MAX_DICE, MAX_POINTS } from '../../../shared/model/profile';
import { orRefuse, Refusal } from '../../../shared/model/result';
import { MAX_TURN_POINTS, type Outcome, type Question, type ScorerView } from '../../../shared/model/scorer';
import { apply } from '../../game/match/apply';
import {
  adjustSchema,
  decisionSchemas,
  facesSchema,
  keepSchema,
  playerNameSchema,
  resignSchema,
  spendSchema,
} from '../../formats/matchSchema';
import { correctTurn } from '../../game/realDice/correct';
import { questionAbout } from '../../game/realDice/details';
import { logEntryFor, totalOf } from '../../game/realDice/enter';
import { appraise } from '../../game/realDice/keypad';
import { warningsAbout } from '../../game/realDice/possible';
import { stepBack } from '../../game/realDice/undo';
import { scorerViewOf } from '../../game/realDice/view';
import type { PlayedMatch } from '../../store/history/history';
import type { Handlers } from '../handler';
import type { Services } from '../services';
import { matchStepSchema, whichMatchSchema } from './match';
import { saveCsv } from './sheets';

const pointsSchema = z.int().min(0).max(MAX_TURN_POINTS);
const details = { dice: z.int().min(0).max(MAX_DICE).nullish(), lost: pointsSchema.nullish() };
const totalSchema = z.strictObject({ type: z.literal('total'), points: pointsSchema, ...details });
const sitOutSchema = z.strictObject({ type: z.literal('sit-out') });

const entrySchema = z.discriminatedUnion('type', [
  totalSchema,
  z.strictObject({ type: z.literal('farkle'), special: z.int().min(0).optional(), ...details }),
  z.strictObject({ type: z.literal('throw'), faces: facesSchema }),
  ...decisionSchemas,
  keepSchema.pick({ then: true, badge: true }).extend({ type: z.literal('set-aside'), faces: facesSchema }),
  spendSchema,
  adjustSchema,
  sitOutSchema,
  z.strictObject({
    type: z.literal('join'),
    name: playerNameSchema,
    headStart: z.int().min(0).max(MAX_POINTS).optional(),
  }),
  resignSchema,
]);

const changeSchema = matchStepSchema.extend({ confirmed: z.boolean().optional() });

/** What holds an entry back. */
interface Held {
  warnings: string[];
  question: Question | null;
}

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

  function addUnless(
    { warnings, question }: Held,
    asked: MatchStep & { confirmed?: boolean },
    entry: LogEntry,
  ): Outcome {
    if (question) return { done: false, warnings: [], question };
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
        const { state } = played;
        const [logged, total] = [orRefuse(logEntryFor(played, entry)), totalOf(state, entry)];
        if (!total || logged.type !== 'total') return { done: true, view: add(asked, logged) };
        // What the rules forbid is refused before anyone is asked whether they meant it.
        orRefuse(apply(state, logged));
        const held = { warnings: warningsAbout(state, total.points), question: questionAbout(state, total) };
        return addUnless(held, asked, logged);
      },
    },
    correct: {
      input: changeSchema.extend({
        turn: z.int().min(0),
        to: z.discriminatedUnion('type', [totalSchema, sitOutSchema]),
      }),
      answer({ turn, to, ...asked }) {
        const { amendment, ...held } = orRefuse(correctTurn(at(asked).played, turn, to));
        return addUnless(held, asked, amendment);
      },
    },
    undo: { input: matchStepSchema, answer: (asked) => turnBack(asked, 'undo') },
    redo: { input: matchStepSchema, answer: (asked) => turnBack(asked, 'redo') },
    appraise: {
      input: matchStepSchema.extend({ faces: facesSchema }),
      answer: ({ faces, ...asked }) => orRefuse(appraise(at(asked).played, faces)),
    },
    saveCsv: { input: whichMatchSchema, answer: ({ id }, caller) => saveCsv(matches.open(id), caller) },
  };
}
