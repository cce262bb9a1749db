import { afterEach, expect, test } from 'vitest';
import type { TableName } from '#shared/office/quickbase/app-tables.ts';
import { create, edit } from '#tests/support/desk.ts';
import { Device } from '#tests/support/device.ts';
import { deskAt, technicianAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();
const behaviour = () => company.sandbox.quickbase.behaviour;
const idOf = (table: TableName) => company.sandbox.environment.mapping.tables[table].id;
afterEach(
  () =>
    void Object.assign(behaviour(), {
      hidesRecord: undefined,
      hidesField: undefined,
      refuseRow: undefined,
    }),
);

/** Runs the schedule once a minute, from where it last got to. */
let minute = new Date().setUTCHours(24, 0, 0, 0) / 60_000;
async function letMinutesPass(count: number) {
  for (const end = minute + count; minute < end; minute++) {
    await company.setTime(new Date(minute * 60_000));
    await company.runSchedule();
  }
}

// First, while no record has just changed. Set IDLE_HOURS=24 for a whole day.
const HOURS = Number(process.env.IDLE_HOURS ?? 4);
test(
  'an idle day costs under 1,000 reads, and a new assignment on a new job arrives within 3 minutes',
  { timeout: HOURS * 30_000 },
  async () => {
    await company.sql("update company_settings set time_zone = 'UTC'");
    await letMinutesPass(1);
    behaviour().reads = 0;
    // These hold the night's full read.
    await letMinutesPass(HOURS * 60);
    if (HOURS === 24) console.log({ reads: behaviour().reads });
    expect((behaviour().reads * 24) / HOURS).toBeLessThan(1000);

    const [job] = company.office.save('jobs', [{ number: 'J-NEW' }]);
    company.office.save('assignments', [{ number: 'NEW', title: 'New', job }]);
    await letMinutesPass(2);
    expect(
      await company.sql(
        "select from service_tickets where ticket_number = 'NEW' and job_id is not null",
      ),
    ).toHaveLength(1);
  },
);

test('a refused row is offered ever less often, and at once by Sync Now', async () => {
  const desk = await deskAt(company);
  let offers = 0;
  behaviour().refuseRow = () => `No, for time ${++offers}.`;
  await create(desk, { ticket_number: 'REFUSED' });
  await desk.sync();
  await letMinutesPass(20);
  expect(offers).toBe(4);

  behaviour().refuseRow = undefined;
  expect(await desk.call('quickbase.sync')).toEqual({ errors_count: 0 });
  expect(company.office.list('assignments').at(-1)).toMatchObject({ number: 'REFUSED' });
});

test('hiding each table in turn takes nothing from any tablet, and the question goes when it is shown again', async () => {
  const { tablet } = await technicianAt(company);
  const desk = await deskAt(company);
  const shown = async () => {
    for (const device of [tablet, desk]) await device.sync();
    await tablet.call('quickbase.refreshTemplates').catch(() => {});
    const tables = [
      'service_tickets',
      'jobs',
      'equipment',
      'employees',
      'form_templates',
      'form_template_lines',
      'relationship_options',
    ];
    return {
      rows: [tablet, desk].map((device) =>
        tables.map((table) =>
          device.sql(`select id from ${table} where deleted_at is null order by id`),
        ),
      ),
      tickets: await tablet.tickets(),
      forms: await tablet.call('forms.templates'),
      questions: (await tablet.openForm('2')).template.lines,
    };
  };
  const before = await shown();

  for (const table of [
    'employees',
    'jobs',
    'equipment',
    'assignments',
    'templates',
    'templateLines',
  ] as const) {
    behaviour().hidesRecord = (id) => id === idOf(table);
    expect((await desk.call('quickbase.sync')).errors_count, table).toBeGreaterThan(0);
    expect(await shown(), table).toEqual(before);
    expect(await desk.call('quickbase.questions')).toContainEqual(
      expect.objectContaining({ subject: table, amount: company.office.list(table).length }),
    );

    behaviour().hidesRecord = undefined;
    expect(await desk.call('quickbase.sync')).toEqual({ errors_count: 0 });
    expect(await desk.call('quickbase.questions')).toEqual([]);
  }
  expect(await shown()).toEqual(before);
});

test('a hidden field unassigns nobody', async () => {
  const { ticket, tablet } = await technicianAt(company);
  behaviour().hidesField = (table, field) => table === idOf('assignments') && field === 14;
  expect(await company.editAssignment(ticket, { title: 'Renamed' })).toMatchObject({
    status: 'failed',
    error_message: expect.stringContaining('field 14'),
  });
  await tablet.sync();
  expect(await tablet.tickets()).toHaveLength(1);
});

test('many deleted records leave the tablet only once an admin confirms the number that they saw', async () => {
  const person = await company.hire();
  const ids = company.office.save(
    'assignments',
    Array.from({ length: 12 }, (_, n) => ({
      number: `M-${n}`,
      title: 'Many',
      employeeId: person.employeeId,
    })),
  );
  const desk = await deskAt(company);
  await desk.call('quickbase.sync');
  const tablet = await Device.of(company, person);
  for (const id of ids.slice(1)) company.office.remove('assignments', id);
  await desk.call('quickbase.sync');
  const seen = await desk.call('quickbase.questions');
  company.office.remove('assignments', ids[0]);
  await company.syncQuickBase();

  await expect(desk.call('quickbase.answer', { questions: seen, isYes: true })).rejects.toThrow(
    'have changed',
  );
  await tablet.sync();
  expect(await tablet.tickets()).toHaveLength(12);
  await desk.call('quickbase.answer', {
    questions: await desk.call('quickbase.questions'),
    isYes: true,
  });
  await tablet.sync();
  expect(await tablet.tickets()).toEqual([]);
  expect(await desk.call('quickbase.sync')).toEqual({ errors_count: 0 });
});

test('a ticket that is deleted and imported again is relinked by its number, with all the work on both', async () => {
  const { person, ticket, tablet } = await technicianAt(company);
  await tablet.addCard({ ticket_id: ticket.id });
  await tablet.sync();
  company.office.remove('assignments', ticket.recordId);
  const [recordId] = company.office.save('assignments', [
    { number: ticket.number, title: 'Imported', employeeId: person.employeeId },
  ]);
  const desk = await deskAt(company);
  await desk.call('quickbase.sync');
  await tablet.sync();
  const [twin] = await tablet.tickets();
  await tablet.submitForm('2', twin.id);
  await tablet.sync();
  await tablet.submitForm('4', twin.id);

  const questions = await desk.call('quickbase.questions');
  expect(questions).toMatchObject([{ kind: 'relink', subject: ticket.number, amount: 1 }]);
  await desk.call('quickbase.answer', { questions, isYes: true });
  await tablet.sync();
  expect(await tablet.tickets()).toMatchObject([
    { id: ticket.id, title: 'Imported', progress: { time: 'completed', jsa: true, dvir: true } },
  ]);

  await tablet.call('tickets.complete', ticket);
  await tablet.sync();
  expect(await desk.call('quickbase.sync')).toEqual({ errors_count: 0 });
  expect(company.assignment({ recordId })).toMatchObject({ status: 'Completed' });
  expect(await desk.call('quickbase.questions')).toEqual([]);
  expect(await desk.call('dispatch.clashes')).toEqual([]);
});

test('cancelled work leaves the tablet and can come back, and an unknown status is held', async () => {
  const { person, ticket, tablet } = await technicianAt(company);
  const numbers = async () => (
    await tablet.sync(),
    (await tablet.tickets()).map(({ ticket_number }) => ticket_number).sort()
  );
  await company.assign(person, { status: 'Cancelled' });
  const odd = await company.assign(person, { status: 'Awaiting Quote' });
  expect(await numbers()).toEqual([ticket.number]);
  await company.editAssignment(ticket, { status: 'canceled' });
  expect(await numbers()).toEqual([]);
  await company.editAssignment(ticket, { status: 'Open' });
  await company.editAssignment(odd, { status: 'Scheduled' });
  expect(await numbers()).toEqual([ticket.number, odd.number]);
});

test('Sync Now reports a doubled number, an unknown job and a blank title', async () => {
  const [first, second, third] = company.office.save('assignments', [
    { number: 'D-1', title: '' },
    { number: 'd-1', title: 'Twin' },
    { number: 'D-2', title: 'Orphan', job: 9999 },
  ]);
  const desk = await deskAt(company);
  expect(await desk.call('quickbase.sync')).toEqual({ errors_count: 3 });
  expect(
    (await desk.call('quickbase.logs', { limit: 100 }))
      .find((log) => log.error_message?.includes('D-2'))!
      .error_message!.split('\n'),
  ).toEqual([
    `assignments record ${first} (D-1): Title is blank.`,
    `assignments record ${second} (d-1): Record ${first} has the same number.`,
    `assignments record ${third} (D-2): Its job, record 9999, is not among the jobs.`,
  ]);
});

test('a ticket that is taken off its job stays off it', async () => {
  const ticket = await company.assign({ employeeId: 'E-101' });
  const desk = await deskAt(company);
  await edit(desk, ticket, { job_id: null });
  await desk.sync();
  await company.syncQuickBase();
  await company.syncQuickBase();
  expect(company.assignment(ticket).job).toBeNull();
  expect(await company.ticket(ticket)).toMatchObject({ job_id: null });
});

test('a question that names a table which does not exist is reported alone, and the token is not blamed', async () => {
  const [template] = company.office.save('templates', [{ name: 'Typo', active: true }]);
  const list = { relatedTable: 'bnothere1', relatedKeyField: 3, relatedDisplayField: 6 };
  company.office.save('templateLines', [
    { template, label: 'Supplier', type: 'Relationship', active: true, ...list },
  ]);
  expect(await company.syncQuickBase()).toMatchObject({
    status: 'completed',
    error_message: expect.stringMatching(/^Relationship options from bnothere1.*has no such table/),
  });
});
