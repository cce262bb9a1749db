import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { asShown, REVIEW_LINE } from '#shared/inspection/defects/review.ts';
import type { Answer } from '#shared/inspection/forms/answers.ts';
import type { Device } from '#tests/support/device.ts';
import { printed } from '#tests/support/printed.ts';
import { SAMPLE_PNG } from '#tests/support/sample-answers.ts';
import { deskAt, technicianAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();
const [JSA, DVIR, INSPECTION] = ['2', '4', '5'];

const text = (value: string): Answer => ({ type: 'text', value });
const fault = (description: string): Answer => ({
  type: 'condition',
  status: 'Unsatisfactory',
  description,
});

/** `given` is by label. The other required lines get sample answers. */
async function submit(
  tablet: Device,
  templateId: string,
  ticketId: string | null,
  given: Record<string, Answer> = {},
) {
  const { id, template, answers } = await tablet.fillForm(templateId, ticketId);
  for (const line of template.lines) if (line.label in given) answers[line.id] = given[line.label];

  const truck = given.Truck?.type === 'reference' && given.Truck.equipment_id;
  if (truck) {
    const defects = asShown(await tablet.call('defects.toReview', { equipment_id: truck }));
    answers[REVIEW_LINE.id] = { type: 'signature', png: SAMPLE_PNG, defects };
  }
  await tablet.call('forms.submit', { id, answers });
  return id;
}

async function newTruck(): Promise<Answer> {
  // It sorts last, so that no other test's DVIR picks it.
  const name = `Z-${randomUUID().slice(0, 6)}`;
  company.office.save('equipment', [{ unitNumber: name, name, kind: 'Truck', active: true }]);
  await company.syncQuickBase();
  const [{ id }] = await company.sql('select id from equipment where name = $1', name);
  return { type: 'reference', key: name, label: name, equipment_id: id as string };
}

async function certifyAll(formId: string, note: string) {
  const desk = await deskAt(company);
  for (const { id } of (await desk.call('formArchive.get', { id: formId })).defects)
    await desk.call('defects.certify', { id, status: 'repaired', note });
  await desk.sync();
  return desk;
}

const printedForm = async (device: Device, id: string) =>
  printed(await device.call('pdf.form', { id }));

test("a customer's copy is handed nothing internal, and the internal copy has it all", async () => {
  const remarks = [{ label: 'Remarks', required: true }];
  const unsettled = await company.addTemplate('Pre-Task Plan', remarks);
  const audit = await company.addTemplate('Harness Audit', remarks);
  const office = await deskAt(company);
  const kinds = await office.call('forms.kinds');
  const { id } = kinds.find(({ name }) => name === 'Harness Audit')!;
  await office.call('forms.setKind', { id, kind: 'internal' });
  await office.sync();

  const Truck = await newTruck();
  const { ticket, tablet } = await technicianAt(company);
  await company.editAssignment(ticket, { description: 'PRIVATE: slow to pay' });
  await tablet.sync();
  await tablet.addCard({ ticket_id: ticket.id, notes: 'PRIVATE: rude foreman' });
  await submit(tablet, JSA, ticket.id, { Hazards: text('PRIVATE: oily floor') });
  await submit(tablet, DVIR, ticket.id, { Truck, Horn: fault('PRIVATE: horn is dead') });
  await submit(tablet, audit.id, ticket.id, { Remarks: text('PRIVATE: frayed lanyard') });
  await submit(tablet, unsettled.id, ticket.id, { Remarks: text('PRIVATE: no plan') });
  const inspection = await submit(tablet, INSPECTION, ticket.id, { Brakes: fault('Glazed') });
  await tablet.sync();
  const desk = await certifyAll(inspection, 'PRIVATE: our own mistake');
  await tablet.sync();

  for (const device of [tablet, desk]) {
    const report = await device.call('pdf.serviceReport', { ticket_id: ticket.id });
    const form = await device.call('pdf.form', { id: inspection });
    expect(report).toMatchObject({ forms: [form], left_out: { unsettled_forms: 1 } });
    expect(JSON.stringify(report)).not.toMatch(/PRIVATE|JSA|DVIR|hours|clock_in|flags/);

    const pdf = await printed(report);
    expect(pdf.name).toBe(`Service Report ${ticket.number}.pdf`);
    expect(pdf.text).toMatch(/UNSIGNED.*Demo Steel Works.*Not signed.*Unsatisfactory Glazed/);
    expect(pdf.pages[0]).toMatch(/Unsatisfactory Checks Monthly Crane Inspection, .* Brakes/);
    expect(pdf.text).not.toContain('INTERNAL');
  }

  const internal = await printed(await desk.call('pdf.internalReport', { ticket_id: ticket.id }));
  expect(internal.name).toBe(`Service Report ${ticket.number} (internal).pdf`);
  expect(new Set(internal.text.match(/PRIVATE: \w+/g)).size).toBe(7);
  for (const page of internal.pages) expect(page).toContain('INTERNAL COPY');
});

test("an internal report holds everyone's paid hours for the office, and a technician's own offline", async () => {
  const { person, ticket, tablet } = await technicianAt(company);
  await tablet.work(ticket);
  await tablet.sync();
  const relief = await technicianAt(company);
  await company.editAssignment(ticket, { employeeId: relief.person.employeeId });
  await relief.tablet.sync();
  relief.tablet.link.fail('no signal');
  await relief.tablet.work(ticket);

  const name = `Demo ${relief.person.employeeId}`;
  const wanted = { ticket_id: ticket.id };
  expect(await relief.tablet.call('pdf.internalReport', wanted)).toMatchObject({
    only_work_of: name,
    cards: [{ technician: name, total_hours: 2 }],
    forms: [{ is_dvir: false }, { is_dvir: true, units: [{ name: 'T-12 Service truck' }] }],
  });

  relief.tablet.link.heal();
  await relief.tablet.sync();
  const report = await (await deskAt(company)).call('pdf.internalReport', wanted);
  expect(report).toMatchObject({
    only_work_of: null,
    cards: [{ technician: `Demo ${person.employeeId}` }, { technician: name }],
  });
  expect(report.forms.map(({ answers }) => Object.keys(answers).length)).toEqual([8, 14, 8, 14]);
  expect((await printed(report)).text).toContain('Total 4.00');
});

test("an inspection's PDF has the customer, the site, the serial and the form's own date", async () => {
  const { ticket, tablet } = await technicianAt(company);
  await company.editAssignment(ticket, { siteName: 'Bay 1' });
  await tablet.sync();
  const dated = { 'Inspected at': text('2026-03-02T09:30') };

  const pdf = await printedForm(tablet, await submit(tablet, INSPECTION, ticket.id, dated));
  expect(pdf.name).toMatch(/^Monthly Crane Inspection, C-201 .*, 2026-03-02\.pdf$/);
  expect(pdf.text).toContain(
    'Customer Demo Steel Works Site Bay 1 400 Furnace Road, Gary, IN 46402 ' +
      'Equipment C-201 40-ton ladle crane, serial number DEMO-C-201 Date Mar 2, 2026',
  );

  const withoutJob = await printedForm(tablet, await submit(tablet, INSPECTION, null));
  expect(withoutJob.text).toContain('Customer Not recorded Site Not recorded');
});

test('an inspection keeps its job when its ticket gets another, and the new customer is not handed it', async () => {
  const { ticket, tablet } = await technicianAt(company);
  const id = await submit(tablet, INSPECTION, ticket.id, { Brakes: fault('Glazed') });
  await tablet.sync();
  const signed = await tablet.call('pdf.form', { id });
  expect(signed.place.customer).toBe('Demo Steel Works');

  await company.editAssignment(ticket, { job: 2, siteName: 'Winder bay' });
  await tablet.sync();
  const later = await submit(tablet, INSPECTION, ticket.id);
  await tablet.sync();

  for (const device of [tablet, await deskAt(company)]) {
    const form = await device.call('pdf.form', { id });
    expect(form.place).toEqual(signed.place);
    const wanted = { ticket_id: ticket.id };
    const internal = await device.call('pdf.internalReport', wanted);
    expect(internal.forms.find((one) => one.id === id)?.place).toEqual(signed.place);

    const report = await device.call('pdf.serviceReport', wanted);
    expect(report).toMatchObject({ forms: [{ id: later }], left_out: { other_job_forms: 1 } });
    expect(JSON.stringify(report)).not.toMatch(/Steel Works|Glazed/);
  }
});

test("a JSA's and a DVIR's PDF are internal, and the DVIR's has its certification and review", async () => {
  const Truck = await newTruck();
  const [driver, next] = [await technicianAt(company), await technicianAt(company)];
  const jsa = await submit(driver.tablet, JSA, null);
  const given = { Truck, Odometer: text('84,250'), Horn: fault('Silent') };
  const dvir = await submit(driver.tablet, DVIR, null, given);

  for (const id of [jsa, dvir]) {
    const { name, pages } = await printedForm(driver.tablet, id);
    expect(name).toMatch(/ \(internal\)\.pdf$/);
    for (const page of pages) expect(page).toContain('INTERNAL COPY');
  }
  expect((await printedForm(driver.tablet, dvir)).text).toMatch(
    /Odometer 84,250 .*has yet to certify it.*No driver has signed/,
  );

  await driver.tablet.sync();
  const desk = await certifyAll(dvir, 'New relay');
  await next.tablet.sync();
  const later = await submit(next.tablet, DVIR, null, { Truck });
  await next.tablet.sync();
  await desk.sync();

  const { text: certified } = await printedForm(desk, dvir);
  expect(certified).toMatch(/Certification Repaired, certified by .*New relay/);
  expect(certified).toContain(`review Reviewed and signed by Demo ${next.person.employeeId}`);
  expect((await printedForm(desk, later)).text).toMatch(
    /nothing to certify.*Review of Earlier Defects.*Horn Silent.*New relay/,
  );
});
