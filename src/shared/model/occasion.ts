/** A date on the player's own calendar, such as `2026-03-05`. */
export type Day = string;

/** What a match is part of. Its id says so, which lets the fact travel wherever the match does. */
export type Occasion = { kind: 'daily'; day: Day } | { kind: 'road' };

export function occasionOf(id: string): Occasion | null {
  const day = /^daily-(\d{4}-\d\d-\d\d)-[\da-f-]{36}/.exec(id)?.[1];
  if (day) return { kind: 'daily', day };
  return /^road-[\da-f-]{36}/.test(id) ? { kind: 'road' } : null;
}

/** For a list of matches: "Daily game: Tavern". The road's rules are named after it already. */
export function rulesWithOccasion({ id, rules }: { id: string; rules: string }): string {
  return occasionOf(id)?.kind === 'daily' ? `Daily game: ${rules}` : rules;
}

export function matchIdFor(occasion: Occasion, uuid: string): string {
  return occasion.kind === 'daily' ? `daily-${occasion.day}-${uuid}` : `road-${uuid}`;
}

export function dayOf(time: Date): Day {
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
