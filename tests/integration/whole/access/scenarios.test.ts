// Through supabase-js alone, as anyone who has the publishable key could call the server.
import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, test } from 'vitest';
import { DEMO_ACCOUNTS } from '#sandbox/demo/accounts.ts';
import type { Person } from '#tests/support/company.ts';
import { cardFields, operation, push, submissionFields } from '#tests/support/operations.ts';
import { useCompany } from '#tests/support/use-company.ts';

const company = useCompany();
const [cardId, submissionId] = [randomUUID(), randomUUID()];
let owner: Person;
let other: Person;
let ticket: { id: string };

beforeAll(async () => {
  [owner, other] = [await company.hire(), await company.hire()];
  ticket = await company.assign(owner);
  await push(
    owner.client,
    operation('time_card.create', cardId, cardFields({ notes: 'Mine' })),
    operation('submission.create', submissionId, submissionFields()),
  );
});

const ownersRecords = async () => [
  await company.cardsOf(owner),
  await company.submissionsOf(owner),
  await company.ticket(ticket),
];

describe('another technician', () => {
  test.each(['time_cards', 'form_submissions', 'service_tickets', 'submission_deliveries'])(
    'reads none of the %s that their owner reads',
    async (table) => {
      expect((await owner.client.from(table).select()).data).toHaveLength(1);
      expect((await other.client.from(table).select()).data).toEqual([]);
    },
  );

  test('is sent none of them by the pull', async () => {
    const pulled = async ({ client }: Person) =>
      JSON.stringify((await client.rpc('sync_pull').throwOnError()).data);
    for (const id of [cardId, submissionId, ticket.id, owner.id]) {
      expect(await pulled(owner)).toContain(id);
      expect(await pulled(other)).not.toContain(id);
    }
  });

  test('changes none of them by a table call', async () => {
    const before = await ownersRecords();
    const { client } = other;
    await client.from('time_cards').update({ notes: 'Theirs' }).eq('id', cardId);
    await client.from('time_cards').upsert({ ...cardFields(), id: cardId, user_id: other.id });
    await client.from('time_cards').insert({ ...cardFields(), user_id: owner.id });
    await client.from('time_cards').delete().eq('id', cardId);
    await client.from('form_submissions').insert({ ...submissionFields(), user_id: owner.id });
    await client
      .from('form_submissions')
      .update({ template_name: 'Theirs' })
      .eq('id', submissionId);
    await client.from('form_submissions').delete().eq('id', submissionId);
    await client.from('service_tickets').update({ assigned_to: other.id }).eq('id', ticket.id);
    await client.from('service_tickets').delete().eq('id', ticket.id);
    expect(await ownersRecords()).toEqual(before);
  });

  test('changes none of them by a push', async () => {
    const before = await ownersRecords();
    const verdicts = await push(
      other.client,
      operation('time_card.update', cardId, { notes: 'Theirs' }),
      operation('time_card.create', cardId, cardFields()),
      operation('submission.create', submissionId, submissionFields()),
      operation('ticket.complete', ticket.id, {}),
    );
    expect(verdicts).toMatchObject(Array(4).fill({ verdict: 'refused' }));
    expect(await ownersRecords()).toEqual(before);
  });

  test("cannot push a card in someone else's name", async () => {
    const forger = await company.hire();
    await push(
      forger.client,
      operation('time_card.create', randomUUID(), cardFields({ user_id: owner.id })),
    );
    expect(await company.cardsOf(owner)).toHaveLength(1);
    expect(await company.cardsOf(forger)).toHaveLength(1);
  });
});

describe('a technician', () => {
  test('cannot become an admin', async () => {
    const { client, id } = other;
    const rpc = await client.rpc('admin_update_user_role', {
      target_user_id: id,
      new_role: 'admin',
    });
    expect(rpc.error?.message).toBe('Admin access required');

    await client.from('user_roles').update({ role: 'admin' }).eq('user_id', id);
    await client.from('user_roles').delete().eq('user_id', id);
    await client
      .from('user_roles')
      .upsert({ user_id: id, role: 'admin' }, { onConflict: 'user_id' });
    expect(await company.sql('select role from user_roles where user_id = $1', id)).toEqual([
      { role: 'field_worker' },
    ]);
  });

  test("cannot take another employee id, and with it that employee's tickets", async () => {
    const { error } = await other.client
      .from('profiles')
      .update({ quickbase_employee_id: 'E-1' })
      .eq('id', other.id);
    expect(error?.message).toContain('Only an administrator can change that part of a profile.');
  });

  test('cannot edit their ticket, nor complete it before its work is done', async () => {
    const update = (values: object) =>
      owner.client.from('service_tickets').update(values).eq('id', ticket.id);
    expect((await update({ title: 'Easier' })).error?.message).toContain('not edit it');
    expect((await update({ status: 'completed' })).error?.message).toContain(
      'This ticket still needs a time card, a JSA, a DVIR.',
    );
  });

  test('cannot set their own total, flags or pay rule', async () => {
    const { client, id } = await company.hire();
    const card = {
      ...cardFields(),
      user_id: id,
      total_hours: 40,
      rounding_minutes: 6,
      flags: ['conflict'],
    };
    const { data } = await client.from('time_cards').insert(card).select().single();
    expect(data).toMatchObject({ total_hours: 2, rounding_minutes: 0, flags: [] });
  });

  test('cannot change a submission, or delete a card, of their own', async () => {
    const before = await ownersRecords();
    await owner.client
      .from('form_submissions')
      .update({ answers: { 1: 'x' } })
      .eq('id', submissionId);
    await owner.client.from('time_cards').delete().eq('id', cardId);
    expect(await ownersRecords()).toEqual(before);
  });
});

describe('a caller who is not let in', () => {
  async function readableTables(client: Person['client']) {
    const tables = await company.sql(
      "select tablename from pg_tables where schemaname = 'public' order by 1",
    );
    const readable = [];
    for (const { tablename } of tables) {
      const { data } = await client.from(String(tablename)).select();
      if (data?.length) readable.push(tablename);
    }
    return readable;
  }

  test('gets nothing when signed out', async () => {
    const client = company.signedOutClient();
    expect(await readableTables(client)).toEqual([]);
    expect((await client.rpc('sync_pull')).error?.code).toBe('42501');
    expect((await client.rpc('sync_push', { operations: [] })).error?.code).toBe('42501');
    expect((await client.functions.invoke('deliver-submissions')).response?.status).toBe(401);
  });

  test('gets none of their own records once deactivated', async () => {
    expect(await readableTables(owner.client)).toContain('time_cards');
    await company.setActive(owner, false);
    expect(await readableTables(owner.client)).toEqual(['profiles', 'user_roles']);
    await company.setActive(owner, true);
  });

  test('gets only their own profile and role while inactive, and cannot activate themselves', async () => {
    const person = await company.hire({ active: false });
    await company.assign(person);
    await person.client.from('profiles').update({ is_active: true }).eq('id', person.id);

    expect(await readableTables(person.client)).toEqual(['profiles', 'user_roles']);
    const { data } = await person.client.rpc('sync_pull');
    expect(data.changes).toMatchObject([
      { table: 'profiles', lists: expect.arrayContaining([[person.id], [false]]) },
      { table: 'user_roles', lists: expect.arrayContaining([[person.id]]) },
    ]);
    expect((await person.client.functions.invoke('deliver-submissions')).response?.status).toBe(
      403,
    );
  });
});

test('an admin reads all work, but cannot remove the last admin', async () => {
  const admin = await company.signIn(DEMO_ACCOUNTS.admin.email);
  const id = (await admin.auth.getUser()).data.user!.id;
  expect((await admin.from('time_cards').select().eq('id', cardId)).data).toHaveLength(1);

  const refusal = { error: { message: expect.stringContaining('The last administrator cannot') } };
  expect(
    await admin.rpc('admin_update_user_role', { target_user_id: id, new_role: 'field_worker' }),
  ).toMatchObject(refusal);
  expect(await admin.from('profiles').update({ is_active: false }).eq('id', id)).toMatchObject(
    refusal,
  );
});
