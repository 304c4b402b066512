import { createContext } from 'svelte';
import { api } from '../../../shell/api.svelte';
import { Latest, pause } from '../../../shell/latest.svelte';
import type { Session } from '../session.svelte';
import { COUNTED, figuresMoved, remarkOn, timesInTrial } from './effectWords';
import { isInUse, RARER_SECTIONS } from './sections';

type EffectOf = (field: string) => string[];

const SETTLE_MS = 500;
const UNMEASURED = ['faces', 'badges'];
const WORKING = 'Working out what it changes…';

const [getEffects, setEffects] = createContext<EffectOf>();

/** What a rule that is in use does to the game, in a line or two. */
export function effectOf(): EffectOf {
  return getEffects();
}

/** Sets each rarer rule that is in use against the same game without it, and then counts it in trial matches. */
export function watchEffects(session: Session): void {
  const fields = $derived.by(() => {
    const { shape, profile } = session;
    const unmeasured = profile?.end.mode === 'rounds' ? [...UNMEASURED, 'end.rounds'] : UNMEASURED;
    const all = RARER_SECTIONS.flatMap((section) => section.fields);
    return all.filter((field) => profile && !unmeasured.includes(field) && isInUse(shape, profile, field));
  });
  const effects = new Latest(() => {
    const [profile, asked] = [session.playable, fields];
    if (!profile || asked.length === 0) return undefined;
    return pause(SETTLE_MS).then(() => api.editor.without({ profile, fields: asked }));
  });
  const trial = new Latest(() => {
    const profile = session.playable;
    if (!profile || effects.waiting || !fields.some((field) => field in COUNTED)) return undefined;
    return api.editor.trial(profile);
  });

  setEffects((field) => {
    const profile = session.playable;
    if (!fields.includes(field)) return [];
    if (!profile || session.problems.length > 0) return ['Its figures come back once the rules can be played.'];
    if (effects.waiting) return [WORKING];
    if (!effects.value) return [effects.problem?.message ?? WORKING];
    const remark = remarkOn(field, effects.value);
    if (remark) return [remark];
    const times =
      field in COUNTED && (trial.waiting ? WORKING : (trial.problem?.message ?? timesInTrial(field, trial.value)));
    const lines = [figuresMoved(field, profile, effects.value), times].filter((line) => typeof line === 'string');
    if (lines.length > 0) return lines;
    return [
      field in effects.value.without ? 'One player’s averages stay the same.' : 'The other rules cannot do without it.',
    ];
  });
}
