import type { Badge } from '../../../shared/model/badge';
import { faceLabel, type Face, type Pip } from '../../../shared/model/dice';
import type { Profile } from '../../../shared/model/profile';
import type { Combination, KeptView, TableDie, TurnScene } from '../../../shared/model/view';
import { handOf, placesOf, type Hand } from '../dice/hand';
import { changesNow, selectionsOf } from '../match/choices';
import { keepOf } from '../match/play';
import type { Moment } from '../match/replay';
import { seatToPlay } from '../match/standing';
import { memberToPlay, type MatchState } from '../match/state';
import { specialSentence } from '../rules/sentences';
import { patternsOf } from '../scoring/combinations';
import type { Keep } from '../scoring/scoring';
import { countOf, tallyOf } from '../scoring/tally';
import { keepWithBadge } from '../turn/changes';
import { diceToThrow, facesOnTable, type Phase } from '../turn/phase';
import { offerOf } from '../turn/rules';

/** How the dice lie after the moments of one turn, which begins in `start`. */
export function sceneOf(start: MatchState, moments: readonly Moment[]): TurnScene {
  const { profile } = start;
  const rules = seatToPlay(start);
  const dice = Array.from({ length: profile.dice }, (_, die): TableDie => ({ die, place: 'hand', face: null }));
  const scene: TurnScene = {
    seat: start.turn.seat,
    dice,
    kept: [],
    throws: 0,
    changedThrows: 0,
    keptBefore: 0,
    hotDice: 0,
    bonus: false,
    member: memberToPlay(start),
    taken: null,
    changed: null,
    call: null,
    specialRule: null,
  };

  function move(hand: Hand, place: TableDie['place'], faces: readonly Face[] = []): void {
    placesOf(hand).forEach((die, index) => (dice[die] = { die, place, face: faces[index] ?? dice[die]?.face ?? null }));
  }

  function lieOnTable(before: MatchState, phase: Phase, faces: readonly Face[]): void {
    scene.throws++;
    if (scene.changed) scene.changedThrows++;
    scene.keptBefore = scene.kept.length;
    move(phase.hand, 'table', faces);
    const offer = offerOf(rules, phase, tallyOf(faces));
    const spoiler = offer.void && faces.find((face) => countOf(phase.memory.clearing ?? 0, face) > 0);
    scene.call = spoiler ? `Void: a ${faceLabel(profile, spoiler)} again` : (offer.special?.name ?? null);
    scene.specialRule = offer.special ? specialSentence(profile, offer.special) : null;
    const [best] = offer.automatic ? selectionsOf(phase.hand, faces, offer.keeps) : [];
    if (!best) return;
    move(best.kept, 'tray');
    scene.kept.push(keptView(before, best.kept, best.keep));
  }

  let changing = false;
  for (const { event, before, after } of moments) {
    const { turn } = before;
    if (event.type === 'throw') {
      if (!changing) scene.changed = null;
      changing = false;
      lieOnTable(before, turn, facesOnTable(turn, event.faces));
    } else if (event.type === 'change') {
      scene.changed = { how: event.how, dice: event.dice, was: event.dice.flatMap((die) => dice[die]?.face ?? []) };
      const { next } = changesNow(before).find(({ how, dice }) => how === event.how && dice === handOf(event.dice))!;
      changing = diceToThrow(next) !== 0;
      scene.call = scene.specialRule = null;
      if (changing) move(diceToThrow(next), 'hand');
      else lieOnTable(before, next, facesOnTable(next, []));
    } else if (event.type === 'take') {
      scene.taken = turn.offer ?? null;
      move(rules.set.full & ~after.turn.hand, 'tray');
    } else if (event.type === 'keep') {
      const kept = handOf(event.dice);
      const keep = keepOf(turn, kept)!;
      const badged = event.badge && keepWithBadge(rules, turn, keep, turn.hand & ~kept);
      move(kept, 'tray');
      scene.kept.push({ ...keptView(before, kept, keep), ...(badged && { points: badged.points, withBadge: true }) });
      if (kept === turn.hand) scene.hotDice++;
      if (event.then !== 'roll') continue;
      // Hot dice do not bring back a badge's extra die.
      if (kept === turn.hand) dice.length = profile.dice;
      move(after.turn.hand, 'hand');
      scene.changed = null;
      if (after.turn.memory.bonus) scene.bonus = true;
    }
  }
  return scene;
}

export function keptView(state: MatchState, kept: Hand, { points, combinations }: Keep): KeptView {
  const headsAs = combinations.flatMap((each) => headsIn(state.profile, seatToPlay(state).badge, each));
  return { dice: placesOf(kept), points, combinations, headsAs, withBadge: false };
}

/** The faces that a combination lacks, and so that its Heads stand for. */
function headsIn(profile: Profile, badge: Badge | null, { name, faces }: Combination): Pip[] {
  if (!faces.includes('D')) return [];
  const real = faces.filter((face) => face !== 'D');
  for (const pattern of patternsOf(profile, badge)) {
    if (pattern.name !== name || pattern.pips.length !== faces.length) continue;
    const lacking = real.reduce((pips, pip) => pips.filter((_, at) => at !== pips.indexOf(pip)), [...pattern.pips]);
    if (lacking.length === faces.length - real.length) return lacking;
  }
  return [];
}
