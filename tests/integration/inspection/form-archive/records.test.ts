import { expect, test } from 'vitest';
import type { RecordFilter } from '#shared/inspection/form-archive/calls.ts';
import { at } from '#tests/support/payroll.ts';
import { deskAt, technicianAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();

test("the overview's figures are those of the lists that they lead to", async () => {
  const { person, ticket, tablet } = await technicianAt(company);
  await company.assign({ employeeId: '' });
  const today = '2026-04-14';
  const between = (from: string, to: string) => ({
    clock_in: at(today, from),
    clock_out: at(today, to),
  });
  tablet.clock.setTo(new Date(at(today, '18:00')));
  await company.setTime(tablet.clock.now());
  await tablet.addCard({ ticket_id: ticket.id, ...between('07:00', '09:00') });
  await tablet.addCard(between('09:00', '11:00'));
  await company.sql(
    "update service_tickets set due_date = '2026-04-13' where ticket_number = '4109'",
  );
  company.sandbox.quickbase.behaviour.refuseRow = () => 'A data rule said no.';
  const failed = await tablet.submitForm('2');
  await tablet.sync();
  await expect
    .poll(() => company.sql("select from submission_deliveries where state = 'failed'"))
    .toHaveLength(1);
  company.sandbox.quickbase.behaviour.refuseRow = undefined;

  const desk = await deskAt(company);
  const overview = await desk.call('overview.get', { today });
  expect(overview).toMatchObject({
    overdue: 1,
    unassigned: 1,
    failed_deliveries: 1,
    jobs: [{ hours: 2 }],
    other_hours: 2,
  });

  expect((await desk.call('dispatch.queue', { queue: 'overdue', today })).items).toMatchObject([
    { ticket_number: '4109' },
  ]);
  expect(
    (await desk.call('formArchive.search', { filter: { has_failed: true } })).items,
  ).toMatchObject([{ id: failed, hold_up: expect.stringContaining('A data rule said no.') }]);
  expect(
    await desk.call('timesheets.period', { date: today, job_id: overview.jobs[0].id }),
  ).toMatchObject({
    sheets: [{ id: person.id }],
    hours: { total: 2 },
  });
});

test('submissions are found by technician, job, equipment and template, offline', async () => {
  const [one, other] = [await technicianAt(company), await technicianAt(company)];
  const jsa = await one.tablet.submitForm('2', one.ticket.id);
  const dvir = await one.tablet.submitForm('4');
  one.tablet.clock.offsetMs = 60_000;
  const later = await one.tablet.submitForm('2');
  const others = await other.tablet.submitForm('5');
  for (const { tablet } of [one, other]) await tablet.sync();

  const desk = await deskAt(company);
  desk.link.fail('no signal');
  const found = async (filter: RecordFilter) =>
    (
      await desk.call('formArchive.search', { filter: { user_id: one.person.id, ...filter } })
    ).items.map(({ id }) => id);
  const [{ equipment_id }] = await company.sql(
    'select equipment_id from form_submissions where id = $1',
    dvir,
  );
  const { job_id } = await company.ticket(one.ticket);

  expect(await found({ user_id: other.person.id })).toEqual([others]);
  expect(await found({ job_id: job_id as string })).toEqual([jsa]);
  expect(await found({ equipment_id: equipment_id as string })).toEqual([dvir]);
  expect(await found({ template_id: '2' })).toEqual([later, jsa]);
  await expect(desk.call('formArchive.get', { id: jsa })).rejects.toThrow(
    "Someone else's answers need a connection.",
  );
});
