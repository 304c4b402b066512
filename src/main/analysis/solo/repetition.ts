/** A position that was missed comes back until it has been solved this often in a row. */
const TO_RETIRE = 2;

export type Recall = 'missed' | 'new' | 'known';

export interface PracticeAnswer {
  puzzle: string;
  right: boolean;
}

/** How each position stands after these answers, oldest first. Those answered longest ago come first. */
export function recallOf(answers: readonly PracticeAnswer[]): Map<string, Recall> {
  const owed = new Map<string, number>();
  for (const { puzzle, right } of answers) {
    const before = owed.get(puzzle) ?? 0;
    owed.delete(puzzle);
    owed.set(puzzle, right ? Math.max(0, before - 1) : TO_RETIRE);
  }
  return new Map([...owed].map(([puzzle, times]) => [puzzle, times > 0 ? 'missed' : 'known']));
}

/** Missed positions fill up to half of a run, then own and common ones alternate. Known ones only fill a gap. */
export function nextRun(
  own: readonly string[],
  common: readonly string[],
  recall: ReadonlyMap<string, Recall>,
  length: number,
): string[] {
  const offered = new Set([...own, ...common]);
  const answered = (as: Recall): string[] =>
    [...recall.keys()].filter((key) => offered.has(key) && recall.get(key) === as);
  const [newOwn = [], newCommon = []] = [own, common].map((keys) => keys.filter((key) => !recall.has(key)));
  const fresh = Array.from({ length }, (_, index) => [newOwn[index] ?? [], newCommon[index] ?? []]).flat(2);
  const missed = answered('missed');
  const half = Math.ceil(length / 2);
  return [...missed.slice(0, half), ...fresh, ...missed.slice(half), ...answered('known')].slice(0, length);
}
