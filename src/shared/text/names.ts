/** A name without stray spaces or control characters. */
export function tidyName(name: string): string {
  return name
    .normalize('NFC')
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** The same for every way of typing one person's name: "ann" and "Ann " are the same person. */
export function nameKey(name: string): string {
  return tidyName(name.normalize('NFKC')).toUpperCase().toLowerCase().replace(/[‘’]/g, "'");
}

/**
 * One of the names at a table in at most `most` letters, keeping what tells it from the others:
 * "Bartholomew", "Barth…" or "Ba…Junior". Where no letters can, its place at the table does.
 */
export function shortName(names: readonly string[], index: number, most: number): string {
  const whole = names[index] ?? '';
  if (whole.length <= most) return whole;
  const spelt = names.map(lettersOf);
  const shortened = spelt.map((name) => shorten(name, spelt, Math.max(3, most)));
  const short = shortened[index] ?? '';
  if (short === whole || shortened.every((other, at) => at === index || other !== short)) return short;
  const place = String(index + 1);
  return `${spelt[index]?.slice(0, Math.max(1, most - 1 - place.length)).join('')}…${place}`;
}

type Letters = readonly string[];

function shorten(name: Letters, all: readonly Letters[], most: number): string {
  const part = (from: number, to?: number): string => name.slice(from, to).join('').trim();
  if (name.length <= most) return part(0);
  const shared = Math.max(0, ...all.map((other) => (other === name ? 0 : sharedStart(name, other))));
  const firstWord = name.indexOf(' ');
  if (firstWord > Math.max(3, shared) && firstWord <= most) return part(0, firstWord);
  if (shared < most - 1) return `${part(0, most - 1)}…`;

  // From the start of the word in which it differs, if that leaves room for the difference.
  const differs = Math.min(shared, name.length - 1);
  const room = Math.ceil((most - 1) / 2);
  const word = name.lastIndexOf(' ', differs) + 1;
  const from = differs - word < room ? word : Math.min(differs, name.length - room);
  const tail = Math.min(room, name.length - from);
  return `${part(0, most - 1 - tail)}…${part(from, from + tail)}`;
}

function sharedStart(name: Letters, other: Letters): number {
  const differs = name.findIndex((letter, at) => letter.toLowerCase() !== other[at]?.toLowerCase());
  return differs < 0 ? name.length : differs;
}

let segmenter: Intl.Segmenter | undefined;

function lettersOf(name: string): string[] {
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(name), ({ segment }) => segment);
}
