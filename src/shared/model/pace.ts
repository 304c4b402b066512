import type { Settings } from './settings';
import type { MatchView } from './view';

export interface TablePace {
  speed: Settings['speed'];
  /** Dice land at once. */
  reducedMotion: boolean;
}

const TUMBLE_MS = 720;
const PAUSE_MS: Record<TablePace['speed'], number> = { slow: 1500, normal: 800, fast: 320, instant: 0 };
const COMPUTERS_TUMBLE: Record<TablePace['speed'], number> = { slow: 1, normal: 1, fast: 0.6, instant: 0 };

/** How long the throw on show takes to land. */
export function tumbleAt({ speed, reducedMotion }: TablePace, { lastTurn, turn, seats }: MatchView): number {
  const scene = lastTurn ?? turn;
  if (!scene?.throws || reducedMotion) return 0;
  return TUMBLE_MS * (seats[scene.seat]?.opponent ? COMPUTERS_TUMBLE[speed] : 1);
}

/** How long this view stays on the table before the computer's next move. */
export function pauseAt(pace: TablePace, view: MatchView): number {
  const scene = view.lastTurn ?? view.turn;
  const justThrown = scene !== null && scene.throws > 0 && scene.keptBefore === scene.kept.length;
  return (
    (justThrown ? tumbleAt(pace, view) : 0) +
    PAUSE_MS[pace.speed] * (view.lastTurn || scene?.changed || scene?.call ? 1.6 : 1)
  );
}
