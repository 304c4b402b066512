import type { TurnScene } from '../../../../shared/model/view';

/** Where a die lies: CSS lengths from the corner of the dice area to its centre, and a turn in degrees. */
export interface Spot {
  x: string;
  y: string;
  angle: number;
}

/** From −1 to 1, and always the same for the same text, so that a resumed throw lies as it did. */
export function scatter(text: string): number {
  let hash = 1;
  for (const character of `${text}..`) hash = Math.imul(hash ^ (hash >>> 15) ^ character.charCodeAt(0), 0x85ebca6b);
  return hash / 2 ** 31;
}

const MOST_IN_A_ROW = 7;

/** How many dice lie side by side. Many dice take two rows. */
export function lanesFor(count: number): number {
  return count > MOST_IN_A_ROW ? Math.ceil(count / 2) : count;
}

/** Each die has a lane of its own, so that none overlaps another and their keys run from left to right. */
export function spotOnFelt(die: number, count: number, throwKey: string): Spot {
  const random = (what: string): number => scatter(`${what}${die}/${throwKey}`);
  const lanes = lanesFor(count);
  const lane = (die % lanes) - (lanes - 1) / 2;
  const side = (die % 2 === 0 ? 1 : -1) * Math.sign(scatter(throwKey));
  const down = lanes < count ? (die < lanes ? -1 : 1) + 0.1 * random('y') : side * (0.62 + 0.38 * random('y'));
  return {
    x: `calc(50cqw + var(--lane) * ${(lane + 0.04 * random('x')).toFixed(3)})`,
    y: `calc(var(--middle) + var(--spread) * ${down.toFixed(3)})`,
    angle: Math.round(28 * random('turn')),
  };
}

/** Dice fill the tray from the left, in the order that they were kept. */
export function spotInTray(die: number, { dice, kept }: TurnScene): Spot {
  const keptAt = (place: number): number => kept.findLastIndex((keep) => keep.dice.includes(place));
  const slot = dice
    .filter(({ place }) => place === 'tray')
    .sort((a, b) => keptAt(a.die) - keptAt(b.die) || String(a.face).localeCompare(String(b.face)))
    .findIndex((each) => each.die === die);
  return {
    x: `calc(var(--tray-height) * 0.15 + var(--tray-slot) * ${slot + 0.5})`,
    y: 'calc(100cqh - var(--tray-height) * 0.5)',
    angle: 0,
  };
}

/** Hot dice are back in hand at once, but stay on show until they are thrown. */
export function withHotDiceInTray(scene: TurnScene | null): TurnScene | null {
  if (!scene?.hotDice || scene.changed || scene.dice.some(({ place }) => place !== 'hand')) return scene;
  return { ...scene, dice: scene.dice.map((die) => ({ ...die, place: 'tray' })) };
}

export const SPOT_IN_HAND: Spot = { x: '110cqw', y: 'var(--middle)', angle: 120 };
