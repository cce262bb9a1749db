import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { z } from 'zod';
import { CALL_PATH, SOCKET_PATH, type Bridge } from '#shared/platform/bridge.ts';
import { MAX_WORK_FILE_BYTES } from '#shared/platform/limits.ts';
import { guard } from './guard.ts';

/** The largest input, with room for JSON escaping. */
const MAX_CALL_BYTES = MAX_WORK_FILE_BYTES * 1.25;

export const callSchema = z.object({ name: z.string(), input: z.unknown().optional() });

/** The bridge over HTTP, and the page itself. */
export function createRoutes(
  core: Bridge,
  token: string,
  servePage: (request: Request) => Promise<Response>,
): Hono {
  const routes = new Hono();
  routes.use(guard(token));

  routes.post(CALL_PATH, bodyLimit({ maxSize: MAX_CALL_BYTES }), async (context) => {
    const call = callSchema.safeParse(await context.req.json().catch(() => null));
    if (!call.success) return context.text('Send {"name", "input"} as JSON.', 400);
    return Response.json(await core.call(call.data.name, call.data.input));
  });

  // The guard allows a GET with no Origin, but a page's handshake always has one, so require it here.
  routes.get(SOCKET_PATH, (context) =>
    context.body(null, context.req.header('origin') ? 204 : 403),
  );

  routes.get('*', (context) => servePage(context.req.raw));
  return routes;
}
