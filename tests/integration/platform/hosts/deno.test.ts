// The functions as they are deployed: each entry in its own Deno process, with the import map and secrets.
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import type { FunctionName } from '#sandbox/backend/functions.ts';
import { DEMO_ACCOUNTS } from '#sandbox/demo/accounts.ts';
import { ROOT } from '#scripts/launcher/command.ts';
import { obtainProgram } from '#scripts/launcher/programs.ts';
import { kill, printed } from '#tests/support/processes.ts';
import { scratchDir } from '#tests/support/scratch.ts';
import { technicianAt, useCompany } from '#tests/support/use-company.ts';

const FUNCTIONS = join(ROOT, 'supabase/functions');
const company = useCompany();

async function callOnDeno(name: FunctionName, headers: Record<string, string>, body = {}) {
  const { secrets, quickbase } = company.sandbox;
  const flags = [
    `--config=${join(FUNCTIONS, 'deno.json')}`,
    '--no-lock',
    // Takes the import map's packages from node_modules, so that the test downloads nothing.
    '--node-modules-dir=manual',
    '--allow-env',
    '--allow-net=127.0.0.1',
  ];
  const deno = spawn(obtainProgram('deno'), ['run', ...flags, join(FUNCTIONS, name, 'index.ts')], {
    env: {
      DENO_DIR: scratchDir('deno'),
      DENO_NO_PACKAGE_JSON: '1',
      DENO_NO_UPDATE_CHECK: '1',
      DENO_SERVE_ADDRESS: 'tcp:127.0.0.1:0',
      NO_COLOR: '1',
      SUPABASE_URL: company.url,
      SUPABASE_SECRET_KEYS: JSON.stringify({ default: secrets.secretKey }),
      SCHEDULE_SECRET: secrets.scheduleSecret,
      QUICKBASE_API_URL: quickbase.access.baseUrl,
      QUICKBASE_REALM: quickbase.access.realm,
      QUICKBASE_USER_TOKEN: quickbase.access.token,
    },
  });
  onTestFinished(() => kill(deno, 'SIGKILL'));
  const [url] = await printed(deno, /http:\/\/127\.0\.0\.1:\d+\//);

  expect((await fetch(url, { method: 'POST' })).status).toBe(401);
  return (await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) })).json();
}

const asSchedule = () => ({ 'x-schedule-secret': company.sandbox.secrets.scheduleSecret });

test('a ticket comes in from QuickBase, and the chores run', async () => {
  company.office.save('assignments', [
    { number: 'DENO-1', title: 'Inspect', dueDate: '2027-03-04' },
  ]);
  await company.sql('delete from private.quickbase_reads');
  await company.sql('update chores set due_at = now()');

  expect(await callOnDeno('sync-quickbase-assignments', asSchedule())).toMatchObject({
    status: 'completed',
  });
  expect(
    await company.sql("select due_date::text from service_tickets where ticket_number = 'DENO-1'"),
  ).toEqual([{ due_date: '2027-03-04' }]);
  expect(await company.sql('select name from chores where due_at < now()')).toEqual([]);
});

test('a form and its file go out to QuickBase', async () => {
  const { person, tablet } = await technicianAt(company);
  // Or the tablet would have the sandbox's own function deliver it.
  tablet.link.fail({ status: 503 }, ({ path }) => path.includes('deliver-submissions'));
  await tablet.submitFile(Buffer.from('Hook'));
  await tablet.sync();
  await expect.poll(() => tablet.call('sync.status')).toMatchObject({ unsent: 0 });
  expect(company.deliveredBy(person).headers).toEqual([]);

  await callOnDeno('deliver-submissions', asSchedule());
  const files = company.deliveredBy(person).lines.flatMap((line) => company.fileOn(line));
  expect(files.map(({ bytes }) => bytes.toString())).toContain('Hook');
});

test('an admin queries through the proxy, and is proposed a match', async () => {
  const admin = await company.signIn(DEMO_ACCOUNTS.admin.email);
  const { session } = (await admin.auth.getSession()).data;
  const asAdmin = { authorization: `Bearer ${session!.access_token}` };
  const { jobs } = company.sandbox.environment.mapping.tables;

  expect(
    await callOnDeno('quickbase-proxy', asAdmin, {
      endpoint: '/v1/records/query',
      body: { from: jobs.id },
    }),
  ).toMatchObject({ metadata: { totalRecords: company.office.list('jobs').length } });
  expect(
    await callOnDeno('quickbase-setup', asAdmin, { propose: { app: 'bdemoapp1' } }),
  ).toMatchObject({
    choices: { tables: { jobs: { id: jobs.id } } },
  });
});
