import { z } from 'zod';
import type { editorChannels, Reading } from '../../../shared/protocol/channels/editor';
import { MAX_PROFILE_BYTES } from '../../../shared/protocol/channels/profiles';
import { withValue } from '../../../shared/model/reading';
import { orRefuse } from '../../../shared/model/result';
import { RULE_EXAMPLES } from '../../../shared/text/ruleGuide';
import { ConsequenceThread } from '../../analysis/consequences/ConsequenceThread';
import type { TrialTasks } from '../../analysis/consequences/trial.worker';
import spawnTrials from '../../analysis/consequences/trial.worker?nodeWorker';
import { facesSchema } from '../../formats/matchSchema';
import { parseProfile, playableProfileSchema, readProfile } from '../../formats/profile';
import { profileKeysSchema, profileSchema } from '../../game/rules/schema';
import { readLenientJson } from '../../formats/json/readLenientJson';
import { shapeOf } from '../../formats/json/shape';
import { facesOf } from '../../game/scoring/tally';
import { judgeLoneThrow } from '../../game/turn/loneThrow';
import { withinLimit } from '../../store/readLimited';
import { GIVING_WAY } from '../../workers/givingWay';
import { TaskThread } from '../../workers/TaskThread';
import type { Handlers } from '../handler';

function read(text: string): Reading {
  const result = readProfile(text, '');
  if (result.ok) return { profile: result.value, problems: [] };
  const keys = readLenientJson(text, profileKeysSchema, '');
  return { profile: keys.ok ? keys.value : null, problems: result.error.problems };
}

const triedThrow = z.strictObject({ profile: profileSchema, faces: facesSchema });

export function editorHandlers(): Handlers<typeof editorChannels> {
  const consequences = new ConsequenceThread();
  const firstConsequences = new ConsequenceThread('firstConsequencesOf');
  /** With few cores, the rest would only slow it down. */
  let firstLook: Promise<unknown> = Promise.resolve();
  /** A thread of its own, so that it never delays the first figures of an edit. */
  const comparisons = new ConsequenceThread();
  /** The rules of the latest comparison. A first look at others ends it, and their trial. */
  let studied = '';
  const trials = new TaskThread<TrialTasks>(() => spawnTrials(GIVING_WAY));
  return {
    shape: { input: z.void(), answer: () => shapeOf(profileSchema) },
    read: {
      input: z.strictObject({ text: z.string() }),
      answer: ({ text }) => read(orRefuse(withinLimit(text, MAX_PROFILE_BYTES, 'The text'))),
    },
    consequences: {
      input: z.array(playableProfileSchema).min(1).max(2),
      async answer(profiles, { jobs }) {
        const signal = jobs.replace('consequences');
        await firstLook;
        return consequences.of(profiles, signal);
      },
    },
    firstConsequences: {
      input: playableProfileSchema,
      async answer(profile, { jobs }) {
        if (JSON.stringify(profile) !== studied) for (const outdated of ['without', 'trial']) jobs.cancel(outdated);
        const answers = firstConsequences.of([profile], jobs.replace('first look'));
        firstLook = answers.catch(() => {});
        return (await answers)[0]!;
      },
    },
    without: {
      input: z.strictObject({
        profile: playableProfileSchema,
        fields: z.array(z.enum(Object.keys(RULE_EXAMPLES))).max(50),
      }),
      async answer({ profile, fields }, { jobs }) {
        studied = JSON.stringify(profile);
        const others = fields.flatMap((field) => {
          const other = parseProfile(withValue(profile, field.split('.'), undefined));
          return other.ok ? [{ field, profile: other.value }] : [];
        });
        const [all, ...rest] = await comparisons.of(
          [profile, ...others.map((other) => other.profile)],
          jobs.replace('without'),
        );
        return { all: all!, without: Object.fromEntries(others.map(({ field }, place) => [field, rest[place]!])) };
      },
    },
    trial: {
      input: playableProfileSchema,
      answer: (profile, { jobs }) => trials.run('trialOf', profile, { signal: jobs.replace('trial') }),
    },
    tryThrow: {
      input: triedThrow,
      answer: ({ profile, faces }) =>
        judgeLoneThrow(profile, faces).keeps.map(({ tally, points, combinations }) => ({
          faces: facesOf(tally),
          points,
          combinations,
        })),
    },
    noteOnThrow: { input: triedThrow, answer: ({ profile, faces }) => judgeLoneThrow(profile, faces).note },
  };
}
