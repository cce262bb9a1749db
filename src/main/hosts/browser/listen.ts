import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { InvalidError } from '#shared/platform/errors.ts';

export interface Listener {
  url: string;
  server: Server;
  close(): Promise<void>;
}

/** Serves `respond` on loopback only. Port 0 takes any free port. */
export async function listen(
  respond: (request: Request) => Response | Promise<Response>,
  port: number,
): Promise<Listener> {
  const handle = getRequestListener(respond, { overrideGlobalObjects: false });
  const server = createServer((request, response) => void handle(request, response));
  // Longer than clients keep an idle connection, so none is reused just as it closes.
  server.keepAliveTimeout = 60_000;
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    throw new InvalidError(
      `Port ${port} is already in use. Stop the program that has it, or choose another with --port.`,
    );
  }

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    server,
    async close() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}

/** Finds a port that is free now. Given one, throws if it is in use. */
export async function freePort(wanted = 0): Promise<number> {
  const listener = await listen(() => new Response(), wanted);
  await listener.close();
  return Number(new URL(listener.url).port);
}
