import { z } from 'zod';
import type { editorChannels, Reading } from '../../../shared/protocol/channels/editor';
import { MAX_PROFILE_BYTES } from '../../../shared/protocol/channels/profiles';
import type { Profile } from '../../../shared/model/profile';
import { orRefuse } from '../../../shared/model/result';
import { ConsequenceThread } from '../../analysis/consequences/ConsequenceThread';
import { facesSchema } from '../../formats/matchSchema';
import { playableProfileSchema } from '../../formats/profile';
import { whyUnplayable } from '../../game/rules/playable';
import { profileSchema } from '../../game/rules/schema';
import { readLenientJson } from '../../formats/json/readLenientJson';
import { shapeOf } from '../../formats/json/shape';
import { compileScoring } from '../../game/scoring/scoring';
import { facesOf, tallyOf } from '../../game/scoring/tally';
import { withinLimit } from '../../store/readLimited';
import type { Handlers } from '../handler';

function read(text: string): Reading {
  let profile: Profile | null = null;
  const result = readLenientJson(text, profileSchema, '', (value) => whyUnplayable((profile = value)));
  return { profile, problems: result.ok ? [] : result.error.problems };
}

export function editorHandlers(): Handlers<typeof editorChannels> {
  const consequences = new ConsequenceThread();
  return {
    shape: { input: z.void(), answer: () => shapeOf(profileSchema) },
    read: {
      input: z.strictObject({ text: z.string() }),
      answer: ({ text }) => read(orRefuse(withinLimit(text, MAX_PROFILE_BYTES, 'The text'))),
    },
    consequences: {
      input: z.array(playableProfileSchema).min(1).max(2),
      answer: (profiles, { jobs }) => consequences.of(profiles, jobs.replace('consequences')),
    },
    tryThrow: {
      input: z.strictObject({ profile: profileSchema, faces: facesSchema }),
      answer: ({ profile, faces }) =>
        compileScoring(profile)
          .keepsOf(tallyOf(faces))
          .map(({ tally, points, combinations }) => ({ faces: facesOf(tally), points, combinations })),
    },
  };
}
