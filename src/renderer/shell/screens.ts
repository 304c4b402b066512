// The first screen comes with the shell, which saves a trip to the main process.
import Home from '../screens/home/Home.svelte';
import { matchRoute, type Screen } from './routes';

/** Every screen. The first that fits a route is shown. */
// prettier-ignore
const screens: Screen[] = [
  { path: '', section: 'play', load: async () => ({ default: Home }) },
  { path: 'rules', section: 'rules', load: () => import('../screens/rules/library/Library.svelte') },
  { path: 'rules/:id', section: 'rules', stays: true, load: () => import('../screens/rules/Editor.svelte') },
  { path: 'find-rules', section: 'rules', load: () => import('../screens/rules/finder/FindRules.svelte') },
  { path: 'rule-sheet/:id', section: 'rules', load: () => import('../screens/rules/RuleSheetScreen.svelte') },
  { path: 'compare/:id?', section: 'rules', load: () => import('../screens/rules/Compare.svelte') },
  { path: 'new/:profileId?', section: 'play', load: () => import('../screens/newMatch/NewMatch.svelte') },
  { path: 'lesson', section: 'play', load: () => import('../screens/lesson/Lesson.svelte') },
  { path: 'road', section: 'play', load: () => import('../screens/road/Road.svelte') },
  { path: 'daily', section: 'play', load: () => import('../screens/daily/Daily.svelte') },
  { path: 'practice', section: 'play', load: () => import('../screens/practice/Practice.svelte') },
  { path: 'practice/:id', section: 'play', load: () => import('../screens/review/PracticeRun.svelte') },
  { path: 'records', section: 'play', load: () => import('../screens/records/Records.svelte') },
  { path: 'match/:id', section: 'play', load: () => import('../screens/table/Match.svelte') },
  { path: 'replay/:id', section: 'history', load: () => import('../screens/review/Replay.svelte') },
  { path: 'review/:id', section: 'history', load: () => import('../screens/review/Review.svelte') },
  { path: 'retry/:id', section: 'history', load: () => import('../screens/review/Retry.svelte') },
  { path: 'score/:id', section: 'play', load: () => import('../screens/scorer/Score.svelte') },
  { path: 'scoreboard/:id', section: 'bare', load: () => import('../screens/scorer/board/Scoreboard.svelte') },
  { path: 'score-sheet/:id', section: 'play', load: () => import('../screens/scorer/sheets/PrintSheet.svelte') },
  { path: 'import-sheet', section: 'history', load: () => import('../screens/scorer/sheets/ImportSheet.svelte') },
  { path: 'series/:id', section: 'history', load: () => import('../screens/series/Series.svelte') },
  { path: 'history', section: 'history', load: () => import('../screens/history/History.svelte') },
  { path: 'history/players', section: 'history', load: () => import('../screens/history/Players.svelte') },
  { path: 'history/data', section: 'history', load: () => import('../screens/history/Data.svelte') },
  { path: 'stats', section: 'stats', load: () => import('../screens/stats/Stats.svelte') },
  { path: 'dice/:tab?', section: 'dice', stays: true, load: () => import('../screens/dice/DiceScreen.svelte') },
  { path: 'advisor', section: 'dice', load: () => import('../screens/advisor/Advisor.svelte') },
  { path: 'advisor/compact', section: 'bare', load: () => import('../screens/advisor/CompactAdvisor.svelte') },
  { path: 'help/:page?', section: 'help', load: () => import('../screens/help/Help.svelte') },
  { path: 'settings', section: 'settings', load: () => import('../screens/settings/Settings.svelte') },
];

const notFound: Screen = { path: '', section: 'play', load: () => import('./NotFound.svelte') };

export function screenFor(route: string): Screen {
  return screens.find(({ path }) => matchRoute(path, route)) ?? notFound;
}
