import { z } from 'zod';
import type { advisorChannels, AdvisorEntries } from '../../../shared/protocol/channels/advisor';
import { adviceOn } from '../../analysis/coach/advisor';
import { fieldsOf, stateOf } from '../../analysis/coach/advisorPosition';
import { badgeSchema } from '../../formats/badge';
import { diceSetSchema } from '../../formats/diceSet';
import { playableProfileSchema } from '../../formats/profile';
import { advisorPositionSchema, advisorEntriesSchema, pairOf } from '../../store/advisorSchema';
import type { Handlers } from '../handler';
import type { Services } from '../services';
import { desktopOf } from '../caller';

const badges = pairOf(badgeSchema.nullable()).optional();

export function advisorHandlers({ judgeThread, notify }: Services): Handlers<typeof advisorChannels> {
  let sheet: AdvisorEntries | null = null;
  const onCompact = (open: boolean): void => notify('advisor', 'onCompact', open);

  return {
    advise: {
      input: z.strictObject({
        profile: playableProfileSchema,
        sets: pairOf(diceSetSchema.nullable()),
        badges,
        position: advisorPositionSchema,
      }),
      async answer(question, { jobs }) {
        const advice = await adviceOn(question, judgeThread.workingFor(jobs));
        if (advice.exact) return advice;
        const { profile, seats } = stateOf(question).state;
        return { ...advice, lineup: { profile, seats: seats.map(({ setup }) => ({ ...setup, headStart: 0 })) } };
      },
    },
    fields: { input: z.strictObject({ profile: playableProfileSchema, badges }), answer: fieldsOf },
    keepSheet: {
      input: advisorEntriesSchema,
      answer: (latest) => void (sheet = latest),
    },
    sheet: { input: z.void(), answer: () => sheet },
    openCompact: { input: z.void(), answer: (_, caller) => desktopOf(caller).compactAdvisor.open(onCompact) },
    closeCompact: { input: z.void(), answer: (_, caller) => desktopOf(caller).compactAdvisor.close() },
    isCompact: { input: z.void(), answer: (_, caller) => desktopOf(caller).compactAdvisor.isOpen() },
  };
}
