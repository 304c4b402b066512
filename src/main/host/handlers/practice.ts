import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { PracticeOverview, Puzzle } from '../../../shared/model/practice';
import type { Profile } from '../../../shared/model/profile';
import type { StudiedSlip, Study } from '../../../shared/model/records';
import type { practiceChannels } from '../../../shared/protocol/channels/solo';
import { solutionFor } from '../../analysis/judge/judgeFor';
import { tableFor, type HardPosition } from '../../analysis/solo/hardPositions';
import { nextRun, recallOf, type PracticeAnswer } from '../../analysis/solo/repetition';
import { habitsIn } from '../../analysis/solo/study';
import { puzzleKeySchema } from '../../formats/entrySchema';
import { playableProfileSchema } from '../../formats/profile';
import { frameOf } from '../../game/view/timeline';
import { addEntry, entriesOf } from '../../store/history/solo/entries';
import type { StudiedMatch } from '../../store/history/solo/studies';
import type { Handlers } from '../handler';
import type { Services } from '../services';
import { reviewToStudy } from '../solo/studies';
import { whoseSchema } from './records';

const RUN = 8;
const EXAMPLES = 4;

type OwnError = StudiedSlip & Pick<Study, 'unit'> & { match: string };

/** By their keys, the costliest first. Chances and points cannot be compared, so matches alone come last. */
function ownErrors(latest: readonly StudiedMatch[]): Map<string, OwnError> {
  const slips = latest.flatMap(({ match, study }) => study.slips.map((slip) => ({ ...slip, match, unit: study.unit })));
  slips.sort((a, b) => a.unit.localeCompare(b.unit) || b.loss - a.loss);
  return new Map(slips.map((slip) => [`own/${slip.match}/${slip.position}`, slip]));
}

export function practiceHandlers(services: Services): Handlers<typeof practiceChannels> {
  const { history, historyJobs, matches, solutions, soloThread } = services;
  const hardByRules = new LRUCache<string, HardPosition[]>({ max: 4 });
  const answersOf = (player: string): PracticeAnswer[] =>
    history.use((connection) => entriesOf(connection, player, ['answer']));

  async function hardUnder(profile: Profile, signal: AbortSignal): Promise<HardPosition[]> {
    const key = JSON.stringify(profile);
    const known = hardByRules.get(key);
    if (known) return known;
    const solution = await solutionFor(solutions, tableFor(profile), { signal });
    const found = await soloThread.run('hardPositions', { profile, solution }, { signal });
    hardByRules.set(key, found);
    return found;
  }

  async function ownPosition(id: string, position: number, signal: AbortSignal): Promise<Omit<HardPosition, 'key'>[]> {
    const { slips, exact, unit } = await reviewToStudy(services, id, signal);
    const { record, played } = matches.open(id);
    const view = frameOf(record, played, position);
    return slips.filter((slip) => slip.position === position).map((slip) => ({ view, slip, exact, unit }));
  }

  async function run(player: string, profile: Profile, signal: AbortSignal): Promise<Puzzle[]> {
    const own = ownErrors((await historyJobs.run('studies', player)).latest);
    const common = new Map((await hardUnder(profile, signal)).map((position) => [position.key, position]));
    const recall = recallOf(answersOf(player));
    const puzzles: Puzzle[] = [];
    for (const key of nextRun([...own.keys()], [...common.keys()], recall, RUN)) {
      const error = own.get(key);
      const [position] = error ? await ownPosition(error.match, error.position, signal) : [common.get(key)];
      if (position) puzzles.push({ ...position, key, own: Boolean(error), again: recall.get(key) === 'missed' });
    }
    return puzzles;
  }

  async function overview(player: string): Promise<PracticeOverview> {
    const { latest, unstudied } = await historyJobs.run('studies', player);
    const inChances = latest.flatMap(({ study }) => (study.unit === 'chance' ? study : []));
    const answers = answersOf(player);
    const recall = recallOf(answers);
    const own = ownErrors(latest);
    const habits = habitsIn(inChances);
    return {
      habits,
      examples: [...own.values()]
        .filter(({ unit, habit }) => unit === 'chance' && habit === habits[0]?.text)
        .slice(0, EXAMPLES),
      matches: inChances.length,
      exact: inChances.every(({ exact }) => exact),
      usualRules: latest[0]?.rules ?? null,
      ownToDo: [...own.keys()].filter((key) => recall.get(key) !== 'known').length,
      missed: [...recall].filter(([key, stands]) => stands === 'missed' && (own.has(key) || key.startsWith('common/')))
        .length,
      answered: answers.length,
      right: answers.filter(({ right }) => right).length,
      unstudied,
    };
  }

  return {
    overview: { input: whoseSchema, answer: ({ player }) => overview(player) },
    run: {
      input: whoseSchema.extend({ profile: playableProfileSchema }),
      answer: ({ player, profile }, { jobs }) => run(player, profile, jobs.replace('study')),
    },
    answer: {
      input: whoseSchema.extend({ puzzle: puzzleKeySchema, right: z.boolean() }),
      answer: ({ player, ...answer }) =>
        history.use((connection) => addEntry(connection, player, { type: 'answer', ...answer })),
    },
  };
}
