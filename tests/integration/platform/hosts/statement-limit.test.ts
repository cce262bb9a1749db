// The sandbox holds API calls to a hosted project's statement limit.
import { createClient } from '@supabase/supabase-js';
import { expect, onTestFinished, test } from 'vitest';
import { DEMO_ACCOUNTS } from '#sandbox/demo/accounts.ts';
import { Company } from '#tests/support/company.ts';

const PROBES = `
  create table public.probes (seconds float8);
  create function public.slow_probe(seconds float8) returns void
  language plpgsql security definer as $$
  declare
    until timestamptz := clock_timestamp() + seconds * interval '1 second';
  begin
    insert into public.probes values (seconds);
    while clock_timestamp() < until loop
      perform pg_sleep(0.01);
    end loop;
  end $$;
  create view public.limit_probe as select current_setting('statement_timeout') as setting;
  grant execute on function public.slow_probe to authenticated, service_role;
  grant select on public.limit_probe to authenticated, service_role;`;

async function start(options: Parameters<Company['start']>[0]) {
  const company = await new Company().start(options);
  onTestFinished(() => company.close());
  await company.sandbox.database.runScript(PROBES);
  await company.sandbox.database.connection.clearSchemaCache();
  const user = await company.signIn(DEMO_ACCOUNTS.admin.email);
  return { company, clients: [user, createClient(company.url, company.sandbox.secrets.secretKey)] };
}

test('a user and the secret key get 8 seconds, and the owner has no limit', async () => {
  const { company, clients } = await start({});
  for (const client of clients)
    expect((await client.from('limit_probe').select()).data).toEqual([{ setting: '8s' }]);
  expect(await company.sql('select * from limit_probe')).toEqual([{ setting: '0' }]);
});

test.each([
  { server: 'Postgres', embedded: false, seconds: 600 },
  { server: 'PGlite', embedded: true, seconds: 2.1 },
])('on $server, a call over the limit fails and stores nothing', async ({ embedded, seconds }) => {
  const { company, clients } = await start({ embedded, statementLimitMs: 2000 });
  for (const client of clients) {
    expect(await client.rpc('slow_probe', { seconds })).toMatchObject({
      status: 500,
      error: { message: expect.stringContaining('statement timeout') },
    });
    expect((await client.rpc('slow_probe', { seconds: 0 })).error).toBeNull();
  }
  expect(await company.sql('select seconds from probes')).toEqual([{ seconds: 0 }, { seconds: 0 }]);
});
