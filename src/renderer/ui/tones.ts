import type { Tone } from './types';

/** A tone's ink and the ground that it is readable on. */
export function toneColours(tone: Tone): { ink: string; ground: string } {
  if (tone === 'neutral') return { ink: 'var(--muted)', ground: 'var(--sunken)' };
  return { ink: `var(--${tone})`, ground: `var(--${tone}-soft)` };
}
