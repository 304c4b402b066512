import type { MatchView } from '../../../../shared/model/view';
import { sceneOf, throwKey } from '../../viewFacts';

export type SceneChange =
  'throw' | 'keep' | 'hot-dice' | 'bonus' | 'badge' | 'chance' | 'take' | 'bank' | 'farkle' | 'win' | 'loss';

/** What is seen and heard as soon as a move is made. */
export function momentsOfMove(before: MatchView, now: MatchView): SceneChange[] {
  const [was, is] = [before.turn, sceneOf(now)];
  if (!was || !is || now.step <= before.step) return [];
  const thrown = is.throws > 0 && throwKey(now) !== throwKey(before);
  const kept = was.keeps.length > 0 && is.kept.length > was.kept.length;
  const moments: SceneChange[] = [];
  if (thrown) moments.push('throw');
  else if (kept) moments.push('keep');
  if (kept && is.hotDice > was.hotDice && (thrown || !now.lastTurn)) moments.push(is.bonus ? 'bonus' : 'hot-dice');
  if (is.taken && !was.taken) moments.push('take');
  if (is.changed?.how === 'chance' && was.changed?.how !== 'chance') moments.push('chance');
  const usesIn = ({ seats }: MatchView): number => seats[was.seat]?.badge?.usesLeft ?? 0;
  if (usesIn(now) < usesIn(before)) moments.push('badge');
  return moments;
}

/** What waits until the dice have landed. */
export function momentsOfLanding(before: MatchView, now: MatchView): SceneChange[] {
  if (before.turn && !now.turn) {
    const people = now.seats.flatMap(({ opponent }, seat) => (opponent ? [] : [seat]));
    const cheered = now.winners.some((seat) => people.length === 0 || people.includes(seat));
    return [cheered ? 'win' : 'loss'];
  }
  if (!now.lastTurn || now.turns.length <= before.turns.length) return [];
  return [now.lastTurn.result.outcome === 'bank' ? 'bank' : 'farkle'];
}
