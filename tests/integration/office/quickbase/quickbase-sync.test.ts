import { afterEach, expect, test } from 'vitest';
import { PICKER_SIZE } from '#shared/platform/paging.ts';
import { DEMO_ACCOUNTS } from '#sandbox/demo/accounts.ts';
import { Device } from '#tests/support/device.ts';
import { technicianAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();
const behaviour = () => company.sandbox.quickbase.behaviour;

afterEach(() => {
  Object.assign(behaviour(), { refuseRow: undefined, longestPage: 300 });
  behaviour().rateLimit.requests = 100_000;
});

test.each([
  [
    { priority: 'High', status: 'In Progress', dueDate: '2027-01-05' },
    { priority: 'high', status: 'in_progress', due_date: '2027-01-05' },
  ],
  [
    { priority: ' 3 - LOW', status: 'done' },
    { priority: 'low', status: 'completed' },
  ],
  [
    { priority: '', status: '', dueDate: '', job: null },
    { priority: 'medium', status: 'open', due_date: null, job_id: null },
  ],
])('%j is read as %j', async (entered, read) => {
  expect(await company.ticket(await company.assign({ employeeId: '' }, entered))).toMatchObject(
    read,
  );
});

test('a bad record is named with its cause, and the rest go on', async () => {
  const [bad, odd] = company.office.save('assignments', [
    { number: '', title: 'No number' },
    { number: 'ODD', title: 'Odd', priority: 'Soon', employeeId: 'E-102' },
    { number: 'GOOD', title: 'Good' },
  ]);
  const errors = [
    `assignments record ${bad} (No number): Ticket Number is blank.`,
    `assignments record ${odd} (ODD): Priority "Soon" is not one of: High, Medium, Low. That field was left as it was.`,
  ];
  expect(await company.syncQuickBase()).toMatchObject({
    status: 'completed',
    records_synced: 2,
    errors_count: 2,
    error_message: errors.join('\n'),
  });
  expect(
    await company.sql(
      "select assigned_employee_id from service_tickets where ticket_number = 'ODD'",
    ),
  ).toEqual([{ assigned_employee_id: 'E-102' }]);

  // The schedule says it once. An admin who asks hears of all that is still wrong.
  expect(await company.syncQuickBase()).toMatchObject({ errors_count: 0 });
  const office = await Device.of(company, DEMO_ACCOUNTS.admin);
  expect(await office.call('quickbase.sync')).toEqual({ errors_count: 2 });

  company.office.remove('assignments', bad);
  company.office.save('assignments', [{ recordId: odd, priority: 'Low' }]);
  expect(await office.call('quickbase.sync')).toEqual({ errors_count: 0 });
});

test('what is deleted or deactivated in QuickBase leaves the tablet', async () => {
  const [job] = company.office.save('jobs', [{ number: 'J-GONE' }]);
  const [truck] = company.office.save('equipment', [
    { unitNumber: 'T-99', name: 'T-99', kind: 'Truck', active: true },
  ]);
  const retired = await company.addTemplate('Retired', []);
  const shortened = await company.addTemplate('Shortened', [
    { label: 'Deleted' },
    { label: 'Off' },
    { label: 'Kept' },
  ]);
  const { ticket, tablet } = await technicianAt(company);
  const line = (await tablet.openForm('4')).template.lines[0];
  const seen = async () => ({
    tickets: (await tablet.tickets()).length,
    jobs: (await tablet.call('jobs.list', { search: 'J-GONE', limit: PICKER_SIZE })).items.length,
    trucks: (await tablet.call('forms.options', { line, search: 'T-99' })).items.length,
    templates: (await tablet.call('forms.templates')).filter(({ id }) => id === retired.id).length,
    lines: (await tablet.openForm(shortened.id)).template.lines.length,
  });
  expect(await seen()).toEqual({ tickets: 1, jobs: 1, trucks: 1, templates: 1, lines: 3 });

  behaviour().longestPage = 4;
  company.office.remove('assignments', ticket.recordId);
  company.office.remove('jobs', job);
  company.office.remove('templateLines', shortened.lineIds[0]);
  company.office.save('templateLines', [{ recordId: shortened.lineIds[1], active: false }]);
  company.office.save('equipment', [{ recordId: truck, active: false }]);
  company.office.save('templates', [{ recordId: retired.recordId, active: false }]);
  await company.syncQuickBase();
  await tablet.sync();
  expect(await seen()).toEqual({ tickets: 0, jobs: 0, trucks: 0, templates: 0, lines: 1 });
  expect(await company.sql('select id from service_tickets where deleted_at is not null')).toEqual([
    { id: ticket.id },
  ]);
});

test('an assignment for an employee with no account arrives once the id is set', async () => {
  const ticket = await company.assign({ employeeId: 'e-777' });
  const person = await company.hire();
  const tablet = await Device.of(company, person);
  const office = await Device.of(company, DEMO_ACCOUNTS.admin);

  await expect(
    office.call('users.update', { id: person.id, changes: { quickbase_employee_id: 'e-101' } }),
  ).rejects.toThrow(/^Employee ID E-101 belongs to tech@example.com.$/);
  await office.call('users.update', {
    id: person.id,
    changes: { quickbase_employee_id: ' E-777 ' },
  });
  await tablet.sync();
  expect(await tablet.tickets()).toMatchObject([{ id: ticket.id }]);
});

test('a run that died does not stay running, and only one runs at a time', async () => {
  await company.sql("select quickbase_begin_run('manual', '[]', '[]')");
  expect(await company.syncQuickBase()).toEqual({ status: 'busy' });

  await company.setTime(new Date(Date.now() + 200_000));
  expect(await company.syncQuickBase()).toMatchObject({ status: 'completed' });
  expect(
    await company.sql("select status, error_message from sync_logs where status <> 'completed'"),
  ).toEqual([{ status: 'failed', error_message: 'The run stopped before it finished.' }]);
});

test("a completion and the office's edit of the same ticket both stand, even if a write is refused", async () => {
  const { ticket, tablet } = await technicianAt(company);
  await tablet.work(ticket);
  await tablet.call('tickets.complete', ticket);
  await tablet.sync();
  await expect
    .poll(() => company.sql("select from submission_deliveries where state <> 'delivered'"))
    .toEqual([]);

  behaviour().refuseRow = () => 'A data rule said no.';
  const run = await company.editAssignment(ticket, { title: 'Renamed' });
  expect(run.error_message).toBe(
    `Ticket ${ticket.number} was not updated in QuickBase: A data rule said no.`,
  );

  behaviour().refuseRow = undefined;
  await company.syncQuickBase();
  expect(company.assignment(ticket)).toMatchObject({ title: 'Renamed', status: 'Completed' });
  expect(await company.ticket(ticket)).toMatchObject({ title: 'Renamed', status: 'completed' });
});

test.each(['retry-after', 'x-ratelimit-reset'] as const)(
  'a 429 is waited out for as long as %s says',
  async (waitHeader) => {
    const { rateLimit } = Object.assign(behaviour(), { waitHeader });
    // Always the same wait, and a request that comes back any sooner is turned away again.
    let [first, early] = [0, 0];
    rateLimit.admit = (now) => {
      first ||= now;
      const left = first + 1500 - now;
      if (left > 20) early += 1;
      return left > 20 ? left : 0;
    };

    expect(await company.syncQuickBase()).toMatchObject({ status: 'completed' });
    expect(early).toBe(1);
    Reflect.deleteProperty(rateLimit, 'admit');
  },
);

test('a table that QuickBase refuses holds up no ticket, and the fault is not logged every minute', async () => {
  const { equipment } = company.sandbox.environment.mapping.tables;
  company.office.save('equipment', [{ unitNumber: 'T-98' }]);
  behaviour().hidesField = (table) => table === equipment.id;
  try {
    const ticket = await company.assign({ employeeId: '' });
    expect(await company.ticket(ticket)).toMatchObject({ title: 'Inspect hoist' });
    for (let minute = 0; minute < 5; minute++) await company.syncQuickBase();
  } finally {
    behaviour().hidesField = undefined;
  }
  const failed = await company.sql(
    "select from sync_logs where status = 'failed' and error_message like '%(equipment)%'",
  );
  expect(failed).toHaveLength(2);
});

// Last, or each sync in the minute after it would read these jobs again.
test(
  '250 templates, a template of 300 lines and 5,000 jobs are all within reach on a tablet',
  { timeout: 300_000 },
  async () => {
    const many = <Item>(count: number, make: (index: number) => Item) =>
      Array.from({ length: count }, (_, index) => make(index));
    company.office.save(
      'jobs',
      many(5000, (index) => ({
        number: `B-${10_000 + index}`,
        name: 'Bulk',
        customer: index === 0 ? 'Muñoz' : '',
      })),
    );
    company.office.save(
      'templates',
      many(250, (index) => ({ name: `Bulk ${index}`, active: true })),
    );
    const long = await company.addTemplate(
      'Long',
      many(300, (index) => ({ label: `Line ${index}`, order: index < 150 ? null : 300 - index })),
    );
    const { tablet } = await technicianAt(company);

    const reach = async () => ({
      templates: (await tablet.call('forms.templates')).filter(({ name }) =>
        name.startsWith('Bulk'),
      ).length,
      lines: (await tablet.openForm(long.id)).template.lines.map(({ label }) => label),
    });
    const lines = [
      ...many(150, (index) => `Line ${299 - index}`),
      ...many(150, (index) => `Line ${index}`),
    ];
    expect(await reach()).toEqual({ templates: 250, lines });
    behaviour().longestPage = 70;
    await tablet.call('quickbase.refreshTemplates');
    expect(await reach()).toEqual({ templates: 250, lines });

    expect(tablet.sql("select count(*) as jobs from jobs where job_name = 'Bulk'")).toEqual([
      { jobs: 5000 },
    ]);
    expect(await tablet.call('jobs.list', { search: 'bulk', limit: PICKER_SIZE })).toMatchObject({
      hasMore: true,
    });
    expect(
      (await tablet.call('jobs.list', { search: 'MUNOZ', limit: PICKER_SIZE })).items,
    ).toMatchObject([{ job_number: 'B-10000' }]);
  },
);
