import type { ProfileEntry } from '../../../shared/protocol/channels/profiles';
import type { Option } from '../../ui/types';

/** For a Select: the user's own first, and then the shipped ones in their groups. */
export function profileOptions(entries: readonly ProfileEntry[]): Option<string>[] {
  return entries
    .toSorted((a, b) => Number(a.shipped) - Number(b.shipped))
    .map(({ id, name, shipped, group = 'Your rules' }) => {
      const twin = !shipped && entries.some((other) => other.id !== id && other.name === name);
      return { value: id, label: twin ? `${name} (${id})` : name, group };
    });
}
