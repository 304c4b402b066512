/** Small questions about a view of a match, which every screen of a match asks. */
import type { Face } from '../../shared/model/dice';
import type { KeepView, KeptView, MatchView, TurnScene } from '../../shared/model/view';
import { shortName } from '../../shared/text/names';

/** The dice on show: those of the turn that has just ended, until the next throw. */
export function sceneOf(view: MatchView): TurnScene | null {
  return view.lastTurn ?? view.turn;
}

/** Differs for every throw of a match. */
export function throwKey(view: MatchView): string {
  return `${view.turns.length - (view.lastTurn ? 1 : 0)}:${sceneOf(view)?.throws ?? 0}`;
}

/** The dice of the latest throw, also those set aside from it since. */
export function thrownDice({ dice, kept, throws }: TurnScene): number[] {
  const justKept = kept[throws - 1]?.dice ?? [];
  return dice.filter(({ die, place }) => place === 'table' || justKept.includes(die)).map(({ die }) => die);
}

export function facesOf(scene: TurnScene, dice: readonly number[]): Face[] {
  return scene.dice.flatMap(({ die, face }) => (face && dice.includes(die) ? [face] : []));
}

export function pointsOf(scored: readonly { points: number }[]): number {
  return scored.reduce((sum, { points }) => sum + points, 0);
}

/** What was set aside before the latest throw. */
export function stakeThrownFor(scene: TurnScene | null): number {
  return scene ? pointsOf(scene.kept.slice(0, scene.throws - 1)) : 0;
}

/** What the turn's bonus throw scored, once it has been made. */
export function bonusKeep({ bonus, kept, throws }: TurnScene): KeptView | undefined {
  return bonus ? kept[throws - 1] : undefined;
}

export function keepOf(view: MatchView, selection: readonly number[]): KeepView | undefined {
  return view.turn?.keeps.find(
    ({ dice }) => dice.length === selection.length && dice.every((die) => selection.includes(die)),
  );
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
