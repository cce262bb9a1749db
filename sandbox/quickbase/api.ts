import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { z } from 'zod';
import type { QuickBaseAccess } from '../../supabase/functions/_shared/quickbase-client.ts';
import { ApiError, badRequest, forbidden, invalidToken, readBody } from './api-error.ts';
import { querySchema, runQuery, type QueryOptions } from './query.ts';
import type { RateLimit } from './rate-limit.ts';
import type { Realm } from './realm.ts';
import { schemaRoutes } from './schema-routes.ts';
import { idOf } from './table.ts';
import { runUpsert, upsertSchema, type UpsertOptions } from './upsert.ts';
import { parseWhere } from './where.ts';

const MAX_BODY_BYTES = 40 * 1024 * 1024;

/** The awkward parts of QuickBase, which a test can turn up. */
export interface Behaviour extends Pick<UpsertOptions, 'refuseRow' | 'isViewOnly'>, QueryOptions {
  /** How many requests would have been billed as reads. */
  reads: number;
  rateLimit: RateLimit;
  waitHeader: 'retry-after' | 'x-ratelimit-reset';
  /** True for a table that the token's role may not open. */
  isClosed?: (tableId: string) => boolean;
  /** Only an administrator of the app may create tables and fields. */
  isAppAdministrator: boolean;
  /** True for a table that the token may read but not write. */
  isReadOnly?: (tableId: string) => boolean;
  /** True to make a write and then answer 502, as when a gateway loses the reply. */
  losesReply?: (tableId: string) => boolean;
}

const deleteSchema = z.object({ from: z.string(), where: z.string().min(1) });

export function createApi(
  realm: Realm,
  access: Omit<QuickBaseAccess, 'baseUrl'>,
  behaviour: Behaviour,
): Hono {
  const api = new Hono().basePath('/v1');

  api.use(async (context, next) => {
    const hostname = context.req.header('qb-realm-hostname');
    if (!hostname) throw badRequest('Required header "QB-Realm-Hostname" not found.');
    if (
      hostname !== access.realm ||
      context.req.header('authorization') !== `QB-USER-TOKEN ${access.token}`
    ) {
      throw invalidToken();
    }

    const waitMs = behaviour.rateLimit.admit(Date.now());
    if (waitMs > 0) {
      // Whole seconds. In the last one it is 0, though the limit still holds.
      const seconds = waitMs < 1000 ? 0 : Math.ceil(waitMs / 1000);
      const wait = behaviour.waitHeader === 'retry-after' ? seconds : waitMs;
      context.header(behaviour.waitHeader, String(wait));
      return context.json({ error: 'Quota has been exceeded' }, 429);
    }
    if (context.req.method === 'GET' || context.req.path.endsWith('/query')) behaviour.reads += 1;
    await next();
  });

  api.use(
    bodyLimit({
      maxSize: MAX_BODY_BYTES,
      onError() {
        throw new ApiError(413, 'Payload Too Large', 'A request can be at most 40 MB.');
      },
    }),
  );

  api.post('/records/query', async (context) => {
    const query = await readBody(context, querySchema);
    if (behaviour.isClosed?.(query.from)) throw forbidden();
    return context.json(runQuery(realm, query, behaviour));
  });

  api.post('/records', async (context) => {
    const upsert = await readBody(context, upsertSchema);
    if (behaviour.isClosed?.(upsert.to) || behaviour.isReadOnly?.(upsert.to)) throw forbidden();
    const result = runUpsert(realm, upsert, behaviour);
    if (behaviour.losesReply?.(upsert.to)) throw new ApiError(502, 'Bad Gateway', 'No reply.');
    return context.json(result, result.metadata.lineErrors ? 207 : 200);
  });

  api.delete('/records', async (context) => {
    const { from, where } = await readBody(context, deleteSchema);
    const table = realm.table(from);
    const doomed = [...table.records.values()].filter(parseWhere(where, table));
    realm.atomically(() => doomed.forEach((record) => realm.remove(table, idOf(record))));
    return context.json({ numberDeleted: doomed.length });
  });

  api.get('/files/:table/:record/:field/:version', (context) => {
    const { table, record, field, version } = context.req.param();
    const versions = realm.table(table).records.get(Number(record))?.[Number(field)];
    // Version 0 is the latest.
    const file = Array.isArray(versions) ? versions.at(Number(version) - 1) : undefined;
    if (file === undefined) throw new ApiError(404, 'Not Found', 'There is no such file.');
    return context.text(file.data);
  });

  api.on('POST', ['/tables', '/fields', '/fields/:id'], (_context, next) => {
    if (!behaviour.isAppAdministrator) throw forbidden();
    return next();
  });
  api.route('/', schemaRoutes(realm));

  api.notFound(() => {
    throw new ApiError(404, 'Not Found', 'There is no such endpoint.');
  });

  api.onError((error, context) => {
    const known =
      error instanceof ApiError ? error : new ApiError(500, 'Internal Error', error.message);
    return context.json(
      { message: known.message, description: known.description },
      known.status as 400,
    );
  });
  return api;
}
