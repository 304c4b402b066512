/**
 * What a slot would hold if the table bent there as it does one rung higher for two of the seats. Their next rungs lie
 * `across` and `up` from it, and each has so many more. It can lie outside 0 to 1.
 */
export function foretold(
  chances: Float64Array,
  at: number,
  across: number,
  roomAcross: number,
  up: number,
  roomUp: number,
): number {
  const above = at + (roomAcross > 0 ? across : 0) + (roomUp > 0 ? up : 0);
  let chance = roomAcross > 0 && roomUp > 0 ? flatAt(chances, at, across, up) : chances[above]!;
  if (roomAcross > 1 && roomUp > 1) chance += chances[above]! - flatAt(chances, above, across, up);
  return chance;
}

/** What a slot would hold if the table were flat between it and three higher ones. */
function flatAt(chances: Float64Array, at: number, across: number, up: number): number {
  return chances[at + across]! + chances[at + up]! - chances[at + across + up]!;
}
