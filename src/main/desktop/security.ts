import { app, protocol, type IpcMainEvent, type IpcMainInvokeEvent, type Session, type WebContents } from 'electron';
import { readFile } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';
import { MEDIA_TYPES } from '../formats/mediaTypes';

// Everything that a page could ask for is denied here, but for the app's own files.

const SCHEME = 'app';
const devServer = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;

export const PAGE_ORIGIN = devServer ?? `${SCHEME}://farkle-house`;

// Svelte's style attributes and CodeMirror's themes are inline. With no source to fetch from, they can leak nothing.
const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "font-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** Must be called before the app is ready. No page loads until `served`, when its requests can be answered. */
export function lockDown(served: Promise<unknown>): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
  // Chromium's own requests pass no session's filter, so they get no proxy and no address either.
  app.commandLine.appendSwitch('no-proxy-server');
  if (!devServer) app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');
  app.on('session-created', (session) => lockSession(session, served));
  app.on('web-contents-created', (_event, contents) => lockContents(contents));
}

/** Whether a request comes from the top frame of one of the app's own pages. */
export function isTrustedSender({ senderFrame }: IpcMainEvent | IpcMainInvokeEvent): boolean {
  return senderFrame?.parent === null && isOwn(senderFrame.url);
}

function isOwn(url: string): boolean {
  return url.startsWith(`${PAGE_ORIGIN}/`);
}

function lockSession(session: Session, served: Promise<unknown>): void {
  session.protocol.handle(SCHEME, (request) => served.then(() => serve(request)));
  session.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  session.setPermissionCheckHandler(() => false);
  session.setDevicePermissionHandler(() => false);
  session.on('will-download', (event) => event.preventDefault());
  // Turning the checker off is not enough: a dictionary is fetched for each language listed.
  session.setSpellCheckerEnabled(false);
  session.setSpellCheckerLanguages([]);
  const foreign = { urls: ['<all_urls>'], excludeUrls: [`${PAGE_ORIGIN}/*`] };
  if (!devServer) session.webRequest.onBeforeRequest(foreign, (_request, answer) => answer({ cancel: true }));
}

function lockContents(contents: WebContents): void {
  // Screens are routes after the "#", which is not navigation. Hot reload is.
  contents.on('will-frame-navigate', (event) => {
    if (!(devServer && isOwn(event.url))) event.preventDefault();
  });
  contents.on('will-attach-webview', (event) => event.preventDefault());
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  // WebRTC answers to neither the content policy nor the request filter.
  contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
}

async function serve({ url }: Request): Promise<Response> {
  const pages = join(app.getAppPath(), 'out', 'renderer');
  const file = join(pages, new URL(url).pathname);
  const type = MEDIA_TYPES[extname(file)];
  const body = type && isOwn(url) && file.startsWith(pages + sep) && (await readFile(file).catch(() => null));
  if (!type || !body) return new Response(null, { status: 404 });
  return new Response(body, {
    headers: { 'content-type': type, 'content-security-policy': CONTENT_POLICY, 'x-content-type-options': 'nosniff' },
  });
}
