import { folded, type Shape } from '../../../../shared/model/reading';
import type { ProfileEntry } from '../../../../shared/protocol/channels/profiles';
import { RULE_NAMES } from '../../../../shared/text/ruleGuide';
import { isInUse, RARER_SECTIONS } from '../form/sections';

/** Whether a search finds a profile: by its own words, or by what people call a rule that it uses. */
export function isFound({ name, rules }: ProfileEntry, search: string, shape: Shape | undefined): boolean {
  const words = [name];
  if (rules.ok) {
    const { profile, card } = rules.value;
    const used = RARER_SECTIONS.flatMap(({ fields }) => fields).filter(
      (field) => shape && isInUse(shape, profile, field),
    );
    words.push(profile.description, card.summary, ...card.rules.map(({ topic }) => topic));
    words.push(...used.flatMap((field) => RULE_NAMES[field] ?? []));
  }
  return search.split(/\s+/).every((word) => folded(words.join('|')).includes(folded(word)));
}
