import { LRUCache } from 'lru-cache';
import { nameKey } from '../../../shared/text/names';

/** A sheet says the same few things again and again, and each layout asks about every cell. */
export function remembered<Value>(work: (text: string) => Value): (text: string) => Value {
  const cache = new LRUCache<string, { value: Value }>({ max: 4096 });
  return (text) => {
    let known = cache.get(text);
    if (!known) cache.set(text, (known = { value: work(text) }));
    return known.value;
  };
}

/** `nameKey`, for texts that come often. */
export const textKey = remembered(nameKey);
