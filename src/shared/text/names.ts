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
