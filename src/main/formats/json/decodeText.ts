const SAMPLE_BYTES = 1024;

function startsWith(bytes: Uint8Array, ...mark: number[]): boolean {
  return mark.every((byte, index) => bytes[index] === byte);
}

/** Text that is mostly Latin has a zero in every other byte of its UTF-16, and other encodings have none. */
export function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  if (startsWith(bytes, 0xff, 0xfe)) return 'utf-16le';
  if (startsWith(bytes, 0xfe, 0xff)) return 'utf-16be';
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const zerosAt = (side: number): number => sample.filter((byte, index) => byte === 0 && index % 2 === side).length;
  const lean = zerosAt(1) - zerosAt(0);
  if (Math.abs(lean) <= sample.length / 16) return null;
  return lean > 0 ? 'utf-16le' : 'utf-16be';
}

function decodeBytes(bytes: Uint8Array): string {
  const order = utf16Order(bytes);
  if (order) return new TextDecoder(order).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const body = startsWith(bytes, 0xef, 0xbb, 0xbf) ? bytes.subarray(3) : bytes;
    // Streaming avoids a fast path in some versions of Node, which reads Windows-1252 as Latin-1.
    return new TextDecoder('windows-1252').decode(body, { stream: true });
  }
}

/** The text of a file saved as UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  return decodeBytes(bytes).replace(/^\ufeff+/, '');
}
