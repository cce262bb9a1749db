import { sql } from 'kysely';
import { z } from 'zod';
import type { quickBaseCalls } from '#shared/office/quickbase/calls.ts';
import { NOT_CONNECTED } from '#shared/office/quickbase/mapping.ts';
import { proposalSchema } from '#shared/office/quickbase/survey.ts';
import { syncLogsTable } from '#shared/office/quickbase/tables.ts';
import { AppError } from '#shared/platform/errors.ts';
import type { Handlers } from '#main/features/feature.ts';
import { storeFreshTemplates } from '#main/features/inspection/forms/fresh-templates.ts';
import type { Workspace } from '#main/workspace.ts';
import { outsideAnswers, outsideSubmissions } from './outside-submissions.ts';
import { QuickBaseProxy } from './proxy.ts';
import { fetchTemplates, searchOptions } from './templates.ts';

const LONGEST_FUNCTION_CALL_MS = 160_000;
const BETWEEN_CALLS_MS = 1000;
/** Well within the 8 s that the server gives a statement. */
const ANSWERS_PER_REQUEST = 100;

const runSchema = z.union([
  syncLogsTable.row.omit({ version: true }),
  z.object({ status: z.enum(['busy', 'not connected']) }),
]);

export const quickBaseHandlers: Handlers<typeof quickBaseCalls> = {
  'quickbase.logs': ({ limit }, { db }) =>
    db.selectFrom('sync_logs').selectAll().orderBy('started_at', 'desc').limit(limit).execute(),

  // A long run takes several calls, and a scheduled run may already be under way.
  async 'quickbase.sync'(_input, { workspace: { session, sync } }) {
    for (;;) {
      const run = await session.exchange({
        send: (client) => client.functions.invoke('sync-quickbase-assignments'),
        expect: runSchema,
        timeoutMs: LONGEST_FUNCTION_CALL_MS,
      });
      await sync.syncNow();
      if (run.status === 'completed') return run;
      if (run.status === 'not connected') throw new AppError('backend', NOT_CONNECTED);
      if (run.status === 'failed')
        throw new AppError('backend', run.error_message?.split('\n')[0] ?? '');
      await new Promise((resolve) => setTimeout(resolve, BETWEEN_CALLS_MS));
    }
  },

  async 'quickbase.connection'(_input, { db }) {
    const settings = await db
      .selectFrom('company_settings')
      .select([
        'quickbase_state as state',
        sql<string | null>`quickbase_mapping ->> 'appId'`.as('app'),
      ])
      .executeTakeFirst();
    return settings ?? { state: null, app: null };
  },

  'quickbase.propose': (propose, { workspace }) => askSetup(workspace, { propose }, proposalSchema),

  async 'quickbase.adopt'(adopt, { workspace }) {
    await askSetup(workspace, { adopt }, z.object({ appId: z.string() }));
    await workspace.sync.syncNow();
  },

  async 'quickbase.questions'(_input, { db }) {
    const open = db.selectFrom('quickbase_questions').selectAll().where('is_answered', '=', 0);
    return (await open.orderBy('subject').execute()).map((row) => ({ ...row, is_answered: false }));
  },

  async 'quickbase.answer'({ questions, isYes }, { workspace: { session, sync } }) {
    try {
      for (let start = 0; start < questions.length; start += ANSWERS_PER_REQUEST) {
        const some = questions.slice(start, start + ANSWERS_PER_REQUEST);
        await session.exchange({
          send: (client) =>
            client.rpc('admin_answer_questions', { questions: some, is_yes: isYes }),
          expect: z.unknown(),
        });
      }
    } finally {
      await sync.syncNow();
    }
  },

  async 'quickbase.refreshTemplates'(_input, { db, now, workspace }) {
    const templates = await fetchTemplates(await QuickBaseProxy.of(workspace), db);
    await workspace.store.write((writer) => storeFreshTemplates(writer, templates, now));
  },

  'quickbase.searchOptions': async ({ line, search }, { workspace }) =>
    searchOptions(await QuickBaseProxy.of(workspace), line, search),

  'quickbase.outsideSubmissions': ({ limit }, { workspace }) =>
    outsideSubmissions(workspace, limit),

  'quickbase.outsideAnswers': ({ record_id }, { workspace }) =>
    outsideAnswers(workspace, record_id),
};

function askSetup<Answer>(
  { session }: Workspace,
  body: object,
  expect: z.ZodType<Answer>,
): Promise<Answer> {
  return session.exchange({
    send: (client) => client.functions.invoke('quickbase-setup', { body }),
    expect,
    timeoutMs: LONGEST_FUNCTION_CALL_MS,
  });
}
