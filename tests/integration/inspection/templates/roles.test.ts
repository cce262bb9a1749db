import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import type { LineRole } from '#shared/inspection/forms/roles.ts';
import { DVIR_ID, FREQUENT_ID } from '#shared/inspection/forms/shipped/index.ts';
import { question } from '#shared/inspection/forms/shipped/parts.ts';
import type { EditedTemplate } from '#shared/inspection/templates/calls.ts';
import { withChoiceReworded } from '#shared/inspection/templates/edits.ts';
import {
  answersTo,
  craneFile,
  inspectCrane,
  openInspection,
  reading,
  register,
  said,
  sendTo,
} from '#tests/support/cranes.ts';
import type { Device } from '#tests/support/device.ts';
import { operation, push, submissionFields } from '#tests/support/operations.ts';
import { printed } from '#tests/support/printed.ts';
import { deskAt, technicianAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();

async function publishCopy(desk: Device, id: string, edit: (copy: EditedTemplate) => unknown) {
  const found = await desk.call('templates.get', { id });
  const copy = {
    ...found,
    id: randomUUID(),
    name: randomUUID(),
    is_current: false,
    from_version: 0,
  };
  edit(copy);
  await desk.call('templates.publish', copy);
  await desk.sync();
  return copy.id;
}

async function rolesIn(device: Device, key: string) {
  const lines = await device.call('templates.lines', { key });
  return Object.fromEntries(lines.map(({ line }) => [line.label, line.role ?? 'none']));
}

async function setRole(desk: Device, key: string, label: string, role: LineRole) {
  const { id } = (await desk.call('templates.lines', { key })).find(
    ({ line }) => line.label === label,
  )!;
  await desk.call('templates.setRole', { id, role });
}

test("an added date question is not the inspection's date, and the one that is can be worded in any way", async () => {
  const desk = await deskAt(company);
  const template_id = await publishCopy(desk, FREQUENT_ID, ({ definition: { sections } }) => {
    sections[0].questions.unshift(question('fitted', 'Date', 'date'));
    sections.at(-1)!.questions.find(({ key }) => key === 'date')!.label = 'Last day on site';
  });
  const site = await register(desk, ['1']);
  const { tablet } = await sendTo(company, desk, site);
  const given = { fitted: said('2024-02-03'), date: said('2025-06-02') };
  const id = await inspectCrane(tablet, site.cranes[0], given, { template_id });

  const dateOn = async (device: Device) =>
    (await craneFile(device, site.cranes[0])).inspections[0].inspected_on;
  expect(await dateOn(tablet)).toBe('2025-06-02');
  await tablet.sync();
  await desk.sync();
  expect(await dateOn(desk)).toBe('2025-06-02');
  expect(await desk.call('formArchive.get', { id })).toMatchObject({ form_date: '2025-06-02' });
});

test('an inspection that is dated in the future is refused, and its draft stays', async () => {
  const desk = await deskAt(company);
  const site = await register(desk, ['1']);
  const { tablet } = await sendTo(company, desk, site);
  const draft = await openInspection(tablet, site.cranes[0]);
  await expect(
    tablet.call('forms.submit', {
      id: draft.id,
      answers: answersTo(draft, { date: said('2099-03-01') }),
    }),
  ).rejects.toThrow('Date inspected: Mar 1, 2099 is in the future.');
  await tablet.call('forms.submit', { id: draft.id, answers: answersTo(draft) });
});

test('a chain hoist stays one when the choice "Chain" is reworded, and is still asked about its chain', async () => {
  const desk = await deskAt(company);
  const template_id = await publishCopy(desk, FREQUENT_ID, (copy) => {
    const reworded = withChoiceReworded(copy.definition, 'medium', 'Chain', 'Load links');
    copy.definition = withChoiceReworded(reworded, 'medium', 'Wire rope', 'Not a chain');
  });
  const site = await register(desk, ['1']);
  const [crane] = site.cranes;
  const { tablet } = await sendTo(company, desk, site);
  const chain = { medium: said('Load links'), chain_length: reading('10') };
  await inspectCrane(tablet, crane, chain, { template_id });
  await tablet.sync();

  const { template, answers } = await openInspection(tablet, crane, { template_id });
  expect(answers[template.lines.find(({ role }) => role === 'medium')!.id]).toEqual(
    said('Load links'),
  );
  const id = await inspectCrane(tablet, crane, {}, { template_id });
  await tablet.sync();
  await desk.sync();
  expect((await craneFile(desk, crane)).hoists).toMatchObject([{ medium: 'chain' }]);
  const { text } = await printed(await desk.call('pdf.form', { id }));
  expect(text).toContain('Length of 11 links');
  expect(text).not.toContain('Rope diameter');
});

test("a role of QuickBase's question is proposed once, and outlasts rewording and an added date", async () => {
  const log = await company.addTemplate('Sling Log', [
    { label: 'Next inspection due', type: 'Date' },
    { label: 'Date', type: 'Date' },
    { label: 'Customer name' },
  ]);
  company.office.save('templateLines', [
    { recordId: log.lineIds[0], label: 'Come back on' },
    { recordId: log.lineIds[1], label: 'Last day on site' },
    { recordId: log.lineIds[2], label: 'Who signs' },
    { template: log.recordId, label: 'Date tested', type: 'Date', order: 0, active: true },
  ]);
  await company.syncQuickBase();
  const roles = {
    'Date tested': 'none',
    'Come back on': 'none',
    'Last day on site': 'form_date',
    'Who signs': 'signer',
  };
  expect(await rolesIn(await deskAt(company), log.id)).toEqual(roles);

  const { tablet } = await technicianAt(company);
  await tablet.call('quickbase.refreshTemplates');
  const { lines } = (await tablet.openForm(log.id)).template;
  expect(Object.fromEntries(lines.map(({ label, role }) => [label, role ?? 'none']))).toEqual(
    roles,
  );
});

test("a date question that is brought back does not take the form's date from its replacement", async () => {
  const log = await company.addTemplate('Beam Clamp Log', [{ label: 'Date', type: 'Date' }]);
  company.office.save('templateLines', [
    { recordId: log.lineIds[0], active: false },
    { template: log.recordId, label: 'Day worked', type: 'Date', order: 2, active: true },
  ]);
  await company.syncQuickBase();
  company.office.save('templateLines', [{ recordId: log.lineIds[0], active: true }]);
  await company.syncQuickBase();
  expect(await rolesIn(await deskAt(company), log.id)).toEqual({
    Date: 'none',
    'Day worked': 'form_date',
  });
});

test.for([
  ['takes its role', false, 'form_date'],
  ['stays without it if the office took it away', true, 'none'],
] as const)(
  'a date question that is added before the old one goes %s',
  async ([, isChosen, role]) => {
    const log = await company.addTemplate(randomUUID(), [{ label: 'Date', type: 'Date' }]);
    company.office.save('templateLines', [
      { template: log.recordId, label: 'Day worked', type: 'Date', order: 2, active: true },
    ]);
    await company.syncQuickBase();
    const desk = await deskAt(company);
    for (const label of isChosen ? ['Day worked', 'Date'] : [])
      await setRole(desk, log.id, label, 'form_date');
    await desk.sync();

    company.office.save('templateLines', [{ recordId: log.lineIds[0], active: false }]);
    await company.syncQuickBase();
    await desk.sync();
    expect(await rolesIn(desk, log.id)).toEqual({ 'Day worked': role });
  },
);

test("two desks offline each move a form's date, and one question has it, through QuickBase's next sync", async () => {
  const log = await company.addTemplate('Shackle Log', [
    ...['A', 'B', 'C'].map((label) => ({ label, type: 'Date' })),
    { label: 'Checked by' },
  ]);
  const [one, two] = [await deskAt(company), await deskAt(company)];
  two.link.fail('no signal');
  await setRole(two, log.id, 'C', 'form_date');
  await setRole(two, log.id, 'Checked by', 'inspector');
  await expect(setRole(two, log.id, 'B', 'unit')).rejects.toThrow('cannot have that role');
  const roles = { A: 'none', B: 'none', C: 'form_date', 'Checked by': 'inspector' };
  expect(await rolesIn(two, log.id)).toEqual(roles);
  await setRole(one, log.id, 'B', 'form_date');
  await one.sync();
  two.link.heal();
  await two.sync();
  company.office.save('templateLines', [{ recordId: log.lineIds[0], helpText: 'Edited' }]);
  await company.syncQuickBase();
  for (const desk of [one, two]) {
    await desk.sync();
    expect(await rolesIn(desk, log.id)).toEqual(roles);
  }

  const { tablet } = await technicianAt(company);
  const { id, answers } = await tablet.openForm(log.id);
  expect(answers).toEqual({
    [log.lineIds[3]]: said((await tablet.call('profile.get')).full_name!),
  });
  const dates = { [log.lineIds[0]]: said('2025-01-01'), [log.lineIds[2]]: said('2025-03-03') };
  await tablet.call('forms.submit', { id, answers: dates });
  await tablet.sync();
  await one.sync();
  expect(await one.call('formArchive.get', { id })).toMatchObject({ form_date: '2025-03-03' });
});

test.for([
  ['the date that 0.2.0 picked', { form_date: '2025-03-03' }, '2025-03-03'],
  ["its template's date, from 0.1.0", {}, '2025-02-02'],
] as const)('a form that an earlier release left unsent has %s', async ([, sent, date]) => {
  const labels = ['Next due', 'Date', 'Date tested'];
  const log = await company.addTemplate(
    randomUUID(),
    labels.map((label) => ({ label, type: 'Date' })),
  );
  const { person } = await technicianAt(company);
  const fields = submissionFields({
    ...sent,
    template_id: log.id,
    template: {
      lines: log.lineIds.map((id, at) => ({ id: String(id), label: labels[at], type: 'date' })),
    },
    answers: Object.fromEntries(
      log.lineIds.map((id, at) => [id, said(`2025-0${at + 1}-0${at + 1}`)]),
    ),
  });
  const id = randomUUID();
  await push(person.client, operation('submission.create', id, fields));
  expect(
    await company.sql('select form_date::text from form_submissions where id = $1', id),
  ).toEqual([{ form_date: date }]);
});

test("a DVIR's tread depth that fails is a defect of the truck that the form is about, offline and on the server", async () => {
  const desk = await deskAt(company);
  const template = await publishCopy(desk, DVIR_ID, ({ definition: { sections } }) => {
    const bounds = [{ side: 'min', amount: '4/32', basis: 'absolute', fails_at: false } as const];
    sections[0].questions.unshift(
      question('passed', 'Crane worked on', 'relationship', { default_value: 'Crane' }),
    );
    sections[1].questions.push(
      question('front', 'Front tread depth', 'reading', { unit: 'in', bounds }),
      question('rear', 'Rear tread depth', 'reading', { unit: 'in', bounds }),
    );
  });
  const { tablet } = await technicianAt(company);
  tablet.link.fail('no signal');
  const { id, answers } = await tablet.fillForm(template);
  const equipment_id = (answers.truck as { equipment_id: string }).equipment_id;
  const front = reading('3/32', { description: 'Left side.' });
  const rear = reading('4/32', { failure: 'From an earlier try' });
  await tablet.call('forms.submit', { id, answers: { ...answers, front, rear } });

  const defects = [
    {
      part: 'Front tread depth',
      description: 'Measured 0.09375 in. Limit: at least 0.125 in. Left side.',
      equipment_id,
      status: 'open',
    },
  ];
  expect(await tablet.call('defects.toReview', { equipment_id })).toMatchObject(defects);
  tablet.link.heal();
  await tablet.sync();
  await desk.sync();
  expect(await desk.call('formArchive.get', { id })).toMatchObject({ defects });
  expect(
    await company.sql('select equipment_id, other_units from form_submissions where id = $1', id),
  ).toEqual([{ equipment_id, other_units: null }]);
  expect((await printed(await desk.call('pdf.form', { id }))).text).toMatch(
    /Front tread depth 3\/32.*failed.*Left side/,
  );
});
