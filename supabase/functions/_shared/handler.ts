import { messageOf } from '../../../src/shared/platform/errors.ts';
import { HttpError, identifyCaller, type Caller } from './caller.ts';
import type { Connection } from './connection.ts';
import { Database } from './database.ts';
import { readEnvironment, type Environment } from './environment.ts';
import { QuickBaseClient } from './quickbase-client.ts';

/** A call lives 150 s at most. No new work starts after this, which leaves time to finish. */
const WORKING_TIME_MS = 50_000;

// A caller proves who they are with a token, never a cookie, so any page may ask.
const CORS = {
  'Access-Control-Allow-Origin': '*',
  'Access-Control-Allow-Headers': 'authorization, apikey, content-type, x-client-info',
};

export type Handler = (request: Request) => Promise<Response>;

export interface Context {
  request: Request;
  caller: Caller;
  database: Database;
  quickbase: QuickBaseClient;
  environment: Environment;
  hasTime(): boolean;
}

export type ConnectedContext = Context & Connection;

/** A function that lacks a secret still starts, so that it can say which. */
export function withSecrets(
  build: (environment: Environment) => Handler,
  variables: Record<string, string | undefined>,
): Handler {
  try {
    return build(readEnvironment(variables));
  } catch (error) {
    return () =>
      Promise.resolve(Response.json({ error: messageOf(error) }, { status: 500, headers: CORS }));
  }
}

/** Checks the caller, runs `respond`, and answers in JSON: its result, or `{error}`. */
export function defineHandler(
  respond: (context: Context) => Promise<unknown>,
): (environment: Environment) => Handler {
  return (environment) => async (request) => {
    try {
      if (request.method === 'OPTIONS') return new Response(null, { status: 204, headers: CORS });
      if (request.method !== 'POST') throw new HttpError(405, 'Use POST.');

      const deadline = Date.now() + WORKING_TIME_MS;
      const database = new Database(environment);
      const result = await respond({
        request,
        caller: await identifyCaller(request, environment, database),
        database,
        quickbase: new QuickBaseClient(environment.quickbase, deadline),
        environment,
        hasTime: () => Date.now() < deadline,
      });
      if (!(result instanceof Response)) return Response.json(result, { headers: CORS });
      const headers = { ...CORS, 'Content-Type': 'application/json' };
      return new Response(result.body, { status: result.status, headers });
    } catch (error) {
      const status = error instanceof HttpError ? error.status : 500;
      if (status === 500) console.error(error);
      return Response.json({ error: messageOf(error) }, { status, headers: CORS });
    }
  };
}
