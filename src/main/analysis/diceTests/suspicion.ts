import { chancesOf, isLoaded, PIPS } from '../../../shared/model/dice';
import type { Suspicion } from '../../../shared/model/diceBox';
import { catalogueDice } from '../../game/dice/catalogue';
import { placesOf } from '../../game/dice/hand';
import type { Moment } from '../../game/match/replay';
import { diceToThrow } from '../../game/turn/phase';

// The factor is a mean, with weights fixed beforehand, of likelihood ratios against fair dice. Under fair dice it is
// therefore a martingale that starts at 1, and by Ville's inequality it ever reaches 100 with a chance of at most 1%,
// however the match is played and however often it is looked at. The weights decide only how soon a cheat is caught.

/** For each known way of loading a die, the log of each face's chance over a fair one's. */
const LOADINGS = [...new Set(catalogueDice.filter(isLoaded).map((die) => chancesOf(die).join()))].map((chances) =>
  chances.split(',').map((chance) => Math.log(Number(chance) * PIPS.length)),
);
/** The share of belief that goes to a loading which no catalogue has. */
const UNHEARD_OF = 0.25;
const MOST_FACTOR = 1e12;

/** What the throws of one die, or of several that are taken to be alike, say of each loading. */
class Evidence {
  readonly faces = PIPS.map(() => 0);
  readonly byLoading = LOADINGS.map(() => 0);
  /** For a loading drawn evenly from all that there could be. */
  private byAny = 0;
  private seen = 0;

  add(side: number): void {
    this.byAny += Math.log((PIPS.length * ++this.faces[side]!) / (PIPS.length + this.seen++));
    LOADINGS.forEach((loading, index) => (this.byLoading[index]! += loading[side]!));
  }

  /** The log of the factor for its being loaded. */
  loaded(): number {
    return mix(this.byAny, logMean(this.byLoading), UNHEARD_OF);
  }
}

/** Weighs one seat's throws against fair dice. It reads only what the whole table has seen, and never the set. */
export function suspicionOf(moments: readonly Moment[], seat: number): Suspicion {
  const together = new Evidence();
  const dice = Array.from({ length: moments[0]?.before.profile.dice ?? 0 }, () => new Evidence());
  let [factor, peak, throws] = [1, 1, 0];
  for (const { event, before } of moments) {
    if (event.type !== 'throw' || before.turn.seat !== seat) continue;
    event.faces.forEach((face, index) => {
      const side = (face === 'D' ? before.profile.devilsHead.face : face) - 1;
      // A badge's extra die is not of the set.
      const die = dice[placesOf(diceToThrow(before.turn))[index]!];
      for (const evidence of die ? [together, die] : []) evidence.add(side);
    });
    factor = Math.min(MOST_FACTOR, Math.exp(logFactor(dice, together)));
    peak = Math.max(peak, factor);
    throws++;
  }
  return { seat, factor, peak, throws, faces: together.faces };
}

function logFactor(dice: readonly Evidence[], together: Evidence): number {
  const eachMayBe = (loaded: (die: Evidence) => number): number =>
    dice.reduce((sum, die) => sum + mix(loaded(die), 0, 0.5), 0);
  const allAlike = together.loaded();
  const eachItsOwn = eachMayBe((die) => die.loaded());
  const someAlike = logMean(LOADINGS.map((_, loading) => eachMayBe((die) => die.byLoading[loading]!)));
  return logMean([allAlike, eachItsOwn, someAlike]);
}

function logMean(logs: readonly number[]): number {
  const most = Math.max(...logs);
  return most + Math.log(logs.reduce((sum, log) => sum + Math.exp(log - most), 0) / logs.length);
}

/** Of two logs, at most one of which is of 0. */
function mix(first: number, second: number, shareOfFirst: number): number {
  const most = Math.max(first, second);
  return most + Math.log(shareOfFirst * Math.exp(first - most) + (1 - shareOfFirst) * Math.exp(second - most));
}
