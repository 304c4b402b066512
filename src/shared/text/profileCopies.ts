export const MAX_PROFILE_NAME = 80;

/** "Tabletop (copy)", or "Tabletop (copy 2)" if that is taken. */
export function copyName(name: string, taken: readonly string[] = []): string {
  const stem = [...name.replace(/ \(copy( \d+)?\)$/, '')];
  for (let count = 1; ; count++) {
    const ending = count > 1 ? ` (copy ${count})` : ' (copy)';
    const copy = stem.slice(0, MAX_PROFILE_NAME - ending.length).join('') + ending;
    if (!taken.includes(copy)) return copy;
  }
}

/** For a copy of shipped rules, whose own description would soon be untrue of it. */
export function copyDescription(name: string): string {
  return `Based on ${name}.`;
}
