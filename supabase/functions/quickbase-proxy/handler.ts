import { z } from 'zod';
import { HttpError } from '../_shared/caller.ts';
import { requireConnection } from '../_shared/connection.ts';
import { defineHandler } from '../_shared/handler.ts';
import { OutOfTime, QuickBaseError } from '../_shared/quickbase-client.ts';
import { proxyQuery } from './queries.ts';
import { readBody, readRequest, refuse } from './request.ts';
import { proxyWrite } from './writes.ts';

const requestSchema = z.object({
  endpoint: z.string(),
  method: z.string().toUpperCase().default('POST'),
  body: z.unknown().optional(),
});

/** Two of QuickBase's endpoints, for active users, behind an allow-list. See docs/it/quickbase.md. */
export const quickBaseProxy = defineHandler(async ({ caller, ...given }) => {
  if (caller.role === 'schedule') refuse('The proxy is for signed-in users.');
  const { endpoint, method, body } = readBody(requestSchema, await readRequest(given.request));
  const context = { ...given, ...(await requireConnection(given.database)) };

  try {
    switch (`${method} ${endpoint}`) {
      case 'POST /v1/records/query':
        return await proxyQuery({ ...context, caller }, body);
      case 'POST /v1/records':
        return await proxyWrite({ ...context, caller }, body);
      default:
        refuse('Only POST /v1/records/query and POST /v1/records are allowed.');
    }
  } catch (error) {
    if (error instanceof OutOfTime) throw new HttpError(429, error.message);
    // QuickBase's 401 is about the company's token. Passed on, it would look like the user's.
    if (error instanceof QuickBaseError)
      throw new HttpError(error.status === 400 ? 400 : 502, error.message);
    throw error;
  }
});
