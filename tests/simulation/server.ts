import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEMO_ACCOUNTS } from '#sandbox/demo/accounts.ts';
import { Company, QUICK_HASH } from '../support/company.ts';
import type { loadNextRelease } from '../support/next-release/index.ts';
import { createDatabase } from '../support/postgres-server.ts';
import { Gateway } from './gateway.ts';

export interface Employee {
  id: string;
  email: string;
  employeeId: string;
}

type Release = Awaited<ReturnType<typeof loadNextRelease>>;

const HELPERS = `
  update auth.users set encrypted_password = '${QUICK_HASH}';
  create schema sim;
  create table sim.clock as select now() as time;
  create or replace function private.app_now() returns timestamptz
  language plpgsql stable security definer as $$ begin return (select time from sim.clock); end $$;

  create view sim.tables as
  select schemaname as schema, format('%I.%I', schemaname, tablename) as name from pg_tables
  where schemaname in ('public', 'private', 'auth', 'storage');
  create table sim.backups (name text, content jsonb);

  create function sim.back_up() returns void language plpgsql as $$
  declare t record;
  begin
    delete from sim.backups;
    for t in select * from sim.tables loop
      execute format('insert into sim.backups select $1, jsonb_agg(t) from %s t', t.name) using t.name;
    end loop;
  end $$;

  create function sim.restore(with_auth boolean) returns void
  language plpgsql set session_replication_role = replica as $$
  declare t record;
  begin
    for t in
      select name, content, (
        select string_agg(quote_ident(attname), ',') from pg_attribute
        where attrelid = name::regclass and attnum > 0 and not attisdropped and attgenerated = ''
      ) as columns
      from sim.tables join sim.backups using (name) where with_auth or schema <> 'auth'
    loop
      execute format('delete from %s', t.name);
      continue when t.content is null;
      execute format(
        'insert into %1$s (%2$s) overriding system value select %2$s from jsonb_populate_recordset(null::%1$s, $1)',
        t.name, t.columns
      ) using t.content;
    end loop;
  end $$;

  -- Plain selects under the row policies, with no part of the pull in them.
  create function sim.view_of(person text) returns jsonb language plpgsql as $$
  declare name text; content jsonb; view jsonb := '{}';
  begin
    perform set_config('request.jwt.claims', json_build_object('sub', person, 'role', 'authenticated')::text, true);
    perform set_config('request.jwt.claim.sub', person, true);
    set local role authenticated;
    for name in select synced_tables.name from private.synced_tables loop
      execute format('select coalesce(jsonb_agg(t), ''[]'') from public.%I t', name) into content;
      view := view || jsonb_build_object(name, content);
    end loop;
    return view;
  end $$;
`;

/** The real backend on a Postgres server, with a clock that can be set and backups that can be restored. */
export class Server {
  readonly company = new Company();
  /** Two technicians, and a newcomer whose account has never been active. */
  people: Employee[] = [];
  gateway!: Gateway;
  /** What the server and each tablet may be updated to in the course of a seed. */
  next!: Release;
  private shownTime = 0;
  private resetQuickBase = () => {};

  static async start(next: Release) {
    const server = new Server();
    server.next = next;
    const { company } = server;
    await company.start();
    const newcomer = await company.hire({ active: false });
    for (const { email, employeeId } of [DEMO_ACCOUNTS.tech, DEMO_ACCOUNTS.tech2, newcomer]) {
      const [{ id }] = await company.sql('select id from profiles where email = $1', email);
      server.people.push({ id: id as string, email, employeeId });
    }
    await company.sandbox.database.runScript(HELPERS);
    server.gateway = await Gateway.open(company.sandbox, company.postgresUrl);
    return server;
  }

  async close() {
    await this.gateway.close();
    await this.company.close();
  }

  async keepAsBeginning() {
    await createDatabase('beginning', this.company.databaseName);
    const { realm } = this.company.sandbox.quickbase;
    const kept = realm.layouts().map(({ id }) => {
      const table = realm.table(id);
      return {
        table,
        last: table.lastRecordId,
        records: structuredClone([...table.records.values()]),
      };
    });
    this.resetQuickBase = () => {
      for (const { table, last, records } of kept) {
        table.records.clear();
        table.lastRecordId = last;
        structuredClone(records).forEach((record) => table.put(record));
      }
    };
  }

  async backToBeginning() {
    await createDatabase(this.company.databaseName, 'beginning');
    this.shownTime = 0;
    this.gateway.renewals.clear();
    this.resetQuickBase();
  }

  async showTime(time: number) {
    if (time !== this.shownTime)
      await this.gateway.sql`update sim.clock set time = ${new Date(time)}`;
    this.shownTime = time;
  }

  async upgrade() {
    const folder = join(this.next.folder, 'supabase/migrations');
    for (const file of readdirSync(folder)
      .filter((name) => name.startsWith('9999'))
      .sort())
      await this.company.sandbox.database.runScript(readFileSync(join(folder, file), 'utf8'));
  }

  backUp() {
    return this.company.sql('select sim.back_up()');
  }

  async restore(withSessions: boolean) {
    if (withSessions) this.gateway.renewals.clear();
    await this.company.sql(`select sim.restore(${withSessions})`);
    await this.company.sql('call private.start_new_epoch()');
  }

  async viewOf({ id }: Employee) {
    const [{ view }] = await this.company.sql('select sim.view_of($1) as view', id);
    return view as Record<string, Record<string, unknown>[]>;
  }

  async ticketIdOf(recordId: number) {
    const [{ id }] = await this.company.sql(
      "select private.mirrored_id('assignments', $1) as id",
      String(recordId),
    );
    return id as string;
  }
}
