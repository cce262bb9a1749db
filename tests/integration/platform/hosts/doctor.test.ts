import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { listen } from '#main/hosts/browser/listen.ts';
import { ROOT } from '#scripts/launcher/command.ts';
import { Company } from '#tests/support/company.ts';
import { useCompany } from '#tests/support/use-company.ts';
import { withSecrets } from '../../../../supabase/functions/_shared/handler.ts';
import { deliverSubmissions } from '../../../../supabase/functions/deliver-submissions/handler.ts';

const company = useCompany();

async function doctor(url = company.url, { key, sandbox }: Company = company) {
  const env = { ...process.env, SUPABASE_SECRET_KEY: sandbox.secrets.secretKey };
  const child = spawn(
    process.execPath,
    [join(ROOT, 'scripts/run.mjs'), 'doctor', '--backend', url, '--key', key],
    { env },
  );
  const [output, [exitCode]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
  expect(output).not.toContain(env.SUPABASE_SECRET_KEY);
  return { exitCode, problems: output.split('\n').filter((line) => line.startsWith('PROBLEM')) };
}

test('a backend that is set up passes, and each thing taken from it is named', async () => {
  await company.sql('update company_settings set auto_activate = false');
  await company.syncQuickBase();
  expect(await doctor()).toEqual({ exitCode: 0, problems: [] });

  await company.sandbox.database.runScript(`
    delete from supabase_migrations.schema_migrations where name = 'push';
    alter table jobs disable row level security;
    update storage.buckets set public = true;
    update private.quickbase_run set last_scheduled_call_at = null;
    update chores set failure = 'No room' where name = 'prune_removals';
  `);
  expect(await doctor()).toEqual({
    exitCode: 1,
    problems: [
      /Not applied: \d+_push\.sql/,
      /off for: jobs/,
      /Storage/,
      /Schedule/,
      /Chores: .* is failing: No room/,
    ].map((cause) => expect.stringMatching(cause)),
  });
});

test('a company with no QuickBase passes, until its chores fall behind', async () => {
  const alone = await new Company().start({ isEmpty: true, hasQuickBase: false });
  onTestFinished(() => alone.close());
  const { email } = await alone.hire();
  await alone.sql(`call private.make_admin('${email}')`);
  await alone.sql('update company_settings set auto_activate = false');
  await alone.runSchedule();
  expect(await doctor(alone.url, alone)).toEqual({ exitCode: 0, problems: [] });

  await alone.sql(
    "update chores set due_at = now() - interval '3 hours' where name = 'run_schedules'",
  );
  expect((await doctor(alone.url, alone)).problems).toEqual([
    'PROBLEM  Chores: Making contract tickets is 3 hours behind.',
  ]);
});

test('a function that is missing, or lacks a secret, is named', async () => {
  const project = await listen((request) => {
    const { pathname } = new URL(request.url);
    if (pathname.endsWith('deliver-submissions'))
      return withSecrets(deliverSubmissions, {})(request);
    if (pathname.endsWith('quickbase-proxy')) return new Response(null, { status: 404 });
    return fetch(company.url + pathname, request);
  }, 0);
  onTestFinished(() => project.close());

  expect((await doctor(project.url)).problems.slice(0, 2)).toEqual([
    expect.stringMatching(/deliver-submissions: .*SCHEDULE_SECRET is not set/),
    expect.stringMatching(/quickbase-proxy: It is not deployed/),
  ]);
});
