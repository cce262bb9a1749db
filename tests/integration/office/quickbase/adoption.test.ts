import { randomUUID } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import { findingsOf } from '#shared/office/quickbase/mapping-problems.ts';
import { parseMapping } from '#shared/office/quickbase/mapping.ts';
import { describeCreations, planOf } from '#shared/office/quickbase/plan.ts';
import { shapeOf, type Proposal } from '#shared/office/quickbase/survey.ts';
import { Office } from '#sandbox/quickbase/office.ts';
import { Company } from '#tests/support/company.ts';
import { create, edit } from '#tests/support/desk.ts';
import { DAY, Device } from '#tests/support/device.ts';
import { jobEntry } from '#tests/support/entries.ts';
import { addForeignApp, FOREIGN_APP } from '#tests/support/foreign-app.ts';

async function newCompany() {
  const company = await new Company().start({ isEmpty: true });
  onTestFinished(() => company.close());
  const { realm } = company.sandbox.quickbase;
  const app = addForeignApp(company.sandbox.quickbase);
  const admin = await company.hire();
  await company.sql('call private.make_admin($1)', admin.email);
  const desk = await Device.of(company, admin);

  const propose = () =>
    desk.call('quickbase.propose', {
      app: `https://demo.quickbase.example/nav/app/${FOREIGN_APP}/action/overview`,
    });
  const adopt = ({ survey, choices }: Proposal) =>
    desk.call('quickbase.adopt', { app: FOREIGN_APP, choices, seen: shapeOf(survey) });
  async function adoptAndSync() {
    const proposal = await propose();
    proposal.choices.statusLabels.completed = 'Finished';
    proposal.choices.statusMeanings!.Invoiced = 'completed';
    await adopt(proposal);
    expect(await desk.call('quickbase.sync')).toEqual({ errors_count: 0 });
    const [{ mapping }] = await company.sql('select mapping from private.quickbase_connection');
    return new Office(realm, parseMapping(mapping));
  }
  return { company, realm, app, desk, propose, adopt, adoptAndSync };
}

test('a ticket is worked to completion in an app unlike the demo, and no field of theirs but its stage changes', async () => {
  const { company, app, adoptAndSync } = await newCompany();
  const expected = app.theirValues();
  const office = await adoptAndSync();

  const fitter = await company.hire();
  await company.sql("update profiles set quickbase_employee_id = 'B-7' where id = $1", fitter.id);
  const tablet = await Device.of(company, fitter);
  const tickets = (await tablet.tickets()).sort((a, b) =>
    a.ticket_number.localeCompare(b.ticket_number),
  );
  expect(tickets).toMatchObject([
    {
      ticket_number: 'W-100',
      status: 'open',
      site_name: 'Bay 4',
      job: { job_number: "O'NEIL-1", customer_name: 'Demo Mill' },
    },
    { ticket_number: 'W-101', status: 'completed' },
  ]);

  await tablet.call('quickbase.refreshTemplates');
  await tablet.addCard({ ticket_id: tickets[0].id });
  for (const [template, question] of [
    ['1', 'Hazards'],
    ['2', 'Mileage'],
  ]) {
    const draft = await tablet.openForm(template, tickets[0].id);
    expect(draft.template.lines).toMatchObject([{ label: question }]);
    await tablet.call('forms.submit', {
      id: draft.id,
      answers: { [draft.template.lines[0].id]: { type: 'text', value: 'None' } },
    });
  }
  await tablet.call('tickets.complete', tickets[0]);
  expect(await tablet.sync()).toMatchObject({ unsent: 0 });
  expect(await company.syncQuickBase()).toMatchObject({ status: 'completed', errors_count: 0 });

  await expect.poll(() => office.list('submissionLines')).toHaveLength(2);
  const author = { authorName: `Demo ${fitter.employeeId}`, employeeId: 'B-7' };
  expect(
    office
      .list('submissionHeaders')
      .sort((a, b) => String(a.template).localeCompare(String(b.template))),
  ).toMatchObject([
    { ...author, template: 'JSA', ticket: 'W-100', job: "O'NEIL-1" },
    { ...author, template: 'VEH' },
  ]);
  expected.borders[0][7].value = 'Finished';
  expect(app.theirValues()).toEqual(expected);
});

test('the admin sees real labels, samples and the whole plan, and nothing changes until they confirm', async () => {
  const { company, realm, desk, propose, adopt } = await newCompany();
  const layouts = structuredClone(realm.layouts());
  expect(await company.syncQuickBase()).toEqual({ status: 'not connected' });
  await expect(desk.call('quickbase.propose', { app: 'our app' })).rejects.toThrow(
    'Paste the address',
  );
  const proposal = await propose();
  const { survey, choices } = proposal;

  expect(survey.tables.assignments!.fields).toContainEqual(
    expect.objectContaining({ id: 16, label: 'Customer PO', samples: ['PO-7782', 'PO-7781'] }),
  );
  expect(choices.tables.assignments.fields).toMatchObject({
    number: 21,
    title: 11,
    status: 7,
    job: 8,
    key: 'create',
    description: null,
  });
  // A new checkbox would read as unticked on every template.
  expect([choices.tables.templates.fields.active, choices.tables.equipment.fields.active]).toEqual([
    null,
    null,
  ]);
  expect(planOf(survey, choices).flatMap(describeCreations)).toContain(
    'Create the text field "Portal Key" in "Work Orders"',
  );
  await expect(adopt(proposal)).rejects.toThrow('"Stage" (field 7) has no choice "Completed"');

  choices.statusLabels.completed = 'Finished';
  const problemsWith = (fields: object) => {
    const changed = structuredClone(choices);
    Object.assign(changed.tables.assignments.fields, fields);
    return findingsOf(survey, changed)
      .filter(({ table }) => table === 'assignments')
      .map(({ level, text }) => `${level}: ${text}`)
      .join('\n');
  };
  expect(problemsWith({})).toBe(
    'warning: "Site" (field 9) is a lookup, so it is only read. An edit made in the app gives way to it, unless it is blank.',
  );
  expect(problemsWith({ key: 16 })).toContain('problem: "Customer PO" (field 16) is not the app');
  expect(problemsWith({ status: 14 })).toContain('problem: "Age" (field 14) is a formula');
  expect(problemsWith({ equipmentName: 10 })).toContain(
    'warning: "Trades" (field 10) is a multi-select',
  );
  expect(problemsWith({ title: null })).toContain('warning: "Summary" (field 11) is required');
  expect(problemsWith({ description: 6 })).toContain(
    'note: "Invoice No" (field 6) will be overwritten',
  );
  expect(realm.layouts()).toEqual(layouts);

  await adopt(proposal);
  await expect(adopt(proposal)).rejects.toThrow('changed since you looked');
  const again = await propose();
  expect(planOf(again.survey, again.choices).flatMap(describeCreations)).toEqual([]);
});

test('tables with keys of their own take new jobs and tickets, and edits, and a lookup is read each night', async () => {
  const { company, app, desk, adoptAndSync } = await newCompany();
  const office = await adoptAndSync();
  const job_id = randomUUID();
  await desk.call('jobs.create', {
    id: job_id,
    entry: jobEntry({ job_number: '1', job_name: 'New dock' }),
  });
  const made = await create(desk, { ticket_number: 'W-200', job_id, description: 'Only here' });
  await desk.sync();
  await desk.call('quickbase.sync');
  await edit(desk, made, { title: 'Edited', site_name: 'Not theirs to take' });
  await desk.sync();
  expect(await desk.call('quickbase.sync')).toEqual({ errors_count: 0 });
  expect(office.list('assignments').at(-1)).toMatchObject({
    number: 'W-200',
    title: 'Edited',
    job: '1',
    priority: 'Normal',
    status: 'New',
    siteName: '',
  });

  // Project "2" is record 1, and record 2 is another.
  app.save('borders', { 21: 'W-200', 8: '2' });
  office.derive('borders', 1, { 9: 'Bay 5' });
  const siteOfFirst = async () =>
    (await company.sql("select site_name from service_tickets where ticket_number = 'W-100'"))[0]
      .site_name;
  await desk.call('quickbase.sync');
  expect(
    await company.sql(
      'select job_name, description from service_tickets join jobs on jobs.id = job_id where service_tickets.id = $1',
      made.id,
    ),
  ).toEqual([{ job_name: 'Dock cranes', description: 'Only here' }]);
  expect(await siteOfFirst()).toBe('Bay 4');
  await company.setTime(new Date(Date.now() + DAY));
  await company.runSchedule();
  expect(await siteOfFirst()).toBe('Bay 5');
});

test('a customer typed on a call-out outlasts a blank lookup, until QuickBase has a site of its own', async () => {
  const { company, app, desk, adoptAndSync } = await newCompany();
  const office = await adoptAndSync();
  await desk.sync();
  const ticket = await create(desk, { ticket_number: 'W-200', site_name: 'Demo Quarry' });
  await desk.sync();
  await company.syncQuickBase();
  const { recordId } = office.list('assignments').find(({ number }) => number === 'W-200')!;

  async function siteAfterLookingUp(site: string) {
    office.derive('borders', recordId, { 9: site });
    app.save('borders', { 21: 'W-200', 16: randomUUID() });
    await company.syncQuickBase();
    return (await company.ticket(ticket)).site_name;
  }
  expect(await siteAfterLookingUp('')).toBe('Demo Quarry');
  expect(await siteAfterLookingUp('')).toBe('Demo Quarry');
  expect(await siteAfterLookingUp('Bay 9')).toBe('Bay 9');
  expect(await siteAfterLookingUp('')).toBeNull();
});

test('an append-only field is read, and never written', async () => {
  const { company, realm, app, desk, propose, adoptAndSync } = await newCompany();
  const { layout } = realm.table('borders');
  const log = {
    id: 30,
    label: 'Description',
    kind: 'text-multi-line',
    isAppendOnly: true,
  } as const;
  realm.saveLayout({ ...layout, fields: [...layout.fields, log] });
  app.save('borders', { 21: 'W-100', 30: 'Called the plant' });

  const { survey, choices } = await propose();
  expect(findingsOf(survey, choices).map(({ text }) => text)).toContainEqual(
    expect.stringContaining('"Description" (field 30) is an append-only log, so it is only read'),
  );
  const office = await adoptAndSync();
  await desk.sync();
  const [ticket] = desk.sql(
    "select id from service_tickets where description = 'Called the plant'",
  );
  await edit(desk, ticket as { id: string }, {
    description: 'Called the plant twice',
    title: 'New',
  });
  await desk.sync();
  await company.syncQuickBase();
  expect(office.list('assignments')[0]).toMatchObject({
    description: 'Called the plant',
    title: 'New',
  });
});

test('a wrong app, and a token that cannot create fields, are each named', async () => {
  const { company, desk, adoptAndSync } = await newCompany();
  await expect(desk.call('quickbase.propose', { app: 'bnothere1' })).rejects.toThrow(
    'that the token is assigned to that app',
  );
  company.sandbox.quickbase.behaviour.isAppAdministrator = false;
  await expect(adoptAndSync()).rejects.toThrow('the token of an administrator of the app');
});
