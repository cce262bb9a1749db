import type { Environment } from '../../supabase/functions/_shared/environment.ts';
import { deliverSubmissions } from '../../supabase/functions/deliver-submissions/handler.ts';
import { quickBaseProxy } from '../../supabase/functions/quickbase-proxy/handler.ts';
import { quickBaseSetup } from '../../supabase/functions/quickbase-setup/handler.ts';
import { syncQuickBaseAssignments } from '../../supabase/functions/sync-quickbase-assignments/handler.ts';

const FUNCTIONS = {
  'sync-quickbase-assignments': syncQuickBaseAssignments,
  'deliver-submissions': deliverSubmissions,
  'quickbase-proxy': quickBaseProxy,
  'quickbase-setup': quickBaseSetup,
};
export type FunctionName = keyof typeof FUNCTIONS;

export const FUNCTIONS_PATH = '/functions/v1/';

/** Lite has no Edge Functions, so the real handlers are mounted beside it. */
export async function serveFunction(request: Request, environment: Environment): Promise<Response> {
  const name = new URL(request.url).pathname.slice(FUNCTIONS_PATH.length);
  if (!Object.hasOwn(FUNCTIONS, name)) {
    return Response.json({ error: 'No such function.' }, { status: 404 });
  }
  return FUNCTIONS[name as FunctionName](environment)(request);
}
