import { seededRandom } from '../../src/main/analysis/opponents/seeded';
import { dieWorths } from '../../src/main/analysis/solo/road';
import { KEEPERS, tipAt } from '../../src/main/game/road/keepers';
import { ledgerOf, type Ledger } from '../../src/main/game/road/ledger';
import { bagOf, stockOf } from '../../src/main/game/road/pedlar';
import { sitDown } from '../../src/main/game/road/tables';
import { shippedProfile } from '../../src/main/store/shippedProfiles';
import type { Deed, SeatOutcome, ReadEntry } from '../../src/shared/model/entries';
import type { OpponentId } from '../../src/shared/model/match';
import type { Ware } from '../../src/shared/model/road';
import { playSitting, type Sitting } from './sitting';

const SET = 6;
/** A die is bought if it is this much better than the one that it would replace. */
const BETTER = 1.25;

const rules = shippedProfile('tavern-badges');
const worths = dieWorths(rules);

const diceIn = (ledger: Ledger): Ware[] => bagOf(ledger, worths).filter((ware) => 'die' in ware);

/** The head start of the table's tier, as the badge that takes no skill, and all that sitting down would cost. */
function needs(ledger: Ledger, index: number): { badge?: Ware; owned: boolean; cost: number } {
  const { tier, wager } = KEEPERS[index]!.table;
  const badge = stockOf(ledger, worths).find(({ id }) => id === `${tier}-headstart`);
  const owned = !badge || ledger.bag.includes(badge.id);
  return { badge, owned, cost: wager + (owned ? 0 : badge.price) };
}

/** The dice beyond the best six, and the badges that will not be worn. */
function spares(ledger: Ledger): Ware[] {
  const worn = KEEPERS.slice(Math.max(0, ledger.beaten - 3)).map(({ table }) => `${table.tier}-headstart`);
  return bagOf(ledger, worths).filter((ware, index) => ('die' in ware ? index >= SET : !worn.includes(ware.id)));
}

/** The best die that leaves enough for the next table. */
function bargain(ledger: Ledger): Ware | undefined {
  const weakest = diceIn(ledger)[SET - 1]?.worth ?? 0;
  const toSpend = ledger.purse - needs(ledger, ledger.beaten).cost;
  return stockOf(ledger, worths).find(({ worth, price }) => (worth ?? 0) > BETTER * weakest && price <= toSpend);
}

export type Visit = Sitting & { index: number };

/** One player's road, always at the furthest table that they can afford. It pauses before each match, and names the seats. */
function* travel(style: OpponentId, seed: number, sittings: Visit[]): Generator<string, undefined> {
  const random = seededRandom(seed);
  const entries: ReadEntry[] = [];
  let ledger = ledgerOf(entries);

  function note(deed: Deed, outcome: SeatOutcome | null = null): void {
    entries.push({ ...deed, id: '', player: 'Ann', at: 0, outcome });
    ledger = ledgerOf(entries);
  }
  const trade = (type: 'purchase' | 'sale', { id, price }: Ware): void => note({ type, ware: id, groschen: price });

  while (ledger.beaten < KEEPERS.length) {
    for (const ware of spares(ledger)) trade('sale', ware);
    const die = bargain(ledger);
    if (die) trade('purchase', die);
    let index = ledger.beaten;
    while (index > 0 && needs(ledger, index).cost > ledger.purse) index--;
    const { badge, owned } = needs(ledger, index);
    if (badge && !owned) trade('purchase', badge);

    const { table } = KEEPERS[index]!;
    const dice = diceIn(ledger).map(({ id }) => id);
    const seating = { player: 'Ann', table: table.name, dice: dice.slice(0, SET), badge: badge?.id };
    const { setup, wager } = sitDown(ledger, seating, rules, random);
    yield `${String(ledger.beaten).padStart(2)} ${seating.dice.join()} ${seating.badge} ${index}`;
    const sitting = playSitting(setup, style, random);
    const match = String(sittings.push({ ...sitting, index }));
    note({ ...wager, match }, { finished: true, won: sitting.won, score: 0, helped: false });
    note({ type: 'reckoning', match, groschen: sitting.fined ? -table.wager : sitting.tipped ? tipAt(table) : 0 });
  }
}

/** Each has its own seed. They keep abreast, and like sets go together, only because studying a set takes long. */
export function travelTogether(style: OpponentId, count: number): Visit[][] {
  const roads = Array.from({ length: count }, (): Visit[] => []);
  let waiting = roads.map((visits, seed) => ({
    traveller: travel(style, seed + 1, visits),
    at: '' as string | undefined,
  }));
  while (waiting.length > 0) {
    const first = waiting.reduce((best, other) => (other.at! < best.at! ? other : best));
    first.at = first.traveller.next().value;
    waiting = waiting.filter(({ at }) => at !== undefined);
  }
  return roads;
}
