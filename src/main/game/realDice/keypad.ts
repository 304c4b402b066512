import type { Badge } from '../../../shared/model/badge';
import { faceLabel, PIPS, type Face } from '../../../shared/model/dice';
import type { Profile } from '../../../shared/model/profile';
import { fail, ok, type Result } from '../../../shared/model/result';
import type { Appraisal } from '../../../shared/model/scorer';
import type { Combination } from '../../../shared/model/view';
import { capitalised, numberWord } from '../../../shared/text/words';
import { patternsOf, type Pattern } from '../scoring/combinations';
import { handOf, placesOf } from '../dice/hand';
import { keepOfFaces, specialAmong } from './events';
import type { Replay } from '../match/replay';
import { actionsAfterKeep } from '../view/actions';
import { logEntryFor } from './enter';
import { specialWords } from './words';

/** A button for each combination. Those of one name and worth share one, such as all three pairs. */
export function keypadCombinations(profile: Profile, badge: Badge | null = null): Combination[] {
  const { nothing, lastPair, addOn } = profile.scoring;
  const kinds = Map.groupBy(patternsOf(profile, badge), ({ rule, name, pips }) =>
    rule === 'moreOfAKind' ? `${capitalised(numberWord(pips.length))} of a kind` : name,
  );
  const buttons = [...kinds].flatMap(([name, patterns]) => buttonsFor(profile, name, patterns));
  const others: Combination[] = [
    { name: "Devil's Head", faces: ['D'], points: profile.devilsHead.enabled ? profile.devilsHead.alone : 0 },
    { name: 'Die added on', faces: [], points: typeof addOn === 'object' ? addOn.each : 0 },
    { name: 'Last pair', faces: [], points: lastPair },
    { name: 'Nothing', faces: [], points: nothing },
  ];
  return [...buttons, ...others.filter(({ points }) => points > 0)];
}

/** A button shows a die only where it stands for that one face. */
function buttonsFor(profile: Profile, kind: string, patterns: readonly Pattern[]): Combination[] {
  const byWorth = Map.groupBy(patterns, ({ points }) => points);
  const flat = byWorth.size === 1 && patterns.length >= PIPS.length;
  if (!flat && ['singles', 'triples', 'moreOfAKind'].includes(patterns[0]!.rule)) {
    return patterns.map(({ name, pips, points }) => ({ name, faces: pips, points }));
  }
  return [...byWorth].map(([points, alike]) => {
    const triples = [...new Set(alike.map(({ pips }) => `${faceLabel(profile, pips[0]!)}s`))];
    const differs = byWorth.size > 1 && alike[0]!.rule !== 'custom';
    return { name: differs ? `${kind} of ${triples.join(' or ')}` : kind, faces: [], points };
  });
}

/** What the faces kept from the coming throw would be worth, or why they cannot be kept. */
export function appraise(played: Replay, faces: readonly Face[]): Result<Appraisal> {
  const { state } = played;
  if (state.stage === 'over') return fail('over', 'The match is over.');
  const special = specialAmong(state, faces);
  if (special) {
    const roll = { label: 'Throw on', barred: 'That throw ends the turn' };
    const bank = { label: specialWords(special), barred: null };
    return ok({ points: 0, combinations: [{ name: special.name, faces, points: 0 }], roll, bank, badge: null });
  }
  const placed = logEntryFor(played, { type: 'set-aside', faces, then: 'roll' });
  const keep = placed.ok ? keepOfFaces(state, faces) : placed;
  if (!keep.ok) return keep;

  const { turn } = state;
  const { points, combinations } = keep.value;
  // Which dice are left makes no difference to the buttons.
  const left = handOf(placesOf(turn.hand).slice(faces.length));
  return ok({ points, combinations, ...actionsAfterKeep(state, keep.value, left) });
}
