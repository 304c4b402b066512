import type { Profile } from '../../shared/model/profile';
import { Refusal } from '../../shared/model/result';
import { listed } from '../../shared/text/words';
import { profileSchema } from '../game/rules/schema';

export const HEADLINE_IDS: readonly string[] = ['tavern', 'devils-tavern', 'tabletop', 'tabletop-bonus'];

/** In the order in which they are shown. */
export const SHIPPED_IDS: readonly string[] = [
  ...HEADLINE_IDS,
  'tavern-badges',
  'boxed',
  'online',
  'zilch',
  'greed',
  'textbook',
  'dice-10000',
  'high-stakes',
  'five-dice',
  'ten-dice',
  'ten-turns',
  'toxic-twos',
  'doghouse',
  'flash',
  'dix-mille',
  'zehntausend',
  'macke',
  'tysyacha',
];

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
