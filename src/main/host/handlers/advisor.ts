import { z } from 'zod';
import type { advisorChannels, AdvisorSheet } from '../../../shared/protocol/channels/advisor';
import { FACES } from '../../../shared/model/dice';
import { MAX_POINTS } from '../../../shared/model/profile';
import { adviceOn } from '../../analysis/coach/advisor';
import { diceSetSchema } from '../../formats/diceSet';
import { playableProfileSchema } from '../../formats/profile';
import { boxIdSchema } from '../../store/diceBox';
import type { Handlers } from '../handler';
import type { Services } from '../services';
import { desktopOf } from '../caller';

function pairOf<Schema extends z.ZodType>(side: Schema): z.ZodTuple<[Schema, Schema], null> {
  return z.tuple([side, side]);
}

const position = z.strictObject({
  scores: pairOf(z.int().min(-MAX_POINTS).max(1e9)),
  farkles: pairOf(z.int().min(0).max(8)),
  wentFirst: z.boolean(),
  stake: z.int().min(0).max(1e9),
  hand: z.array(z.int().min(0).max(5)).max(6),
  faces: z.array(z.literal(FACES)).max(6),
});

export function advisorHandlers({ judgeThread, notify }: Services): Handlers<typeof advisorChannels> {
  let sheet: AdvisorSheet | null = null;
  const onCompact = (open: boolean): void => notify('advisor', 'onCompact', open);

  return {
    advise: {
      input: z.strictObject({ profile: playableProfileSchema, sets: pairOf(diceSetSchema.nullable()), position }),
      answer: (question, { jobs }) => adviceOn(question, judgeThread.workingFor(jobs)),
    },
    keepSheet: {
      input: z.strictObject({
        profileId: z.string().max(300),
        target: z.int().min(1).max(MAX_POINTS),
        sets: pairOf(boxIdSchema.nullable()),
        position,
      }),
      answer: (latest) => void (sheet = latest),
    },
    sheet: { input: z.void(), answer: () => sheet },
    openCompact: { input: z.void(), answer: (_, caller) => desktopOf(caller).compactAdvisor.open(onCompact) },
    closeCompact: { input: z.void(), answer: (_, caller) => desktopOf(caller).compactAdvisor.close() },
    isCompact: { input: z.void(), answer: (_, caller) => desktopOf(caller).compactAdvisor.isOpen() },
  };
}
