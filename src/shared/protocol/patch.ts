/** How one JSON value differs from another: a whole new value, or the members that changed. */
export type Patch = { to: unknown } | { at: Record<string, Patch>; length?: number };

type Members = Record<string, unknown>;

function hasMembers(value: unknown): value is Members {
  return typeof value === 'object' && value !== null;
}

function keysOf(value: Members): string[] {
  return Object.keys(value).filter((key) => value[key] !== undefined);
}

/** Null if the two are alike. */
export function patchBetween(before: unknown, after: unknown): Patch | null {
  if (before === after) return null;
  if (!hasMembers(before) || !hasMembers(after) || Array.isArray(before) !== Array.isArray(after)) return { to: after };
  const keys = keysOf(after);
  if (!Array.isArray(after) && keysOf(before).join() !== keys.join()) return { to: after };
  const changes = keys.flatMap((key) => {
    const patch = patchBetween(before[key], after[key]);
    return patch ? [[key, patch] as const] : [];
  });
  const at = Object.fromEntries(changes);
  if (Array.isArray(after) && after.length !== before.length) return { at, length: after.length };
  return changes.length > 0 ? { at } : null;
}

/** A changed copy, which shares with `before` all that is the same. */
export function patched(before: unknown, patch: Patch): unknown {
  if ('to' in patch) return patch.to;
  const old = before as Members;
  const changed = Object.entries(patch.at).map(([key, inner]) => [key, patched(old[key], inner)]);
  if (!Array.isArray(before)) return { ...old, ...Object.fromEntries(changed) };
  return Object.assign(before.slice(0, patch.length), Object.fromEntries(changed));
}
