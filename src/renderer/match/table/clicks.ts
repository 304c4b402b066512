/** The second click of a double click would throw again, after a Farkle even for the next player. */
export function isFirstClick({ detail }: MouseEvent): boolean {
  return detail !== 2;
}
