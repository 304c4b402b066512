const LONGEST = 48;
const WINDOWS_DEVICES = /^(con|prn|aux|nul|com.|lpt.)$/;

/** A name that is safe as a file's on every system, whatever the user typed: "Gran's rules" is `grans-rules`. */
export function fileNameFor(name: string): string {
  const words =
    name
      .normalize('NFC')
      .toLowerCase()
      .replace(/['’]/g, '')
      .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? [];
  const stem = [...words.join('-')].slice(0, LONGEST).join('').replace(/-$/, '');
  return stem === '' || WINDOWS_DEVICES.test(stem) ? `farkle${stem && '-'}${stem}` : stem;
}
