import { z } from 'zod';
import type { diceChannels } from '../../../shared/protocol/channels/dice';
import { diceOwned } from '../../../shared/model/diceBox';
import { orRefuse } from '../../../shared/model/result';
import { Raters } from '../../analysis/bestSix/raters';
import { chancesOfSet } from '../../analysis/bestSix/setChances';
import { rankBadges } from '../../analysis/bestSix/whichBadge';
import { badgeSchema } from '../../formats/badge';
import { catalogue, catalogueDice } from '../../game/dice/catalogue';
import { checkDiceAllowed, checkDiceSet, diceListSchema, diceSetSchema } from '../../formats/diceSet';
import { playableProfileSchema } from '../../formats/profile';
import { rewind } from '../../game/match/replay';
import { changedByDisguise } from '../../game/dice/secrets';
import { boxDieSchema, boxIdSchema, countSchema, DiceBoxFile, savedSetSchema } from '../../store/diceBox';
import { exportDice, importDropped, importOwned, importSets } from '../dice/files';
import { revealOf, suspicionsIn } from '../dice/reveal';
import { Searches } from '../dice/searches';
import type { Handlers } from '../handler';
import type { Services } from '../services';
import { matchStepSchema, whichMatchSchema } from './match';
import { notifier } from '../notices';

const which = z.strictObject({ id: boxIdSchema });
const setUnderRules = z.strictObject({ profile: playableProfileSchema, dice: diceSetSchema });
const badgeQuestion = z.strictObject({
  ticket: z.string().max(100),
  profile: playableProfileSchema,
  badges: z.array(badgeSchema).max(1000),
  dice: z.union([z.strictObject({ set: diceSetSchema.nullable() }), z.strictObject({ owned: diceListSchema })]),
  rivalBadges: z.array(badgeSchema.nullable()).min(1).max(100),
  rivalDice: diceSetSchema.nullable(),
});

export function diceHandlers(services: Services): Handlers<typeof diceChannels> {
  const { folder, matches, notify } = services;
  const box = new DiceBoxFile(folder, (changed) => notify('dice', 'onBoxChanged', changed));
  const raters = new Raters(1);
  const searches = new Searches(services);

  return {
    catalogue: { input: z.void(), answer: () => catalogue },
    box: { input: z.void(), answer: () => box.read() },
    startAfresh: { input: z.void(), answer: () => box.startAfresh() },
    own: { input: which.extend({ count: countSchema }), answer: ({ id, count }) => box.own(id, count) },
    saveDie: { input: boxDieSchema.partial({ id: true }), answer: (die) => box.saveDie(die) },
    removeDie: { input: which, answer: ({ id }) => box.removeDie(id) },
    saveSet: { input: savedSetSchema.partial({ id: true }), answer: (set) => box.saveSet(set) },
    removeSet: { input: which, answer: ({ id }) => box.removeSet(id) },
    importSets: { input: z.void(), answer: (_, caller) => importSets(caller, box) },
    importOwned: { input: z.void(), answer: (_, caller) => importOwned(caller, box) },
    importDropped: {
      input: z.strictObject({ fileName: z.string().max(1000), bytes: z.instanceof(Uint8Array) }),
      answer: ({ fileName, bytes }) => importDropped(fileName, bytes, box),
    },
    exportDice: {
      input: z.strictObject({ name: z.string().max(1000), dice: diceListSchema }),
      answer: ({ name, dice }, caller) => exportDice(caller, name, dice),
    },

    check: {
      input: setUnderRules,
      async answer({ profile, dice }) {
        const [rating] = await raters.rate(profile, [orRefuse(checkDiceSet(dice, profile))]);
        return { ...rating!, changedBySecrecy: changedByDisguise(profile, dice) };
      },
    },

    startSearch: {
      input: z.strictObject({ profile: playableProfileSchema, everySet: z.boolean(), badge: badgeSchema.optional() }),
      answer({ profile, everySet, badge }) {
        orRefuse(checkDiceAllowed(profile));
        searches.start(profile, diceOwned(box.read(), catalogueDice), everySet, badge);
      },
    },
    cancelSearch: { input: z.void(), answer: () => searches.cancel() },
    latestSearch: { input: z.void(), answer: () => searches.latest },
    duel: {
      input: setUnderRules.extend({ rival: diceSetSchema.nullable(), badge: badgeSchema.optional() }),
      answer: (pairing, caller) =>
        chancesOfSet(pairing, services, {
          signal: caller.jobs.replace('duel'),
          onProgress: (share) => notifier([caller])('dice', 'onDuelProgress', share),
        }),
    },
    cancelDuel: { input: z.void(), answer: (_, { jobs }) => jobs.cancel('duel') },

    rankBadges: {
      input: badgeQuestion,
      answer: ({ ticket, ...question }, caller) =>
        rankBadges(question, services, {
          signal: caller.jobs.replace('badges'),
          onProgress: (ranking) => notifier([caller])('dice', 'onBadgeRanking', { ticket, ranking }),
        }),
    },
    cancelBadgeRanking: { input: z.void(), answer: (_, { jobs }) => jobs.cancel('badges') },

    suspicions: {
      input: matchStepSchema,
      answer: ({ id, step }) => suspicionsIn(rewind(matches.recent(id).played, step)),
    },
    reveal: { input: whichMatchSchema, answer: ({ id }) => revealOf(matches.open(id).played, raters) },
  };
}
