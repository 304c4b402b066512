/** A string or a comment, which is left as it is, or else something that JSON spells in another way. */
const TOKEN =
  // eslint-disable-next-line no-control-regex
  /"(?:[^"\\\r\n]|\\.)*"?|\/\/[^\r\n\u0085\u2028\u2029]*|\/\*[^]*?(?:\*\/|$)|\b(true|false|null)\b|([\u0085\u2028\u2029])|([^\S \t\r\n]|[\u200b\u001a])/gi;

/** Makes odd spaces, odd line ends and `True` readable as JSON. Every offset stays where it was. */
export function plainJson(text: string): string {
  return text.replace(TOKEN, (token: string, word?: string, lineEnd?: string, space?: string) =>
    word ? word.toLowerCase() : lineEnd ? '\n' : space ? ' ' : token,
  );
}
