import { createContext } from 'svelte';
import { api } from '../../../shell/api.svelte';
import { Latest, pause } from '../../../shell/latest.svelte';
import { FIGURES } from '../figures/headlineFigures';
import type { Session } from '../session.svelte';
import { isInUse, RARER_SECTIONS } from './sections';

const SETTLE_MS = 300;
const UNMEASURED = ['faces', 'badges'];

const [getEffects, setEffects] = createContext<(field: string) => string | undefined>();

/** What a rule that is in use does to the figures, in a line. */
export function effectOf(): (field: string) => string | undefined {
  return getEffects();
}

/** Sets each rarer rule that is in use against the same game without it. */
export function watchEffects(session: Session): void {
  const fields = $derived.by(() => {
    const { shape, profile } = session;
    const all = RARER_SECTIONS.flatMap((section) => section.fields);
    return all.filter((field) => profile && !UNMEASURED.includes(field) && isInUse(shape, profile, field));
  });
  const effects = new Latest(() => {
    const [profile, asked] = [session.playable, fields];
    if (!profile || asked.length === 0) return undefined;
    return pause(SETTLE_MS).then(() => api.editor.without({ profile, fields: asked }));
  });

  setEffects((field) => {
    if (!fields.includes(field)) return undefined;
    if (session.problems.length > 0) return 'Its figures come back once the rules can be played.';
    if (effects.waiting) return 'Working out what it changes…';
    if (!effects.value) return effects.problem?.message;
    const { all, without } = effects.value;
    const other = without[field];
    if (!other) return 'The other rules cannot do without it.';
    const moved = FIGURES.filter(({ valueOf }) => valueOf(all) !== valueOf(other)).slice(0, 2);
    if (moved.length === 0) return 'A lone player’s averages stay the same. Perfect play counts it in.';
    const estimated = [all, other].some(({ exact, length }) => !exact || length?.exact === false);
    const lines = moved.map(({ label, valueOf }) => `${label} ${valueOf(all)} (${valueOf(other)} without it)`);
    return lines.join(' · ') + (estimated ? ' · estimated' : '');
  });
}
