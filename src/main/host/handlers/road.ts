import { z } from 'zod';
import type { ReadEntry } from '../../../shared/model/entries';
import { Refusal } from '../../../shared/model/result';
import type { Road } from '../../../shared/model/road';
import type { MatchView } from '../../../shared/model/view';
import type { MatchStep } from '../../../shared/protocol/channels/match';
import type { roadChannels } from '../../../shared/protocol/channels/solo';
import { roadNameSchema } from '../../formats/entrySchema';
import { keeperOf, KEEPERS, tipAt } from '../../game/road/keepers';
import { ledgerOf, ROAD_DEEDS } from '../../game/road/ledger';
import { bagOf, stockOf, type DieWorths } from '../../game/road/pedlar';
import { sitDown, tablesOf, type Seating } from '../../game/road/tables';
import { MATCH_DAMAGED } from '../../store/history/failures';
import { addEntry, entriesOf } from '../../store/history/solo/entries';
import { shippedProfile } from '../../store/shippedProfiles';
import type { Handlers } from '../handler';
import type { Services } from '../services';
import { startWithEntry } from '../solo/occasions';
import { matchStepSchema } from './match';
import { whoseSchema } from './records';

const RULES = 'tavern-badges';

export function roadHandlers(services: Services): Handlers<typeof roadChannels> {
  const { history, matches, chance, soloThread } = services;
  let known: DieWorths | undefined;
  const worths = async (): Promise<DieWorths> => (known ??= await soloThread.run('dieWorths', shippedProfile(RULES)));
  const entries = (player: string): ReadEntry[] =>
    history.use((connection) => entriesOf(connection, player, ROAD_DEEDS));

  /** A match has one reckoning, however often or on however many computers it is worked out. */
  function reckon(player: string, match: string, groschen: number): void {
    history.use((connection) => addEntry(connection, player, { type: 'reckoning', match, groschen }, `for-${match}`));
  }

  async function payTips(player: string): Promise<void> {
    const all = entries(player);
    const reckoned = new Set(all.flatMap((entry) => (entry.type === 'reckoning' ? entry.match : [])));
    for (const entry of all) {
      if (entry.type !== 'wager' || !entry.outcome?.finished || reckoned.has(entry.match)) continue;
      const keeper = KEEPERS.find(({ table }) => table.name === entry.table);
      try {
        const isEarned = await soloThread.run('earnsTip', history.load(entry.match));
        reckon(player, entry.match, keeper && isEarned ? tipAt(keeper.table) : 0);
      } catch (error) {
        // The tip waits until the match is repaired, or the history can be written.
        if (!(error instanceof Refusal && [MATCH_DAMAGED, 'no-such-match', 'read-only'].includes(error.code)))
          throw error;
      }
    }
  }

  async function roadOf(player: string): Promise<Road> {
    const prices = await worths();
    await payTips(player);
    const ledger = ledgerOf(entries(player));
    const { purse, inPlay, played } = ledger;
    return {
      player,
      purse,
      inPlay,
      played,
      tables: tablesOf(ledger),
      bag: bagOf(ledger, prices),
      pedlar: stockOf(ledger, prices),
    };
  }

  function sit(seating: Seating): MatchView {
    const { setup, wager } = sitDown(ledgerOf(entries(seating.player)), seating, shippedProfile(RULES), chance.random);
    return startWithEntry(services, { kind: 'road' }, setup, seating.player, (match) => ({ ...wager, match }));
  }

  async function trade(player: string, type: 'purchase' | 'sale', ware: string, price: number): Promise<void> {
    const prices = await worths();
    const ledger = ledgerOf(entries(player));
    if (ledger.inPlay) throw new Refusal('in-play', 'The pedlar waits until your match is over.');
    const wares = (type === 'sale' ? bagOf : stockOf)(ledger, prices);
    if (!wares.some((other) => other.id === ware && other.price === price)) {
      throw new Refusal('stale', type === 'sale' ? 'Your bag has no such thing.' : 'The pedlar has no such offer.');
    }
    if (type === 'purchase' && price > ledger.purse) {
      throw new Refusal('too-dear', `You need ${price - ledger.purse} more groschen.`);
    }
    history.use((connection) => addEntry(connection, player, { type, ware, groschen: price }));
  }

  function accuse({ id, step }: MatchStep): MatchView {
    const { seats } = matches.at({ id, step }).record.setup;
    const suspect = seats.findIndex(({ opponent, secret }) => opponent && secret);
    const player = seats[1 - suspect]?.name;
    const inPlay = player === undefined ? null : ledgerOf(entries(player)).inPlay;
    if (player === undefined || inPlay?.match !== id) throw new Refusal('no-suspect', 'There is nobody to accuse.');
    const isCheat = seats[suspect]?.dice !== undefined;
    // First, so that quitting at this moment does not escape the fine.
    if (!isCheat) reckon(player, id, -keeperOf(inPlay.table).table.wager);
    return matches.append(id, step, [{ type: 'resign', seat: isCheat ? suspect : 1 - suspect }]);
  }

  return {
    of: { input: whoseSchema, answer: ({ player }) => roadOf(player) },
    sit: {
      input: whoseSchema.extend({
        table: roadNameSchema,
        dice: z.array(roadNameSchema).max(6),
        badge: roadNameSchema.optional(),
      }),
      answer: sit,
    },
    trade: {
      input: whoseSchema.extend({ type: z.enum(['purchase', 'sale']), ware: roadNameSchema, price: z.int().min(0) }),
      answer: ({ player, type, ware, price }) => trade(player, type, ware, price),
    },
    accuse: { input: matchStepSchema, answer: accuse },
  };
}
