import type { PlayerReview, Review } from '../../../shared/model/review';
import { formatPoints } from '../../../shared/text/words';

/** Differences smaller than these are not worth a word. */
const SAME_SKILL = 0.005;
const SAME_LUCK = 0.02;

/** Luck and skill in a sentence. Where one person plays the computer, it speaks to them. */
export function verdictOf(players: readonly PlayerReview[], unit: Review['unit']): string {
  const people = players.filter((player) => !player.computer);
  const you = people.length === 1 ? people[0] : undefined;
  const call = (player: PlayerReview): string => (player === you ? 'You' : player.name);
  const [first, second] = players.toSorted((a, b) => Number(b === you) - Number(a === you) || slipped(a) - slipped(b));
  if (!first || players.every(({ luck, decisions }) => luck === 0 && decisions === 0)) {
    return 'There are no throws to review.';
  }
  if (unit === 'points' || !second) return alone(call(first), first);
  if (players.length === 2) return duel(call(first), first, second);

  const judged = players.filter(({ decisions }) => decisions > 0);
  const [best] = judged.toSorted((a, b) => slipped(a) / a.decisions - slipped(b) / b.decisions);
  const [luckiest = first] = players.toSorted((a, b) => b.luck - a.luck);
  if (!best) return `${call(luckiest)} threw best.`;
  if (best === luckiest) return `${call(best)} played best and threw best.`;
  return `${call(best)} played best, and ${luckiest === you ? 'you' : luckiest.name} threw best.`;
}

function duel(name: string, player: PlayerReview, rival: PlayerReview): string {
  const compare = (lead: number, same: number): string =>
    Math.abs(lead) < same ? 'as well' : lead > 0 ? 'better' : 'worse';
  const played = compare(slipped(rival) - slipped(player), SAME_SKILL);
  return `${name} played ${played} and threw ${compare(player.luck - rival.luck, SAME_LUCK)}.`;
}

function alone(name: string, player: PlayerReview): string {
  const [luck, errors] = [Math.round(player.luck), Math.round(player.errors)];
  const threw = `threw ${formatPoints(Math.abs(luck))} points ${luck < 0 ? 'worse' : 'better'} than the mean`;
  return `${name} ${threw}, and gave ${errors === 0 ? 'nothing' : formatPoints(errors)} away.`;
}

function slipped({ errors, conceded }: PlayerReview): number {
  return errors - conceded;
}
