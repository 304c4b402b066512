import type { Component } from 'svelte';
// The first screen comes with the shell, which saves a trip to the main process.
import Home from '../home/Home.svelte';

export type Section = 'play' | 'rules' | 'dice' | 'history' | 'stats' | 'settings' | 'help';

export interface Screen {
  /** Such as `match/:id` or `new/:profileId?`. The params and the query arrive as the component's props. */
  path: string;
  /** Where it lies in the navigation. A `bare` screen has the window to itself. */
  section: Section | 'bare';
  /** Stays mounted when only its params change. Other screens start afresh. */
  stays?: boolean;
  load: () => Promise<{ default: Component<never> }>;
}

/** Every screen. The first that fits a route is shown. */
// prettier-ignore
export const screens: Screen[] = [
  { path: '', section: 'play', load: async () => ({ default: Home }) },
  { path: 'rules', section: 'rules', load: () => import('../rules/library/Library.svelte') },
  { path: 'rules/:id', section: 'rules', stays: true, load: () => import('../rules/Editor.svelte') },
  { path: 'rule-sheet/:id', section: 'rules', load: () => import('../rules/SheetScreen.svelte') },
  { path: 'compare/:id?', section: 'rules', load: () => import('../rules/Compare.svelte') },
  { path: 'new/:profileId?', section: 'play', load: () => import('../newMatch/NewMatch.svelte') },
  { path: 'lesson', section: 'play', load: () => import('../lesson/Lesson.svelte') },
  { path: 'match/:id', section: 'play', load: () => import('../table/Match.svelte') },
  { path: 'replay/:id', section: 'history', load: () => import('../review/Replay.svelte') },
  { path: 'review/:id', section: 'history', load: () => import('../review/Review.svelte') },
  { path: 'retry/:id', section: 'history', load: () => import('../review/Retry.svelte') },
  { path: 'score/:id', section: 'play', load: () => import('../scorer/Score.svelte') },
  { path: 'scoreboard/:id', section: 'bare', load: () => import('../scorer/board/Scoreboard.svelte') },
  { path: 'score-sheet/:id', section: 'play', load: () => import('../scorer/sheets/PrintSheet.svelte') },
  { path: 'import-sheet', section: 'history', load: () => import('../scorer/sheets/ImportSheet.svelte') },
  { path: 'history', section: 'history', load: () => import('../history/History.svelte') },
  { path: 'history/players', section: 'history', load: () => import('../history/Players.svelte') },
  { path: 'history/data', section: 'history', load: () => import('../history/Data.svelte') },
  { path: 'stats', section: 'stats', load: () => import('../stats/Stats.svelte') },
  { path: 'dice/:tab?', section: 'dice', stays: true, load: () => import('../dice/DiceScreen.svelte') },
  { path: 'advisor', section: 'dice', load: () => import('../dice/advisor/Advisor.svelte') },
  { path: 'advisor/compact', section: 'bare', load: () => import('../dice/advisor/CompactAdvisor.svelte') },
  { path: 'help/:page?', section: 'help', load: () => import('../help/Help.svelte') },
  { path: 'settings', section: 'settings', load: () => import('../settings/Settings.svelte') },
];

export const notFound: Screen = { path: '', section: 'play', load: () => import('./NotFound.svelte') };
