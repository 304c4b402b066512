import type { HotDiceMode, Profile } from '../../../shared/model/profile';

export function hasBonusThrow(hotDice: HotDiceMode): boolean {
  return hotDice === 'bonus-roll' || hotDice === 'safe-bonus-roll';
}

/** The least that a player with this score may bank. */
export function minimumBank({ turn }: Profile, score: number): number {
  return score > 0 ? turn.minimumBank : Math.max(turn.minimumBank, turn.openingScore);
}
