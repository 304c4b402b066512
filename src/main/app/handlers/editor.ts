import { z } from 'zod';
import type { editorChannels, Reading } from '../../../shared/api/editor';
import { MAX_PROFILE_BYTES } from '../../../shared/api/profiles';
import type { Profile } from '../../../shared/profile';
import { orRefuse } from '../../../shared/result';
import { Forecaster } from '../../analysis/consequences/forecaster';
import { facesSchema } from '../../engine/matchSchema';
import { playableProfileSchema } from '../../engine/profile/parse';
import { whyUnplayable } from '../../engine/profile/playable';
import { profileSchema } from '../../engine/profile/schema';
import { readLenientJson } from '../../engine/reading/readLenientJson';
import { shapeOf } from '../../engine/reading/shape';
import { compileScoring } from '../../engine/scoring';
import { facesOf, tallyOf } from '../../engine/tally';
import { withinLimit } from '../../store/readLimited';
import type { Handlers } from '../ipc';

function read(text: string): Reading {
  let profile: Profile | null = null;
  const result = readLenientJson(text, profileSchema, '', (value) => whyUnplayable((profile = value)));
  return { profile, problems: result.ok ? [] : result.error.problems };
}

export function editorHandlers(): Handlers<typeof editorChannels> {
  const forecaster = new Forecaster();
  return {
    shape: { input: z.void(), answer: () => shapeOf(profileSchema) },
    read: {
      input: z.strictObject({ text: z.string() }),
      answer: ({ text }) => read(orRefuse(withinLimit(text, MAX_PROFILE_BYTES, 'The text'))),
    },
    consequences: {
      input: z.array(playableProfileSchema).min(1).max(2),
      answer: (profiles) => forecaster.forecast(profiles),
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
