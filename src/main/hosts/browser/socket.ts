// The bridge over a WebSocket, which is much cheaper for the page than an HTTP request for each call.
import { STATUS_CODES, type IncomingMessage, type Server } from 'node:http';
import type { Hono } from 'hono';
import { WebSocketServer, type WebSocket } from 'ws';
import { z } from 'zod';
import {
  MAX_SOCKET_CALL_BYTES,
  SOCKET_PATH,
  type Bridge,
  type SocketMessage,
} from '#shared/platform/bridge.ts';
import { parseJson } from '#shared/platform/json.ts';
import type { Log } from '#main/platform.ts';
import { callSchema } from './routes.ts';

const INVALID_DATA = 1007;
const numberedCallSchema = callSchema.extend({ id: z.number() });

/** A handshake must get past the guard of `routes`. Returns a function that ends every socket. */
export function serveSockets(server: Server, core: Bridge, routes: Hono, log: Log): () => void {
  async function statusOf({ headers: { host, origin, cookie } }: IncomingMessage): Promise<number> {
    const headers = { host: host ?? '', cookie: cookie ?? '', ...(origin && { origin }) };
    return (await routes.request(SOCKET_PATH, { headers })).status;
  }

  const sockets = new WebSocketServer({
    server,
    path: SOCKET_PATH,
    maxPayload: MAX_SOCKET_CALL_BYTES,
    // Each call gets its own turn of the event loop, as over IPC, so that a read cannot overtake an earlier save.
    allowSynchronousEvents: false,
    verifyClient({ req }, decide) {
      void statusOf(req).then(
        (status) => decide(status === 204, status, STATUS_CODES[status]),
        () => decide(false, 400),
      );
    },
  });
  sockets.on('connection', (socket) => {
    // The library has already closed the socket. Without a listener, the error would crash the process.
    socket.on('error', (error) => log.warn("A page's socket failed", error.message));
    carryBridge(socket, core);
  });

  return () => {
    sockets.close();
    sockets.clients.forEach((socket) => socket.terminate());
  };
}

function carryBridge(socket: WebSocket, core: Bridge): void {
  const send = (message: SocketMessage): void => socket.send(JSON.stringify(message));
  socket.on('close', core.onChange(send));
  socket.on('message', (data: Buffer) => {
    const call = numberedCallSchema.safeParse(parseJson(data.toString())).data;
    if (call === undefined) socket.close(INVALID_DATA, 'Send {"id", "name", "input"} as JSON.');
    else void core.call(call.name, call.input).then((result) => send({ id: call.id, result }));
  });
}
