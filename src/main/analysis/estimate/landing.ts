import { rowsFor } from './grid';
import type { Pace } from './pace';
import { lostShare, Play, type Style, type Wish } from './styles';

/** What a finish one turn later is worth, beside one now: to a patient player, and to one in a hurry. */
const PATIENCE = [0.93, 0.6];
const MOST_WORK = 2e6;

/**
 * By the rows still needed, the ways to play near a target that must be hit exactly. There more points can be worse:
 * some sums are far easier to throw than others. `afterLoss` is the share of its worth that a lost turn leaves a position.
 */
export function landingStyles({ plain, step }: Pace, counts: Wish['counts'], afterLoss: number): Style[][] {
  const nearest = Math.min(rowsFor(plain), Math.floor(Math.sqrt(MOST_WORK / plain.points.length)));
  const styles: Style[][] = [];
  for (const patience of PATIENCE) {
    const worths = [1];
    for (let need = 1; need <= nearest; need++) {
      const most = need * step;
      // What a lost turn is worth depends on the play itself, so the play is found again from a first guess.
      let worth = patience * Math.min(...worths.slice(-2));
      let style: Style | undefined;
      for (let guesses = need < 8 ? 3 : 1; guesses > 0; guesses--) {
        style = new Play(
          plain,
          { base: 0, step, top: need + 1 },
          {
            counts: (stop, stake) => stake === most || (stake < most && counts(stop, stake)),
            ofBank: (points) => worths[need - points / step] ?? worth,
            ofLoss: worth * afterLoss,
            ofWin: 1,
            most,
          },
        ).styleFrom(plain.start);
        const banked = style.ends[0]?.banks.reduce((sum, chance, row) => sum + chance * (worths[need - row] ?? 0), 0);
        worth = (patience * (banked ?? 0)) / (1 - patience * afterLoss * lostShare(style));
      }
      worths.push(worth);
      (styles[need] ??= []).push(style!);
    }
  }
  return styles;
}
