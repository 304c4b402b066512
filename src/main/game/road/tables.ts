import { ORDINARY_DIE, type Die } from '../../../shared/model/dice';
import type { Deed } from '../../../shared/model/entries';
import type { MatchSetup, SeatSetup } from '../../../shared/model/match';
import type { Profile } from '../../../shared/model/profile';
import { Refusal } from '../../../shared/model/result';
import type { TableOnRoad } from '../../../shared/model/road';
import { nameKey } from '../../../shared/text/names';
import type { RandomSource } from '../dice/throwing';
import { itemsOf, takeOut } from './items';
import { keeperOf, KEEPERS, tipAt, type Keeper } from './keepers';
import type { Ledger } from './ledger';

const SET = 6;

export interface Seating {
  player: string;
  table: string;
  dice: readonly string[];
  badge?: string;
}

const diceOf = (ids: readonly (string | undefined)[]): Die[] =>
  itemsOf(ids).flatMap((item) => ('die' in item ? item.die : []));

const badgesOf = (ids: readonly (string | undefined)[]): NonNullable<SeatSetup['badge']>[] =>
  itemsOf(ids).flatMap((item) => ('badge' in item ? item.badge : []));

/** In one order, so that the same dice are always the same game to the solver. */
function setOf(names: readonly string[]): Die[] {
  return [...diceOf(names.toSorted()), ...Array<Die>(SET - names.length).fill(ORDINARY_DIE)];
}

/** The first table takes anyone, so an empty purse is never the end. */
function isOnCredit({ purse }: Ledger, keeper: Keeper): boolean {
  return keeper === KEEPERS[0] && purse < keeper.table.wager;
}

function barOn(ledger: Ledger, keeper: Keeper): string | null {
  const { wager, tier } = keeper.table;
  const index = KEEPERS.indexOf(keeper);
  if (index > ledger.beaten) return `Beat ${KEEPERS[index - 1]?.name} first.`;
  if (ledger.inPlay) return `Finish your match with ${keeperOf(ledger.inPlay.table).name} first.`;
  if (ledger.purse < wager && !isOnCredit(ledger, keeper)) {
    return `You need ${wager - ledger.purse} more groschen. Win them at an earlier table, or sell something.`;
  }
  if (tier && !badgesOf(ledger.bag).some((badge) => badge.tier === tier)) {
    return `You need a ${tier} badge to stake. The pedlar sells them.`;
  }
  return null;
}

export function tablesOf(ledger: Ledger): TableOnRoad[] {
  return KEEPERS.map((keeper, index) => {
    const { table, name, style, about, says, cheats, dice, badge, prize } = keeper;
    const played = ledger.played.filter((result) => result.table === table.name);
    const wins = played.filter(({ won }) => won).length;
    return {
      ...{ ...table, keeper: name, style, about, says, wins },
      dice: cheats ? null : setOf(dice),
      badge: badgesOf([badge])[0] ?? null,
      prize: diceOf([prize])[0] ?? null,
      tip: tipAt(table),
      losses: played.length - wins,
      open: index <= ledger.beaten,
      barred: barOn(ledger, keeper),
      onCredit: isOnCredit(ledger, keeper),
    };
  });
}

function seatOf(name: string, dice: readonly string[], badgeId?: string): SeatSetup {
  const [badge] = badgesOf([badgeId]);
  return { name, ...(dice.length > 0 && { dice: setOf(dice) }), ...(badge && { badge }) };
}

/** The match and the wager of a player who sits down, or a `Refusal`. `rules` allow loaded dice and badges. */
export function sitDown(
  ledger: Ledger,
  { player, table, dice, badge }: Seating,
  rules: Profile,
  random: RandomSource,
): { setup: MatchSetup; wager: Omit<Deed & { type: 'wager' }, 'match'> } {
  const keeper = keeperOf(table);
  const { tier, target, wager } = keeper.table;
  const barred = barOn(ledger, keeper);
  if (barred) throw new Refusal('table-barred', barred);
  if (nameKey(player) === nameKey(keeper.name)) throw new Refusal('same-name', `The keeper is called ${player} too.`);
  const bag = [...ledger.bag];
  const lacking = [...dice, ...(badge ? [badge] : [])].find((id) => !takeOut(bag, id));
  if (lacking) throw new Refusal('not-owned', `Your bag has no ${lacking} to spare.`);
  if (dice.length > SET || diceOf(dice).length < dice.length) throw new Refusal('dice-count', 'Bring up to six dice.');
  if ((badge ? badgesOf([badge])[0]?.tier : null) !== tier) {
    throw new Refusal('wrong-badge', tier ? `Wear a ${tier} badge at this table.` : 'No badge is worn at this table.');
  }
  const isHonestToday = keeper.cheats && random(2) === 0;
  const seats: SeatSetup[] = [
    seatOf(player, dice, badge),
    {
      ...seatOf(keeper.name, isHonestToday ? [] : keeper.dice, keeper.badge),
      opponent: keeper.style,
      ...(keeper.cheats && { secret: true }),
    },
  ];
  const profile = { ...rules, name: 'Tavern road', description: '', end: { ...rules.end, target } };
  return {
    setup: { kind: 'virtual', profile, seats: random(2) === 0 ? seats : seats.toReversed() },
    wager: { type: 'wager', table, groschen: isOnCredit(ledger, keeper) ? 0 : wager, ...(badge && { badge }) },
  };
}
