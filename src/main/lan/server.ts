import { LRUCache } from 'lru-cache';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { WebSocketServer } from 'ws';
import { messageOf, Refusal } from '../../shared/model/result';
import { SOCKET_PATH } from '../../shared/protocol/guest';
import { Allowance, BARRED_SECONDS, MOST_CONNECTIONS, MOST_MESSAGE_BYTES, VISIT_RATE } from './limits';
import { Line } from './line';
import { readPages, servePage } from './pages';

const REQUEST_MS = 10_000;

export interface ServerOptions {
  /** The one address to listen on. */
  network: string;
  /** If it is in use, any free one. */
  port: number;
  /** The folder of the phone's page. */
  pages: string;
  onVisit(): void;
  onLine(line: Line): void;
  onError(error: unknown): void;
}

export interface Listener {
  network: string;
  port: number;
  close(): Promise<void>;
}

/** Serves the phone's page, and the socket that it opens. This is the only code of the app that listens. */
export async function listen(options: ServerOptions): Promise<Listener> {
  const pages = await readPages(options.pages);
  const server = createServer({
    requestTimeout: REQUEST_MS,
    headersTimeout: REQUEST_MS,
    connectionsCheckingInterval: REQUEST_MS / 2,
  });
  server.maxConnections = MOST_CONNECTIONS.inAll;
  const upgrades = new WebSocketServer({
    noServer: true,
    maxPayload: MOST_MESSAGE_BYTES,
    autoPong: false,
    allowSynchronousEvents: false,
  });
  const connections = new Set<Socket>();
  const visits = new LRUCache<string, Allowance>({ max: 1024, memoMethod: () => new Allowance(VISIT_RATE) });
  const mayVisit = ({ remoteAddress = '' }: Socket): boolean => visits.memo(remoteAddress).take();

  const port = await bind(server, options);
  // Any other name for this address could be a stranger's web page, whose name now points here.
  const host = `${options.network}:${port}`;

  server.on('error', options.onError);
  server.on('connection', (socket) => {
    const others = [...connections].filter(({ remoteAddress }) => remoteAddress === socket.remoteAddress);
    if (others.length >= MOST_CONNECTIONS.fromOneAddress || !mayVisit(socket)) return void socket.destroy();
    connections.add(socket.once('close', () => connections.delete(socket)));
  });
  server.on('request', (request, response) => {
    const { origin = `http://${host}` } = request.headers;
    const refuse = (status: number): void => void response.writeHead(status, { connection: 'close' }).end();
    if (!mayVisit(request.socket)) return refuse(429);
    if (request.headers.host !== host || origin !== `http://${host}`) return refuse(403);
    options.onVisit();
    servePage(pages, host, request, response);
  });
  server.on('upgrade', (request, socket, head) => {
    const { url, headers } = request;
    if (url === SOCKET_PATH && headers.host === host && headers.origin === `http://${host}`) {
      options.onVisit();
      const address = request.socket.remoteAddress ?? '';
      return upgrades.handleUpgrade(request, socket, head, (opened) => {
        const line = new Line(opened, address);
        line.onFlood = () => visits.memo(address).withhold(BARRED_SECONDS);
        options.onLine(line);
      });
    }
    socket.on('error', () => {});
    socket.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n', () => socket.destroy());
  });

  return {
    network: options.network,
    port,
    async close() {
      const closed = once(server.close(), 'close');
      for (const socket of connections) socket.destroy();
      await closed;
    },
  };
}

async function bind(server: Server, { network, port }: Pick<ServerOptions, 'network' | 'port'>): Promise<number> {
  try {
    await once(server.listen(port, network), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    if (port !== 0) return bind(server, { network, port: 0 });
    const advice = 'Check that this computer is still on that network, and that its firewall allows Farkle House.';
    throw new Refusal('cannot-listen', `Phones cannot be invited at ${network}: ${messageOf(error)}. ${advice}`);
  }
}
