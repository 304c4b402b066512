import type { Profile } from '../../shared/model/profile';
import { Refusal } from '../../shared/model/result';
import { listed } from '../../shared/text/words';
import { profileSchema } from '../game/rules/schema';

export const HEADLINE_IDS: readonly string[] = ['tavern', 'devils-tavern', 'tabletop', 'tabletop-bonus'];

const GROUPS: Record<string, string[]> = {
  'In the tavern': ['tavern', 'devils-tavern', 'tavern-badges'],
  'The classic game': ['tabletop', 'tabletop-bonus', 'boxed', 'online', 'zilch', 'textbook'],
  'With a twist': ['high-stakes', 'dice-10000', 'toxic-twos', 'doghouse', 'ten-turns'],
  'Fewer dice, or more': ['greed', 'five-dice', 'flash', 'ten-dice'],
  'From other countries': ['dix-mille', 'zehntausend', 'macke', 'tysyacha'],
};

export const SHIPPED_IDS: readonly string[] = [...new Set([...HEADLINE_IDS, ...Object.values(GROUPS).flat()])];

/** The heading that a shipped profile is listed under. */
export function groupOf(id: string): string | undefined {
  return Object.keys(GROUPS).find((group) => GROUPS[group]?.includes(id));
}

const texts = import.meta.glob<string>(['../../../rules/*.json', '!**/*.schema.json'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

export function isShipped(id: string): boolean {
  return SHIPPED_IDS.includes(id);
}

export function shippedText(id: string): string {
  const text = isShipped(id) ? texts[`../../../rules/${id}.json`] : undefined;
  if (text) return text;
  throw new Refusal('no-such-profile', `No shipped rules are called "${id}". There are ${listed(SHIPPED_IDS)}.`);
}

/** A fresh copy each time, which the caller may change. */
export function shippedProfile(id: string): Profile {
  return profileSchema.parse(JSON.parse(shippedText(id)));
}
