import type { Face } from '../../../shared/model/dice';
import type { Profile } from '../../../shared/model/profile';
import { fail, ok, type Result } from '../../../shared/model/result';
import type { Appraisal } from '../../../shared/model/scorer';
import type { Combination } from '../../../shared/model/view';
import { capitalised, numberWord } from '../../../shared/text/words';
import { patternsOf } from '../scoring/combinations';
import { handOf, placesOf } from '../dice/hand';
import { keepOfFaces } from './events';
import type { Replay } from '../match/replay';
import { seatToPlay } from '../match/standing';
import { landingAfter } from '../turn/rules';
import { actionsAt } from '../view/actions';
import { logEntryFor } from './enter';

/** A button for each combination. Those of one name and worth share one, such as all three pairs. */
export function keypadCombinations(profile: Profile): Combination[] {
  const { moreOfAKind, nothing } = profile.scoring;
  const flat = typeof moreOfAKind === 'object' && !('extraDie' in moreOfAKind);
  const buttons = new Map<string, Combination>();
  for (const { rule, pips, points, ...pattern } of patternsOf(profile)) {
    const name = flat && rule === 'moreOfAKind' ? `${capitalised(numberWord(pips.length))} of a kind` : pattern.name;
    // A button shows a die only where it stands for that one face.
    const faces = rule === 'singles' || rule === 'triples' || (rule === 'moreOfAKind' && !flat) ? pips : [];
    buttons.set(`${points} ${name}`, { name, faces, points });
  }
  return [...buttons.values(), ...(nothing > 0 ? [{ name: 'Nothing', faces: [], points: nothing }] : [])];
}

/** What the faces kept from the coming throw would be worth, or why they cannot be kept. */
export function appraise(played: Replay, faces: readonly Face[]): Result<Appraisal> {
  const { state } = played;
  if (state.stage === 'over') return fail('over', 'The match is over.');
  const placed = logEntryFor(played, { type: 'set-aside', faces, then: 'roll' });
  const keep = placed.ok ? keepOfFaces(state, faces) : placed;
  if (!keep.ok) return keep;

  const { turn } = state;
  const { points, combinations } = keep.value;
  // Which dice are left makes no difference to the buttons.
  const left = handOf(placesOf(turn.hand).slice(faces.length));
  const landing = landingAfter(seatToPlay(state), turn, keep.value, left);
  return ok({ points, combinations, ...actionsAt(state, landing, turn.stake + points) });
}
