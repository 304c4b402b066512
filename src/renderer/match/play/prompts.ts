import type { ChangeView, TurnView, WornBadge } from '../../../shared/model/view';
import { counted } from '../../../shared/text/words';
import { describeOffer, whyNoKeep } from '../narration';
import { nameOf } from '../viewFacts';
import type { TablePlay } from './TablePlay.svelte';

/** What the player is to do next, or why a button is barred. */
export function promptAt(table: TablePlay): string | null {
  const { view, keep, aiming } = table;
  if (!view.turn) return null;
  if (table.badgeRefused && table.badge) return whyNoBadge(view.turn, table.badge);
  if (aiming) return table.action('roll') ? aimedAt(table) : whatToPick(aiming);
  if (keep) return keep.bank.barred ?? ([keep.roll.barred, keep.bank.sequel].filter(Boolean).join('. ') || null);
  if (table.rescuing) {
    return `Nothing scores. ${table.canUse('chance') ? 'The second chance' : 'Your badge'} could save it`;
  }
  if (table.choosing && table.selection.length === 0) {
    if (table.readied) return 'Pick the dice to keep with the badge';
    if (table.canUse('chance')) return 'One die short of a straight: keep, or try for it';
  }
  if (table.choosing) return whyNoKeep(view, table.selection);
  if (view.turn.offer) return describeOffer(view);
  if (view.turn.call) return 'That throw does not count: it is made again';
  if (view.yourSeats.includes(view.turn.seat)) return null;
  return view.seats[view.turn.seat]?.opponent
    ? `${nameOf(view, view.turn.seat)} is thinking…`
    : `Waiting for ${nameOf(view, view.turn.seat)}`;
}

function whyNoBadge(turn: TurnView, { badge }: WornBadge): string {
  if (badge.effect === 'second-throw') return 'The badge is for a Farkle';
  return turn.throw ? 'Throw first, and then use the badge' : 'The badge has no use on this throw';
}

function aimedAt({ readied, badge }: TablePlay): string {
  if (readied === 'chance') return 'Make the straight, or it is a Farkle';
  return badge?.usesLeft === 1
    ? "This is the badge's last use"
    : `This spends 1 of the badge's ${badge?.usesLeft} uses`;
}

export function whatToPick(changes: readonly ChangeView[]): string {
  if (changes[0]?.how === 'chance') return 'Pick the die that spoils the straight';
  if (changes[0]?.how === 'set') return 'Pick a die that the badge can turn';
  const sizes = changes.map(({ dice }) => dice.length);
  const most = Math.max(...sizes);
  if (most === 1) return 'Pick a die to throw again';
  const dice = counted(most, 'die', 'dice');
  return Math.min(...sizes) < most ? `Pick up to ${dice} to throw again` : `Pick ${dice} alike to throw again`;
}
