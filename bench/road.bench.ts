import { estimateJudge } from '../src/main/analysis/estimate/estimateJudge';
import type { Judge } from '../src/main/analysis/judge/judge';
import { opponentCalled } from '../src/main/analysis/opponents';
import type { Opponent } from '../src/main/analysis/opponents/opponent';
import { seededRandom } from '../src/main/analysis/opponents/seeded';
import { playOut } from '../src/main/analysis/opponents/simulate';
import { dieWorths, earnsTip } from '../src/main/analysis/solo/road';
import { stateKnownTo } from '../src/main/game/dice/secrets';
import { randomThrower } from '../src/main/game/dice/throwing';
import { startMatch, winShares } from '../src/main/game/match/state';
import { KEEPERS, tipAt } from '../src/main/game/road/keepers';
import { ledgerOf, type Ledger } from '../src/main/game/road/ledger';
import { bagOf, stockOf } from '../src/main/game/road/pedlar';
import { sitDown } from '../src/main/game/road/tables';
import { shippedProfile } from '../src/main/store/shippedProfiles';
import type { Deed, Outcome, ReadEntry } from '../src/shared/model/entries';
import type { MatchEvent, OpponentId } from '../src/shared/model/match';
import type { Profile } from '../src/shared/model/profile';
import { orRefuse } from '../src/shared/model/result';
import type { Ware } from '../src/shared/model/road';
import { median, report } from './report';

const ROADS = Number(process.env.ROADS ?? 40);
const rules = shippedProfile('tavern-badges');
const worths = dieWorths(rules);
const judges = new Map<number, Judge>();
const tally = KEEPERS.map(() => ({ matches: 0, wins: 0, tips: 0 }));

function judgeOf(profile: Profile): Judge {
  if (!judges.has(profile.end.target)) judges.set(profile.end.target, estimateJudge(profile));
  return judges.get(profile.end.target)!;
}

const bestDice = (ledger: Ledger): Ware[] =>
  bagOf(ledger, worths)
    .filter((ware) => 'die' in ware)
    .slice(0, 6);
const ofTier = (wares: Ware[], tier: string | null): Ware[] =>
  wares.filter((ware) => 'badge' in ware && ware.badge.tier === tier);

/** One player's whole road. Returns the number of matches. */
function travel(style: OpponentId, seed: number): number {
  const random = seededRandom(seed);
  const entries: ReadEntry[] = [];
  let ledger = ledgerOf(entries);

  function note(deed: Deed, outcome: Outcome | null = null): void {
    entries.push({ ...deed, id: '', player: 'Ann', at: 0, outcome });
    ledger = ledgerOf(entries);
  }

  /** A badge of the table's tier that is owned or on sale, and all that sitting down would cost. */
  function needs(index: number): { badge?: Ware; owned: boolean; cost: number } {
    const { tier, wager } = KEEPERS[index]!.table;
    const [owned] = ofTier(bagOf(ledger, worths), tier);
    const badge = owned ?? ofTier(stockOf(ledger, worths), tier)[0];
    return { badge, owned: Boolean(owned), cost: wager + (owned ? 0 : (badge?.price ?? 0)) };
  }

  /** Sells what will not be used again, and buys a better die while the next table can still be afforded. */
  function shop(): void {
    const spare = bagOf(ledger, worths).filter((ware, index, bag) => {
      if ('die' in ware) return index >= 6;
      const stillWanted = KEEPERS.slice(Math.max(0, ledger.beaten - 3)).some(
        ({ table }) => table.tier === ware.badge.tier,
      );
      return !stillWanted || ofTier(bag, ware.badge.tier).indexOf(ware) >= 2;
    });
    for (const { id, price } of spare) note({ type: 'sale', ware: id, groschen: price });
    const weakest = bestDice(ledger)[5]?.worth ?? 0;
    const toSpend = ledger.purse - needs(ledger.beaten).cost;
    const die = stockOf(ledger, worths).find(({ worth, price }) => (worth ?? 0) > 1.25 * weakest && price <= toSpend);
    if (die) note({ type: 'purchase', ware: die.id, groschen: die.price });
  }

  let matches = 0;
  for (; ledger.beaten < KEEPERS.length; matches++) {
    shop();
    let index = ledger.beaten;
    while (index > 0 && needs(index).cost > ledger.purse) index--;
    const { badge, owned } = needs(index);
    if (badge && !owned) note({ type: 'purchase', ware: badge.id, groschen: badge.price });
    const { table } = KEEPERS[index]!;
    const seating = { player: 'Ann', table: table.name, dice: bestDice(ledger).map(({ id }) => id), badge: badge?.id };
    const { setup, wager } = sitDown(ledger, seating, rules, random);
    const judge = judgeOf(setup.profile);
    const players = setup.seats.map(({ opponent }, seat): Opponent => {
      const play = opponentCalled(opponent ?? style, judge);
      return (state) => play(stateKnownTo(state, seat));
    });
    const log: MatchEvent[] = [];
    const end = playOut(orRefuse(startMatch(setup)), players, randomThrower(random), log);
    const won = winShares(end)[setup.seats.findIndex(({ opponent }) => !opponent)] === 1;
    const groschen = earnsTip({ setup, log }, judge) ? tipAt(table) : 0;
    note({ ...wager, match: String(matches) }, { finished: true, won, score: 0, helped: false });
    note({ type: 'reckoning', match: String(matches), groschen });
    const counts = tally[index]!;
    counts.matches++;
    counts.wins += Number(won);
    counts.tips += Number(groschen > 0);
  }
  return matches;
}

function travelAll(style: OpponentId): number {
  const lengths = Array.from({ length: ROADS }, (_, road) => travel(style, road + 1)).sort((a, b) => a - b);
  const mean = lengths.reduce((sum, length) => sum + length) / ROADS;
  const margin = 1.96 * Math.sqrt(lengths.reduce((sum, length) => sum + (length - mean) ** 2, 0) / (ROADS - 1) / ROADS);
  const [low, high] = [0.25, 0.75].map((share) => lengths[Math.floor(share * ROADS)]);
  console.log(
    `  ${style}, ${ROADS} roads: mean ${mean.toFixed(1)} ± ${margin.toFixed(1)} matches, quartiles ${low}, ${median(lengths)}, ${high}`,
  );
  for (const [index, { matches, wins, tips }] of tally.entries()) {
    const [won, tipped] = [wins, tips].map((count) => `${Math.round((100 * count) / matches)}%`);
    console.log(
      `    ${KEEPERS[index]!.table.name.padEnd(10)} ${(matches / ROADS).toFixed(1)} matches, ${won} won, ${tipped} tipped`,
    );
    tally[index] = { matches: 0, wins: 0, tips: 0 };
  }
  return mean;
}

console.log(`  Points that a die adds to a turn: ${JSON.stringify(worths)}`);
const steady = travelAll('steady');
const perfect = travelAll('perfect');
report({ name: 'steady, to the end of the road', value: steady, unit: 'matches', goal: { atLeast: 40 } });
report({ name: 'steady, to the end of the road', value: steady, unit: 'matches', goal: { atMost: 80 } });
report({
  name: 'perfect, by the estimate',
  value: perfect,
  unit: 'matches',
  baseline: { name: 'steady', value: steady },
  goal: { atMost: 0.85 },
});
