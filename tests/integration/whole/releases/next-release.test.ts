// An update that adds columns and tables, made the way that a developer would make it.
import { randomUUID } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import { TABLES } from '#shared/tables.ts';
import { openDatabase } from '#sandbox/backend/database.ts';
import { postgresChanges } from '#scripts/schema/postgres-changes.ts';
import { Company } from '#tests/support/company.ts';
import { edit } from '#tests/support/desk.ts';
import { isPull, isPush } from '#tests/support/link.ts';
import { loadNextRelease } from '#tests/support/next-release/index.ts';
import { createDatabase } from '#tests/support/postgres-server.ts';
import { deskAt, technicianAt } from '#tests/support/use-company.ts';

const next = await loadNextRelease();

async function startCompany() {
  const company = await new Company().start();
  onTestFinished(() => company.close());
  return company;
}

test('a new column and table are filled in by themselves, after new work and with no replay', async () => {
  const company = await startCompany();
  const { ticket, tablet: old } = await technicianAt(company);
  await old.work(ticket);
  await old.sync();
  await company.upgrade(next);
  const yard = randomUUID();
  await company.sql("insert into yards (id, name) values ($1, 'North')", yard);
  await company.sql('update service_tickets set yard_id = $1 where id = $2', yard, ticket.id);
  expect(await old.sync()).toMatchObject({ problem: null });
  const card = await old.addCard();

  const tablet = await next.Device.updateOf(old);
  tablet.link.requests = [];
  await tablet.sync();
  expect(tablet.sql('select order_code, yard_id from service_tickets')).toEqual([
    { order_code: `PO-${ticket.number}`, yard_id: yard },
  ]);
  expect(tablet.sql('select name from yards')).toEqual([{ name: 'North' }]);

  const { requests } = tablet.link;
  expect(isPush(requests[0])).toBe(true);
  expect(tablet.link.pushes()).toMatchObject([[{ row_id: card }]]);
  expect(requests.filter(isPull).filter(({ body }) => JSON.parse(body).cursor === null)).toEqual(
    [],
  );
  expect(
    requests.filter(({ path }) => path.endsWith('sync_fill')).map(({ body }) => JSON.parse(body)),
  ).toMatchObject([
    { table_name: 'yards' },
    { table_name: 'winches' },
    { table_name: 'reminders' },
    { table_name: 'service_tickets', columns: ['id', 'version', 'order_code', 'yard_id'] },
  ]);

  tablet.link.requests = [];
  await tablet.sync();
  expect(tablet.link.requests).toHaveLength(1);
});

test('filling in goes on after a lost signal, and leaves an unsent edit on top', async () => {
  const company = await startCompany();
  await company.sql(
    "insert into service_tickets (ticket_number, title) select 'B' || n, 'Bulk' from generate_series(1, 1100) as n",
  );
  const old = await deskAt(company);
  await company.upgrade(next);
  const desk = await next.Device.updateOf(old);
  const [first] = desk.sql('select id, ticket_number from service_tickets order by id limit 1') as {
    id: string;
    ticket_number: string;
  }[];
  await edit(desk, first, { title: 'Unsent' });
  desk.sql("update outbox set state = 'refused'");

  const lacking = () => desk.sql('select id from service_tickets where order_code is null');
  desk.link.fail({ status: 503 }, (request) => isPush(request) || /"after":"/.test(request.body));
  await desk.sync();
  expect(lacking().length).toBeGreaterThan(0);
  expect(
    desk.sql(`select title, order_code from service_tickets where id = '${first.id}'`),
  ).toEqual([{ title: 'Unsent', order_code: `PO-${first.ticket_number}` }]);

  await desk.restart();
  desk.link.heal();
  await desk.sync();
  expect(lacking()).toEqual([]);
});

test('a status that this app does not know keeps its ticket, and is read by the update that knows it', async () => {
  const company = await startCompany();
  const { ticket, tablet: old } = await technicianAt(company);
  await company.upgrade(next);
  await company.sql(
    "update service_tickets set status = 'on_hold', title = 'Held' where id = $1",
    ticket.id,
  );
  await old.sync();
  expect(await old.tickets()).toMatchObject([{ title: 'Held', status: 'open' }]);

  const tablet = await next.Device.updateOf(old);
  await tablet.sync();
  expect(await tablet.tickets()).toMatchObject([{ status: 'on_hold' }]);
});

test('a value for a column that the server lacks waits for its update, and other work goes on', async () => {
  const company = await startCompany();
  const ticket = await company.assign({ employeeId: '' });
  const desk = await next.Device.updateOf(await deskAt(company));
  await edit(desk, ticket, { order_code: 'Mine' });
  await desk.call('service_tickets.create', {
    id: randomUUID(),
    entry: { ticket_number: 'N-1', title: 'New' },
  });
  expect(await desk.sync()).toMatchObject({
    unsent: 1,
    parked: 0,
    serverNeedsUpdate: true,
    problem: null,
  });

  await company.upgrade(next);
  desk.clock.offsetMs = 60_000;
  expect(await desk.sync()).toMatchObject({ unsent: 0 });
  expect(await company.ticket(ticket)).toMatchObject({ order_code: 'Mine' });
  expect(desk.sql('select id from service_tickets where order_code is null')).toEqual([]);
});

test('a new text column has its limit on both sides, and is imported under its label', async () => {
  const company = await startCompany();
  await company.upgrade(next);
  const desk = await next.Device.updateOf(await deskAt(company));
  const csv = 'Ticket,Title,Order Code\nN-1,New,4500123';
  await desk.call('import.confirm', { name: 'a.csv', base64: Buffer.from(csv).toString('base64') });
  await desk.sync();
  const [ticket] = (await company.sql(
    "select id from service_tickets where order_code = '4500123'",
  )) as { id: string }[];

  const tooLong = { order_code: 'x'.repeat(21) };
  await expect(edit(desk, ticket, tooLong)).rejects.toThrow(
    'Order Code can be at most 20 characters long.',
  );
  const admin = await company.signIn('admin@example.com');
  const { error } = await admin.from('service_tickets').update(tooLong).eq('id', ticket.id);
  expect(error?.message).toBe('Order Code can be at most 20 characters long.');
});

test('a table that is given another audience leaves and reaches tablets by the ordinary pull', async () => {
  const company = await startCompany();
  const { tablet } = await technicianAt(company);
  expect(tablet.sql('select id from form_template_lines')).not.toEqual([]);
  const swapped = { form_template_lines: { of: 'office' }, employees: { of: 'everyone' } };
  const tables = TABLES.map((table) => ({
    ...table,
    audience: swapped[table.name] ?? table.audience,
  }));
  const planned = await openDatabase('', await createDatabase('planned', 'seeded'));
  const changes = await postgresChanges(planned, tables).finally(() => planned.connection.close());

  await company.sandbox.database.runScript(changes.join(';'));
  await tablet.sync();
  expect(tablet.sql('select id from form_template_lines')).toEqual([]);
  expect(tablet.sql('select id from employees')).toHaveLength(3);
  expect(tablet.sql('select generation from sync_state')).toEqual([{ generation: 1 }]);
});
