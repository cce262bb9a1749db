import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import type { SettledKind } from '#shared/inspection/forms/kinds.ts';
import type { Device } from '#tests/support/device.ts';
import { operation, push, submissionFields } from '#tests/support/operations.ts';
import { deskAt, technicianAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();
const LINES = [{ label: 'Remarks', required: true }];

async function templateAt(desk: Device, name: string) {
  return (await desk.call('forms.kinds')).find((template) => template.name === name)!;
}

async function choose(name: string, kind: SettledKind) {
  const desk = await deskAt(company);
  await desk.call('forms.setKind', { id: (await templateAt(desk, name)).id, kind });
  await desk.sync();
}

async function hasJsa(tablet: Device) {
  return (await tablet.tickets())[0].progress.jsa;
}

test('a rigging check does not meet the JSA gate, on the tablet or on the server', async () => {
  const rigging = await company.addTemplate('Rigging Check', LINES);
  const { person, ticket, tablet } = await technicianAt(company);
  await tablet.addCard({ ticket_id: ticket.id });
  await tablet.submitForm('4', ticket.id);
  await tablet.submitForm(rigging.id, ticket.id);
  expect(await hasJsa(tablet)).toBe(false);
  await expect(tablet.call('tickets.complete', ticket)).rejects.toThrow('a JSA');

  await tablet.sync();
  expect(await hasJsa(tablet)).toBe(false);
  expect(await push(person.client, operation('ticket.complete', ticket.id, {}))).toMatchObject([
    { verdict: 'refused', reason: 'This ticket still needs a JSA.' },
  ]);
});

test('the office is asked for a kind unless the name says, and a form that waited takes the answer', async () => {
  await company.addTemplate('Roof Work JSA', LINES);
  const plan = await company.addTemplate('Pre-Task Plan', LINES);
  const { ticket, tablet } = await technicianAt(company);
  await tablet.submitForm(plan.id, ticket.id);
  await tablet.sync();

  const desk = await deskAt(company);
  expect(await templateAt(desk, 'Roof Work JSA')).toMatchObject({ kind: 'jsa', questions: 1 });
  expect(await templateAt(desk, 'Pre-Task Plan')).toMatchObject({ kind: null });

  await choose('Pre-Task Plan', 'jsa');
  await tablet.sync();
  expect(await hasJsa(tablet)).toBe(true);
});

test("the office's choice outlasts an edit in QuickBase and a refresh, and leaves earlier forms alone", async () => {
  const template = await company.addTemplate('Lift JSA', LINES);
  const { person, tablet } = await technicianAt(company);
  await tablet.submitForm(template.id);
  await tablet.sync();
  const { id, answers } = await tablet.fillForm(template.id);
  await tablet.call('forms.saveDraft', { id, answers });

  await choose('Lift JSA', 'internal');
  company.office.save('templates', [{ recordId: template.recordId, name: 'Lift JSA, revised' }]);
  await company.syncQuickBase();
  await tablet.sync();
  await tablet.call('quickbase.refreshTemplates');
  expect(await tablet.call('forms.templates')).toContainEqual(
    expect.objectContaining({ id: template.id, kind: 'inspection' }),
  );

  await tablet.call('forms.submit', { id, answers });
  await tablet.sync();
  expect(await company.submissionsOf(person)).toMatchObject([
    { template_kind: 'jsa', settled_kind: 'jsa', flags: [] },
    { template_kind: 'inspection', settled_kind: 'internal', flags: [] },
  ]);
});

test('a ticket completed on a tablet that took another form for a JSA stays completed, and the form is flagged', async () => {
  const sling = await company.addTemplate('Sling Check', LINES);
  const { person, ticket, tablet } = await technicianAt(company);
  await tablet.addCard({ ticket_id: ticket.id });
  await tablet.submitForm('4', ticket.id);
  await tablet.sync();
  const form = submissionFields({
    ticket_id: ticket.id,
    template_id: sling.id,
    template: { kind: 'jsa', lines: [] },
  });
  await push(person.client, operation('submission.create', randomUUID(), form));

  const direct = await person.client
    .from('service_tickets')
    .update({ status: 'completed' })
    .eq('id', ticket.id);
  expect(direct.error?.message).toBe('This ticket still needs a JSA.');
  await push(person.client, operation('ticket.complete', ticket.id, {}));
  expect(await company.ticket(ticket)).toMatchObject({ status: 'completed' });
  expect((await company.submissionsOf(person))[1]).toMatchObject({
    template_kind: 'inspection',
    flags: ['other_kind'],
  });
});
