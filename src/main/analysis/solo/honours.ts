import type { ReadEntry } from '../../../shared/model/entries';
import { OPPONENT_IDS } from '../../../shared/model/match';
import { occasionOf } from '../../../shared/model/occasion';
import { OPPONENTS } from '../../../shared/model/opponents';
import type { Feats, Honour, Outing, Study } from '../../../shared/model/records';
import { KEEPERS } from '../../game/road/keepers';

/** A match with fewer decisions shows too little. */
const DECISIONS = 12;
/** In chance of winning. */
const HAIR = 0.002;
const BAD_LUCK = -0.15;

interface Career {
  outings: readonly Outing[];
  entries: readonly ReadEntry[];
}

/** The steps made towards an honour, in order. */
type Steps = (career: Career) => readonly { at: number; match?: string }[];

const matches =
  (fits: (outing: Outing) => boolean): Steps =>
  ({ outings }) =>
    outings.filter(fits);

const withFeat = (feat: Feats['done'][number]): Steps => matches(({ feats }) => feats.done.includes(feat));
const isWin = ({ won, seats }: Outing): boolean => won && seats > 1;

/** Only an exact review can say that a match was well played. */
const judged =
  (fits: (study: Study, outing: Outing) => boolean) =>
  (outing: Outing): boolean =>
    outing.study?.exact === true && outing.study.decisions >= DECISIONS && fits(outing.study, outing);

const isClean = judged(({ slips }, { seats }) => seats > 1 && slips.length === 0);

/** The first run that is long enough, or else the one that is under way. */
function runOf<Item>(items: readonly Item[], length: number, fits: (item: Item) => boolean): Item[] {
  let run: Item[] = [];
  for (const item of items) {
    if (run.length === length) break;
    run = fits(item) ? [...run, item] : [];
  }
  return run;
}

const inARow =
  (length: number, fits: (outing: Outing) => boolean): Steps =>
  ({ outings }) =>
    runOf(
      outings.filter(({ seats }) => seats > 1),
      length,
      fits,
    );

/** The first item of each kind. */
function firsts<Item>(items: readonly Item[], kindsOf: (item: Item) => readonly string[]): Item[] {
  const first = new Map<string, Item>();
  for (const item of items) for (const kind of kindsOf(item)) if (!first.has(kind)) first.set(kind, item);
  return [...first.values()];
}

const tablesBeaten: Steps = ({ entries }) =>
  firsts(entries, (entry) =>
    entry.type === 'wager' && entry.outcome?.won && !entry.outcome.helped ? [entry.table] : [],
  );

const dailyGames: Steps = ({ entries }) =>
  firsts(entries, (entry) =>
    entry.type === 'daily' && entry.outcome?.finished && !entry.outcome.helped ? [entry.day] : [],
  );

const rightInARow: Steps = ({ entries }) =>
  runOf(
    entries.filter((entry) => entry.type === 'answer'),
    10,
    ({ right }) => right,
  );

// prettier-ignore
const HONOURS: [id: string, name: string, text: string, needed: number, steps: Steps][] = [
  ['first-win', 'A seat at the table', 'Win a match.', 1, matches(isWin)],
  ['no-blunder', 'Steady hand', 'Play ten matches with no mistake or blunder.', 10,
    matches(judged(({ slips }, { seats }) => seats > 1 && slips.every(({ grade }) => grade === 'doubtful')))],
  ['clean', 'Clean sheet', 'Play a match with no graded error.', 1, matches(isClean)],
  ['three-clean', 'No accident', 'Play three matches in a row with no graded error.', 3, inARow(3, isClean)],
  ['perfect', "The Owl's equal", 'Give away less than 0.2% in a whole match.', 1,
    matches(judged(({ errors }, { seats }) => seats > 1 && errors < HAIR))],
  ['outplayed', 'The better player', `Give away less than ${OPPONENTS.steady.name} does.`, 1,
    matches(judged(({ errors, rivalErrors }, { opponents }) => opponents.includes('steady') && errors < (rivalErrors ?? 0)))],
  ['against-luck', 'Against the dice', 'Win though your own throws cost you 15% or more.', 1,
    matches(judged(({ luck }, outing) => isWin(outing) && luck <= BAD_LUCK))],
  ['good-loser', 'Nothing to regret', 'Lose a match with no graded error.', 1,
    matches((outing) => !outing.won && isClean(outing))],
  ['beat-perfect', 'Ruffled feathers', `Beat ${OPPONENTS.perfect.name}.`, 1,
    matches((outing) => isWin(outing) && outing.opponents.includes('perfect'))],
  ['beat-all', 'Round the room', 'Beat each of the five opponents.', OPPONENT_IDS.length,
    ({ outings }) => firsts(outings.filter(isWin), ({ opponents }) => opponents)],
  ['five-wins', 'On a roll', 'Win five matches in a row.', 5, inARow(5, isWin)],
  ['five-houses', 'Well travelled', 'Win under five different rules.', 5,
    ({ outings }) => firsts(outings.filter(isWin), ({ rules }) => [rules])],
  ['long-way-back', 'The long way back', 'Win from half the target behind.', 1, withFeat('long-way-back')],
  ['last-word', 'The last word', 'Come from behind to win in a last round.', 1, withFeat('last-word')],
  ['no-farkle', 'Dry shod', 'Win in five turns or more, without losing one.', 1, withFeat('no-farkle')],
  ['twice-hot', 'Burnt fingers', 'Bank a turn in which you threw hot dice twice.', 1, withFeat('twice-hot')],
  ['seven-days', 'A regular', 'Finish seven daily games.', 7, dailyGames],
  ['clean-day', "A good day's work", 'Make the best choice at every throw of a daily game.', 1,
    matches(judged(({ errors }, { match }) => occasionOf(match)?.kind === 'daily' && errors < HAIR))],
  ['ten-right', 'Quick study', 'Solve ten positions in a row in practice.', 10, rightInARow],
  ['caught-cheat', 'Sharp eyes', 'Catch a cheat on the tavern road.', 1, withFeat('caught-cheat')],
  ['road', 'The end of the road', 'Beat every keeper on the tavern road.', KEEPERS.length, tablesBeaten],
];

export function honoursOf(career: Career): Honour[] {
  return HONOURS.map(([id, name, text, needed, stepsIn]) => {
    const steps = stepsIn(career);
    const last = steps[needed - 1];
    return {
      id,
      name,
      text,
      earned: last ? { at: last.at, match: last.match ?? null } : null,
      progress: needed > 1 && !last ? { done: steps.length, of: needed } : null,
    };
  });
}
