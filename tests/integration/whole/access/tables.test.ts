import { randomUUID } from 'node:crypto';
import type { SupabaseClient } from '@supabase/supabase-js';
import { expect, test } from 'vitest';
import type { Person } from '#tests/support/company.ts';
import { NOBODY } from './callers.ts';
import { useCallers, namesOf, rowOf, whoCan, owner, formerOwner, callers } from './company.ts';
import { TABLES } from './table-rules.ts';

const company = useCallers();

test('every table has a rule here', async () => {
  expect(Object.keys(TABLES).sort()).toEqual(
    await namesOf(
      "select relname from pg_class where relnamespace = 'public'::regnamespace and relkind in ('r', 'p', 'v', 'm', 'f')",
    ),
  );
});

/** Who gets past the row rules. A copy of a row that then only clashes with its original has. */
async function attempts(table: string, person: Person) {
  const rule = TABLES[table];
  const row = await rowOf(table, person);
  const { id } = row;
  const { txid: _txid, id: _id, ...copy } = row;
  const [column] = Object.keys(rule.edit);
  const putBack = () =>
    company.sql(
      `update ${table} set ${column} = (jsonb_populate_record(null::${table}, $1::jsonb)).${column} where id::text = $2`,
      JSON.stringify(row),
      String(id),
    );

  return {
    read: await whoCan(
      async (client) => (await client.from(table).select('id').eq('id', id)).data?.length,
    ),
    insert: await whoCan(async (client) => {
      const { error } = await client
        .from(table)
        .insert({ ...copy, ...(typeof id === 'string' && { id: randomUUID() }) });
      return error === null || error.code === '23505';
    }),
    update: await whoCan(async (client) => {
      await client.from(table).update(rule.edit).eq('id', id);
      const changed = await company.sql(
        `select from ${table} t where id::text = $1 and to_jsonb(t) @> $2::jsonb`,
        String(id),
        JSON.stringify(rule.edit),
      );
      if (changed.length > 0) await putBack();
      return changed.length;
    }),
    delete: await whoCan(async (client) => {
      await client.from(table).delete().eq('id', id);
      return (
        (await company.sql(`select from ${table} where id::text = $1`, String(id))).length === 0
      );
    }),
  };
}

test.each(Object.entries(TABLES))(
  'the table %s is open to exactly these callers',
  async (table, rule) => {
    const { read, insert = NOBODY, update = NOBODY, delete: remove = NOBODY } = rule;
    expect(await attempts(table, owner)).toEqual({ read, insert, update, delete: remove });
  },
);

const OWNED = Object.keys(TABLES).filter((table) => TABLES[table].owner);

test.each(OWNED)(
  'the table %s is closed to someone deactivated, their own rows too',
  async (table) => {
    const reached = Object.entries(await attempts(table, formerOwner)).filter(([, able]) =>
      able.includes('deactivated'),
    );
    // They still need to be told that they are not active.
    expect(reached.map(([action]) => action)).toEqual(
      ['profiles', 'user_roles'].includes(table) ? ['read'] : [],
    );
  },
);

test('filling in gives a caller only the rows and the answers that the pull would', async () => {
  const answersSeenBy = async ({ client }: { client: SupabaseClient }) => {
    const { data } = await client.rpc('sync_fill', {
      table_name: 'form_submissions',
      columns: ['user_id', 'answers'],
      app_version: '999.0.0',
    });
    const listOf = (column: string) => data.lists[data.columns.indexOf(column)] ?? [];
    return listOf('answers').filter((_: unknown, at: number) => listOf('user_id')[at] === owner.id);
  };
  expect(await answersSeenBy(callers['other technician'])).toEqual([]);
  expect(new Set(await answersSeenBy(callers.admin))).toEqual(new Set([null]));
  expect(await answersSeenBy(owner)).not.toContain(null);

  for (const [table_name, column] of [
    ['row_history', 'id'],
    ['profiles', 'first_activated_at'],
  ])
    expect(
      (
        await owner.client.rpc('sync_fill', {
          table_name,
          columns: [column],
          app_version: '999.0.0',
        })
      ).data,
    ).toBeNull();
});
