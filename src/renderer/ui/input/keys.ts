/** The part of a keyboard event that says which key it was. */
export interface KeyPress {
  key: string;
  code: string;
  shiftKey?: boolean;
  ctrlKey?: boolean;
  metaKey?: boolean;
  altKey?: boolean;
}

/** Signs with a use of their own, which some layouts put above a digit. */
const SIGNS = ['?', '+', '='];

/**
 * The key's name in lower case, the same on every layout: `1`, `b`, `?`, `space`, `enter`, `arrowup`.
 * The top row gives its digits without Shift, also where it types `+ěš` or `&é"`. A letter is the one that it types
 * if that is Latin, and else the one at its place on a US keyboard.
 */
export function keyName({ key, code, shiftKey }: KeyPress): string {
  if (/^[a-z\d]$/i.test(key)) return key.toLowerCase();
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  if (digit && !(shiftKey && SIGNS.includes(key))) return digit;
  const letter = /^Key([A-Z])$/.exec(code)?.[1];
  // "Process" is what an input method, as for Korean, reports for every key.
  if (letter && /^(\p{L}|\p{M}|Process)$/u.test(key)) return letter.toLowerCase();
  return key === ' ' ? 'space' : key.toLowerCase();
}

/** `keyName`, with Ctrl or ⌘ written as `mod`: `h`, `mod+z`, `mod+shift+z`. Keys with Alt are left to the system. */
export function shortcutName(press: KeyPress): string | undefined {
  if (press.altKey) return undefined;
  if (!press.ctrlKey && !press.metaKey) return keyName(press);
  return `mod+${press.shiftKey ? 'shift+' : ''}${keyName(press)}`;
}
