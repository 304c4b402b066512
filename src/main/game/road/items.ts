import type { Item } from '../../../shared/model/road';
import { catalogueBadges } from '../dice/badgeCatalogue';
import { catalogueDice, catalogueDie } from '../dice/catalogue';

/** A badge by its id in the catalogue, or a die by its name. An entry from elsewhere may name neither. */
export function itemsOf(ids: readonly (string | undefined)[]): Item[] {
  return ids.flatMap((id): Item[] => {
    if (id === undefined) return [];
    const badge = catalogueBadges.find((other) => other.id === id);
    if (badge) return [{ id, badge }];
    return catalogueDice.some((die) => die.id === `kcd2/${id}`) ? [{ id, die: catalogueDie(id) }] : [];
  });
}

/** Takes one out of a bag, and says whether it was there. */
export function takeOut(bag: string[], id: string): boolean {
  const index = bag.indexOf(id);
  if (index >= 0) bag.splice(index, 1);
  return index >= 0;
}
