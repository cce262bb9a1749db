import { z } from 'zod';
import { AppError } from '../../../shared/errors.ts';
import type { quickBaseCalls } from '../../../shared/quickbase/calls.ts';
import { syncLogsTable } from '../../../shared/quickbase/tables.ts';
import type { Handlers } from '../feature.ts';
import { storeFreshTemplates } from '../forms/fresh-templates.ts';
import { outsideAnswers, outsideSubmissions } from './outside-submissions.ts';
import { QuickBaseProxy } from './proxy.ts';
import { fetchTemplates, searchOptions } from './templates.ts';

const LONGEST_FUNCTION_CALL_MS = 160_000;
const BETWEEN_CALLS_MS = 1000;

const runSchema = z.union([
  syncLogsTable.row.omit({ version: true }),
  z.object({ status: z.literal('busy') }),
]);

export const quickBaseHandlers: Handlers<typeof quickBaseCalls> = {
  'quickbase.logs': ({ limit }, { db }) =>
    db.selectFrom('sync_logs').selectAll().orderBy('started_at', 'desc').limit(limit).execute(),

  // A long run takes several calls, and the schedule may be in the middle of one.
  async 'quickbase.sync'(_input, { workspace: { session, sync } }) {
    for (;;) {
      const run = await session.exchange({
        send: (client) => client.functions.invoke('sync-quickbase-assignments'),
        expect: runSchema,
        timeoutMs: LONGEST_FUNCTION_CALL_MS,
      });
      await sync.syncNow();
      if (run.status === 'completed') return run;
      if (run.status === 'failed')
        throw new AppError('backend', run.error_message?.split('\n')[0] ?? '');
      await new Promise((resolve) => setTimeout(resolve, BETWEEN_CALLS_MS));
    }
  },

  async 'quickbase.refreshTemplates'(_input, { now, workspace }) {
    const templates = await fetchTemplates(await QuickBaseProxy.of(workspace));
    await workspace.store.write((writer) => storeFreshTemplates(writer, templates, now));
  },

  'quickbase.searchOptions': async ({ line, search }, { workspace }) =>
    searchOptions(await QuickBaseProxy.of(workspace), line, search),

  'quickbase.outsideSubmissions': ({ limit }, { workspace }) =>
    outsideSubmissions(workspace, limit),

  'quickbase.outsideAnswers': ({ record_id }, { workspace }) =>
    outsideAnswers(workspace, record_id),
};
