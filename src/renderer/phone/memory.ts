/** What this browser keeps between visits. One that allows no storage keeps it until the page is closed. */
export function remembered<Value extends object>(
  name: string,
): { read(): Partial<Value>; change(changes: Partial<Value>): void } {
  let value: Partial<Value> = {};
  try {
    value = { ...JSON.parse(localStorage.getItem(name) ?? '{}') };
  } catch {
    // It starts afresh.
  }
  return {
    read: () => value,
    change(changes) {
      value = { ...value, ...changes };
      try {
        localStorage.setItem(name, JSON.stringify(value));
      } catch {
        // It is still in `value`.
      }
    },
  };
}
