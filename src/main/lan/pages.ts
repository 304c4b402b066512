import { readdir, readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname, join } from 'node:path';
import { MEDIA_TYPES } from '../formats/mediaTypes';

/** The files of the phone's page, by their paths on the web. */
export type Pages = ReadonlyMap<string, { type: string; body: Buffer }>;

/** They are all read beforehand, so that no request ever names a file on the disk. */
export async function readPages(folder: string): Promise<Pages> {
  const assets = (await readdir(join(folder, 'assets'))).map((name) => `assets/${name}`);
  const pages = new Map<string, { type: string; body: Buffer }>();
  for (const file of ['index.html', ...assets]) {
    const type = MEDIA_TYPES[extname(file)];
    if (type) pages.set(file === 'index.html' ? '/' : `/${file}`, { type, body: await readFile(join(folder, file)) });
  }
  return pages;
}

/** `host` is this server's own address and port. */
export function servePage(
  pages: Pages,
  host: string,
  { method, url = '' }: IncomingMessage,
  response: ServerResponse,
): void {
  const [path = ''] = url.split('?');
  const page = pages.get(path);
  if (method !== 'GET' && method !== 'HEAD') return void response.writeHead(405, { connection: 'close' }).end();
  if (!page) return void response.writeHead(404).end();
  const policy = [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "font-src 'self'",
    `connect-src ws://${host}`,
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ];
  response.writeHead(200, {
    'content-type': page.type,
    'content-length': page.body.length,
    // An asset's name holds a hash of its content.
    'cache-control': path === '/' ? 'no-cache' : 'max-age=31536000, immutable',
    'content-security-policy': policy.join('; '),
    'cross-origin-resource-policy': 'same-origin',
    'x-content-type-options': 'nosniff',
  });
  response.end(page.body);
}
