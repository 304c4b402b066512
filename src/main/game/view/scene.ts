import type { Face, Pip } from '../../../shared/model/dice';
import type { Profile } from '../../../shared/model/profile';
import type { Combination, KeptView, TableDie, TurnScene } from '../../../shared/model/view';
import { selectionsOf } from '../match/choices';
import { handOf, placesOf, type Hand } from '../dice/hand';
import type { Moment } from '../match/replay';
import { patternsOf } from '../scoring/combinations';
import type { Keep } from '../scoring/scoring';
import { seatToPlay, type MatchState } from '../match/state';
import { offerOf } from '../turn/rules';
import { tallyOf } from '../scoring/tally';
import { keepOf } from '../match/play';

/** How the dice lie after the moments of one turn, which begins in `start`. */
export function sceneOf(start: MatchState, moments: readonly Moment[]): TurnScene {
  const dice = Array.from({ length: start.profile.dice }, (_, die): TableDie => ({ die, place: 'hand', face: null }));
  const scene: TurnScene = { seat: start.turn.seat, dice, kept: [], throws: 0, hotDice: 0, bonus: false };

  function move(hand: Hand, place: TableDie['place'], faces: readonly Face[] = []): void {
    placesOf(hand).forEach((die, index) => (dice[die] = { die, place, face: faces[index] ?? dice[die]?.face ?? null }));
  }

  function setAside(from: Hand, kept: Hand, keep: Keep | undefined): void {
    move(kept, 'tray');
    if (keep) scene.kept.push(keptView(start.profile, kept, keep));
    if (kept === from) scene.hotDice++;
  }

  for (const { event, before, after } of moments) {
    const { hand } = before.turn;
    if (event.type === 'throw') {
      scene.throws++;
      move(hand, 'table', event.faces);
      const { keeps, automatic } = offerOf(seatToPlay(before), before.turn, tallyOf(event.faces));
      const [best] = automatic ? selectionsOf(hand, event.faces, keeps) : [];
      if (best) setAside(0, best.kept, best.keep);
    } else if (event.type === 'keep') {
      setAside(hand, handOf(event.dice), keepOf(before.turn, handOf(event.dice)));
      if (event.then === 'roll') move(after.turn.hand, 'hand');
      if (after.turn.memory.bonus) scene.bonus = true;
    }
  }
  return scene;
}

export function keptView(profile: Profile, kept: Hand, { points, combinations }: Keep): KeptView {
  return {
    dice: placesOf(kept),
    points,
    combinations,
    headsAs: combinations.flatMap((each) => headsIn(profile, each)),
  };
}

/** The faces that a combination lacks, and so that its Heads stand for. */
function headsIn(profile: Profile, { name, faces }: Combination): Pip[] {
  if (!faces.includes('D')) return [];
  const real = faces.filter((face) => face !== 'D');
  for (const pattern of patternsOf(profile)) {
    if (pattern.name !== name || pattern.pips.length !== faces.length) continue;
    const lacking = real.reduce((pips, pip) => pips.filter((_, at) => at !== pips.indexOf(pip)), [...pattern.pips]);
    if (lacking.length === faces.length - real.length) return lacking;
  }
  return [];
}
