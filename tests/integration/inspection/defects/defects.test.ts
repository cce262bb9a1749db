import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { repairOf } from '#shared/inspection/defects/repair.ts';
import { asShown, REVIEW_LINE, REVIEW_NEEDED } from '#shared/inspection/defects/review.ts';
import { Device, ZONE } from '#tests/support/device.ts';
import { ticketEntry } from '#tests/support/entries.ts';
import { operation, push, submissionFields } from '#tests/support/operations.ts';
import { SAMPLE_PNG } from '#tests/support/sample-answers.ts';
import { deskAt, technicianAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();

async function newUnit(kind = 'Truck') {
  const name = `U-${randomUUID().slice(0, 6)}`;
  company.office.save('equipment', [{ unitNumber: name, name, kind, active: true }]);
  await company.syncQuickBase();
  const [{ id }] = await company.sql('select id from equipment where name = $1', name);
  return { equipment_id: id as string, name };
}
type Unit = Awaited<ReturnType<typeof newUnit>>;

async function inspect(
  tablet: Device,
  unit: Unit,
  {
    faults = [] as string[],
    signs = true,
    photos = 0,
    template_id = '4',
    hasOverview = false,
  } = {},
) {
  const { id, template, answers } = await tablet.fillForm(template_id);
  answers[template.lines[0].id] = {
    type: 'reference',
    key: unit.name,
    label: unit.name,
    equipment_id: unit.equipment_id,
  };

  for (const part of faults) {
    const attached = [];
    for (let count = 1; count <= photos; count++)
      attached.push(
        await tablet.call('files.attach', {
          draft_id: id,
          name: `${count}.png`,
          media_type: 'image/png',
          base64: SAMPLE_PNG,
        }),
      );
    const line = template.lines.find(({ label }) => label === part)!;
    answers[line.id] = {
      type: 'condition',
      status: 'Unsatisfactory',
      description: `${part} worn`,
      photos: attached,
    };
  }

  if (hasOverview) {
    const file = { draft_id: id, name: 'whole.png', media_type: 'image/png', base64: SAMPLE_PNG };
    const line = template.lines.find(({ type }) => type === 'file')!;
    answers[line.id] = { type: 'file', ...(await tablet.call('files.attach', file)) };
  }

  const defects = asShown(await tablet.call('defects.toReview', unit));
  if (signs) answers[REVIEW_LINE.id] = { type: 'signature', png: SAMPLE_PNG, defects };
  await tablet.call('forms.submit', { id, answers });
  return id;
}

async function historyOf(desk: Device, { equipment_id }: Unit) {
  await desk.sync();
  return (await desk.call('defects.list', { view: 'all', equipment_id })).items;
}

test('each Unsatisfactory answer opens one defect, with its description and photos', async () => {
  const truck = await newUnit();
  const { person, tablet } = await technicianAt(company);
  await inspect(tablet, truck, { faults: ['Horn', 'Tires'], photos: 2 });
  const beforeSending = await tablet.call('defects.toReview', truck);
  await tablet.sync();
  await expect
    .poll(() =>
      company.sql(
        "select from submission_deliveries where user_id = $1 and state = 'delivered'",
        person.id,
      ),
    )
    .toHaveLength(1);

  const desk = await deskAt(company);
  const defects = await historyOf(desk, truck);
  expect(defects).toMatchObject([
    {
      part: 'Horn',
      description: 'Horn worn',
      status: 'open',
      unit: truck.name,
      reporter_name: `Demo ${person.employeeId}`,
    },
    { part: 'Tires', photos: [{ name: '1.png' }, { name: '2.png' }] },
  ]);
  expect(defects).toEqual(beforeSending);
  expect(await desk.call('files.read', { ...defects[0].photos[0], owner_id: person.id })).toBe(
    SAMPLE_PNG,
  );

  const photoLines = company
    .deliveredBy(person)
    .lines.filter(({ label }) => String(label).includes('photo'));
  expect(photoLines.map((line) => [line.label, company.fileOn(line).length])).toEqual([
    ['Tires, photo 1', 1],
    ['Tires, photo 2', 1],
    ['Horn, photo 1', 1],
    ['Horn, photo 2', 1],
  ]);
});

test("a defect shows its own photos and not the form's others, before it is sent and after", async () => {
  const crane = await newUnit('Crane');
  const { tablet } = await technicianAt(company);
  await inspect(tablet, crane, {
    template_id: '5',
    faults: ['Brakes'],
    photos: 1,
    hasOverview: true,
  });
  const photos = [{ name: '1.png' }];
  expect(await tablet.call('defects.toReview', crane)).toMatchObject([{ photos }]);
  await tablet.sync();
  expect(await historyOf(await deskAt(company), crane)).toMatchObject([{ photos }]);
});

test('the next driver reviews the certification offline, signs once, and it is part of their DVIR', async () => {
  const truck = await newUnit();
  const [first, next] = [await technicianAt(company), await technicianAt(company)];
  const report = await inspect(first.tablet, truck, { faults: ['Service brakes'] });
  await first.tablet.sync();
  const desk = await deskAt(company);
  const [{ id }] = await historyOf(desk, truck);
  await desk.call('defects.certify', { id, status: 'repaired', note: 'New pads' });
  await desk.sync();
  await next.tablet.sync();

  next.tablet.link.fail('no signal');
  await expect(inspect(next.tablet, truck, { signs: false })).rejects.toThrow(REVIEW_NEEDED);
  const form = await inspect(next.tablet, truck);
  expect(await next.tablet.call('defects.toReview', truck)).toEqual([]);
  const { answers } = await next.tablet.call('submissions.get', { id: form });
  expect(answers[`defect-review:${id}`]).toMatchObject({
    value: expect.stringMatching(
      /^Service brakes worn\nReported by .*\nRepaired, certified by Demo Administrator, .* New pads$/,
    ),
  });

  next.tablet.link.heal();
  await next.tablet.sync();
  await first.tablet.sync();
  expect(await historyOf(desk, truck)).toMatchObject([
    { review: { reviewer_name: `Demo ${next.person.employeeId}` } },
  ]);
  expect(await first.tablet.call('defects.toReview', truck)).toEqual([]);

  const certified = {
    certification_note: 'New pads',
    review: { reviewer_name: `Demo ${next.person.employeeId}` },
  };
  expect((await desk.call('formArchive.get', { id: report })).defects).toMatchObject([certified]);
  expect((await first.tablet.call('submissions.get', { id: report })).defects).toMatchObject([
    certified,
  ]);
});

test('having seen a defect while it was open is no review of its certification', async () => {
  const truck = await newUnit();
  const { tablet } = await technicianAt(company);
  await inspect(tablet, truck, { faults: ['Horn'] });
  await expect(inspect(tablet, truck, { signs: false })).rejects.toThrow(REVIEW_NEEDED);
  await tablet.sync();

  const desk = await deskAt(company);
  await desk.call('defects.certify', {
    id: (await historyOf(desk, truck))[0].id,
    status: 'no_repair_needed',
    note: 'Works when tested',
  });
  await desk.sync();
  await inspect(tablet, truck);
  await tablet.sync();

  expect(await historyOf(desk, truck)).toMatchObject([{ review: null }]);
  expect(
    (await desk.call('defects.list', { view: 'unreviewed', search: truck.name })).items,
  ).toHaveLength(1);
  expect(await tablet.call('defects.toReview', truck)).toMatchObject([
    { status: 'no_repair_needed' },
  ]);
});

test("a signature counts as a review only on a DVIR of the defect's own unit", async () => {
  const [truck, otherTruck] = [await newUnit(), await newUnit()];
  const { person, tablet } = await technicianAt(company);
  await inspect(tablet, truck, { faults: ['Horn'] });
  await tablet.sync();
  const [{ id }] = await company.sql('select id from defects where reported_by = $1', person.id);
  const answers = {
    [REVIEW_LINE.id]: { type: 'signature', png: SAMPLE_PNG, defects: [{ id, status: 'open' }] },
  };
  async function reviewsAfter(template_id: string, equipment_id: string | null) {
    const fields = submissionFields({ template_id, equipment_id, answers });
    await push(person.client, operation('submission.create', randomUUID(), fields));
    return (await company.sql('select from defect_reviews where defect_id = $1', id)).length;
  }

  expect(await reviewsAfter('2', truck.equipment_id)).toBe(0);
  expect(await reviewsAfter('4', null)).toBe(0);
  expect(await reviewsAfter('4', otherTruck.equipment_id)).toBe(0);
  expect(await reviewsAfter('4', truck.equipment_id)).toBe(1);
});

test('of two certifications the first stands, and the second is parked with the reason', async () => {
  const truck = await newUnit();
  const { tablet } = await technicianAt(company);
  await inspect(tablet, truck, { faults: ['Horn'] });
  await tablet.sync();
  const desks = [await deskAt(company), await deskAt(company)];
  const [{ id }] = await historyOf(desks[0], truck);
  await desks[0].call('defects.certify', { id, status: 'repaired', note: null });
  await desks[1].call('defects.certify', { id, status: 'no_repair_needed', note: 'Works' });
  for (const desk of desks) await desk.sync();
  await desks[1].sync();

  expect(await historyOf(desks[0], truck)).toMatchObject([{ status: 'repaired' }]);
  expect(await desks[1].call('sync.parked')).toMatchObject([
    { reason: 'Demo Administrator has already certified this defect.' },
  ]);
});

test("a crane's defect becomes a ticket, and stays open in that crane's history", async () => {
  const crane = await newUnit('Crane');
  const { tablet } = await technicianAt(company);
  await inspect(tablet, crane, { template_id: '5', faults: ['Wire rope'] });
  await tablet.sync();
  const desk = await deskAt(company);
  const [defect] = await historyOf(desk, crane);
  await desk.call('defects.repair', {
    id: randomUUID(),
    entry: ticketEntry({ ticket_number: 'D-1' }),
    defect_id: defect.id,
  });

  expect(await historyOf(await deskAt(company), crane)).toMatchObject([{ ticket: null }]);
  await desk.sync();
  expect(await historyOf(await deskAt(company), crane)).toMatchObject([
    { status: 'open', ticket: { ticket_number: 'D-1' } },
  ]);
  expect((await desk.call('defects.units')).find(({ name }) => name === crane.name)).toMatchObject({
    open_defects: 1,
    last_inspected_at: defect.reported_at,
  });
});

const CHECK = 'Satisfactory/Unsatisfactory/N/A';
const failed = { type: 'condition', status: 'Unsatisfactory', description: 'Worn' } as const;
const naming = ({ name, equipment_id }: Unit) =>
  ({ type: 'reference', key: name, label: name, equipment_id }) as const;

test('a defect lands on the unit named last before its question, on the tablet and on the server', async () => {
  const [truck, crane] = [await newUnit(), await newUnit('Crane')];
  const unitLine = {
    type: 'Relationship',
    relatedTable: company.sandbox.environment.mapping.tables.equipment.id,
  };
  const template = await company.addTemplate('Boom Truck DVIR', [
    { label: 'Runway', type: CHECK },
    { label: 'Truck', ...unitLine },
    { label: 'Horn', type: CHECK },
    { label: 'Crane', ...unitLine },
    { label: 'Hoist brake', type: CHECK },
  ]);
  const { tablet } = await technicianAt(company);
  const given = [failed, naming(truck), failed, naming(crane), failed];
  const answers = Object.fromEntries(template.lineIds.map((line, at) => [line, given[at]]));
  const { id } = await tablet.openForm(template.id);
  await tablet.call('forms.submit', { id, answers });

  const unsent = await tablet.call('submissions.get', { id });
  expect(unsent.unit).toBe(`${truck.name}, ${crane.name}`);
  expect(unsent.defects.map(({ part, unit }) => [part, unit])).toEqual([
    ['Hoist brake', crane.name],
    ['Horn', truck.name],
    ['Runway', null],
  ]);
  await tablet.sync();
  const desk = await deskAt(company);
  const { unit, defects } = unsent;
  expect(await desk.call('formArchive.get', { id })).toMatchObject({ unit, defects });
  const filter = { equipment_id: crane.equipment_id };
  expect((await desk.call('formArchive.search', { filter })).items).toMatchObject([{ id }]);

  // The next driver signs for the crane's defect as well as the truck's, and not for the runway's.
  const shown = asShown(defects.slice(0, 2));
  const next = { id: (await tablet.openForm(template.id)).id, answers };
  answers[REVIEW_LINE.id] = { type: 'signature', png: SAMPLE_PNG, defects: shown };
  await tablet.call('forms.submit', next);
  await tablet.sync();
  expect(
    await company.sql('select from defect_reviews where submission_id = $1', next.id),
  ).toHaveLength(2);

  // A form that names just one unit is all about that unit.
  const only = await newUnit();
  await tablet.sync();
  const single = { [template.lineIds[0]]: failed, [template.lineIds[1]]: naming(only) };
  const third = { id: (await tablet.openForm(template.id)).id };
  await tablet.call('forms.submit', { ...third, answers: single });
  const onUnit = { defects: [{ part: 'Runway', unit: only.name }] };
  expect(await tablet.call('submissions.get', third)).toMatchObject(onUnit);
  await tablet.sync();
  await desk.sync();
  expect(await desk.call('formArchive.get', third)).toMatchObject(onUnit);
});

test('with no unit named a defect is on the ticket, and its repair has the job, the site and the photos', async () => {
  const template = await company.addTemplate('Site JSA', [{ label: 'Ladder', type: CHECK }]);
  const { person, ticket, tablet } = await technicianAt(company);
  await company.editAssignment(ticket, { siteName: 'Bay 4' });
  await tablet.sync();
  const { id } = await tablet.openForm(template.id, ticket.id);
  const attach = () =>
    tablet.call('files.attach', {
      draft_id: id,
      name: 'a.png',
      media_type: 'image/png',
      base64: SAMPLE_PNG,
    });
  const photo = await attach();
  await tablet.call('forms.submit', {
    id,
    answers: { [template.lineIds[0]]: { ...failed, photos: [photo] } },
  });
  const unsent = await tablet.call('defects.onTicket', { id: ticket.id });
  expect(unsent).toMatchObject([{ part: 'Ladder', unit: null, found_on: { id: ticket.id } }]);
  const unrelated = await tablet.submitFile(Buffer.from('Private'));
  await expect.poll(async () => (await tablet.sync()).uploads.files).toBe(0);

  const desk = await deskAt(company);
  expect(await desk.call('defects.onTicket', { id: ticket.id })).toEqual(unsent);
  const [fitter, bystander] = [await technicianAt(company), await technicianAt(company)];
  const repair = { id: randomUUID(), defect_id: unsent[0].id };
  await desk.call('defects.repair', {
    ...repair,
    entry: ticketEntry({
      ...repairOf(unsent[0], ZONE),
      ticket_number: 'D-2',
      assigned_to: fitter.person.id,
    }),
  });
  await desk.sync();
  await fitter.tablet.sync();
  expect(await fitter.tablet.call('tickets.get', repair)).toMatchObject({
    site_name: 'Bay 4',
    job: { id: (await company.ticket(ticket)).job_id },
  });
  expect(await fitter.tablet.call('defects.onTicket', { id: repair.id })).toMatchObject([
    { photos: [photo] },
  ]);

  const read = (reader: Device, file = photo) =>
    reader.call('files.read', { ...file, owner_id: person.id });
  await expect(read(fitter.tablet, unrelated.file)).rejects.toThrow();
  await expect(read(bystander.tablet)).rejects.toThrow();
  const kept = () => fitter.tablet.sql('select id from fetched_photos');
  await expect.poll(kept).toEqual([{ id: photo.id }]);
  fitter.tablet.link.fail('no signal');
  expect(await read(fitter.tablet)).toBe(SAMPLE_PNG);

  fitter.tablet.link.heal();
  await company.sql('update service_tickets set assigned_to = null where id = $1', repair.id);
  await fitter.tablet.sync();
  await expect.poll(kept).toEqual([]);
  await expect(read(fitter.tablet)).rejects.toThrow();
});

test('"No repair needed" takes a reason', async () => {
  const truck = await newUnit();
  const { tablet } = await technicianAt(company);
  await inspect(tablet, truck, { faults: ['Horn'] });
  await tablet.sync();
  const desk = await deskAt(company);
  const [{ id }] = await historyOf(desk, truck);
  await expect(
    desk.call('defects.certify', { id, status: 'no_repair_needed', note: ' ' }),
  ).rejects.toThrow('Say in the note why no repair is needed.');
  expect(await historyOf(desk, truck)).toMatchObject([{ status: 'open' }]);
});
