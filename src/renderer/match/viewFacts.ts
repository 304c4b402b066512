/** Small questions about a view of a match, which every screen of a match asks. */
import type { Face } from '../../shared/model/dice';
import type { TurnResult } from '../../shared/model/match';
import type { KeepView, KeptView, MatchView, TurnScene } from '../../shared/model/view';
import { shortName } from '../../shared/text/names';

/** The dice on show: those of the turn that has just ended, until the next throw. */
export function sceneOf(view: MatchView): TurnScene | null {
  return view.lastTurn ?? view.turn;
}

/** Differs for every throw of a match, and unless `which` leaves them out, for every change to a throw. */
export function throwKey(view: MatchView, which?: 'unchanged'): string {
  const { throws = 0, changedThrows = 0 } = sceneOf(view) ?? {};
  return `${view.turns.length - (view.lastTurn ? 1 : 0)}:${throws - (which ? changedThrows : 0)}`;
}

/** What has been set aside from the latest throw. */
export function keptFromThrow({ kept, keptBefore }: TurnScene): KeptView | undefined {
  return kept[keptBefore];
}

/** The dice of the latest throw, also those set aside from it since. */
export function thrownDice(scene: TurnScene): number[] {
  const justKept = keptFromThrow(scene)?.dice ?? [];
  return scene.dice.filter(({ die, place }) => place === 'table' || justKept.includes(die)).map(({ die }) => die);
}

export function facesOf(scene: TurnScene, dice: readonly number[]): Face[] {
  return scene.dice.flatMap(({ die, face }) => (face && dice.includes(die) ? [face] : []));
}

export function pointsOf(scored: readonly { points: number }[]): number {
  return scored.reduce((sum, { points }) => sum + points, 0);
}

/** What was set aside before the latest throw. */
export function stakeThrownFor(scene: TurnScene | null): number {
  return stakeOf(scene && { ...scene, kept: scene.kept.slice(0, scene.keptBefore) });
}

/** All that a turn has set aside or taken over. */
export function stakeOf(scene: TurnScene | null): number {
  return scene ? (scene.taken?.stake ?? 0) + pointsOf(scene.kept) : 0;
}

export function isLost(outcome: TurnResult['outcome'] | undefined): boolean {
  return outcome === 'farkle' || outcome === 'short' || outcome === 'overshot' || outcome === 'out';
}

/** What the turn's bonus throw scored, once it has been made. */
export function bonusKeep(scene: TurnScene): KeptView | undefined {
  return scene.bonus ? keptFromThrow(scene) : undefined;
}

export function keepOf(view: MatchView, selection: readonly number[]): KeepView | undefined {
  return view.turn?.keeps.find(({ dice }) => sameDice(dice, selection));
}

export function sameDice(some: readonly number[], others: readonly number[]): boolean {
  return some.length === others.length && some.every((die) => others.includes(die));
}

/** The key that picks a die: 1 to 9, 0 for the tenth, and X for a badge's extra die after that. */
export function keyOfDie(die: number): string {
  return '1234567890X'.charAt(die);
}

export function isComputersTurn({ turn, seats }: MatchView): boolean {
  return turn !== null && Boolean(seats[turn.seat]?.opponent);
}

export function isYou({ you }: MatchView, seat: number): boolean {
  return seat === you;
}

/** Short enough to leave room for the rest of a sentence. */
export function nameOf({ seats }: MatchView, seat: number, most: number = 16): string {
  return shortName(
    seats.map(({ name }) => name),
    seat,
    most,
  );
}
