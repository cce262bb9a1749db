// The steps of docs/it/deploy.md, on an empty backend with no QuickBase.
import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { pickTemplate } from '#shared/inspection/forms/current-templates.ts';
import { JSA_ID } from '#shared/inspection/forms/shipped/index.ts';
import { DEMO_PASSWORD } from '#sandbox/demo/accounts.ts';
import { closeOut, inspectCrane } from '#tests/support/cranes.ts';
import { create } from '#tests/support/desk.ts';
import { Device } from '#tests/support/device.ts';
import { cardFields, operation, push } from '#tests/support/operations.ts';
import { printed } from '#tests/support/printed.ts';
import { useCompany } from '#tests/support/use-company.ts';

const company = useCompany({ isEmpty: true, hasQuickBase: false });

async function signUp(email: string) {
  const device = await Device.connectTo(company);
  await device.call('session.signUp', { email, full_name: 'Demo Person', password: DEMO_PASSWORD });
  return device;
}

test("a new company gets from its first admin to a signed customer's report", async () => {
  const desk = await signUp('first@example.com');
  await company.sql("call private.make_admin('first@example.com')");
  await desk.sync();
  expect(Object.values(await desk.call('overview.firstSteps'))).not.toContain(true);

  const jsa = await desk.call('templates.get', { id: JSA_ID });
  await expect(desk.call('templates.publish', { ...jsa, is_active: false })).rejects.toThrow(
    'your only JSA',
  );
  await desk.call('company.update', { company_name: 'Demo Lifting' });
  const tablet = await signUp('second@example.com');
  const { id } = (await tablet.call('session.get')).user!;
  await desk.call('users.update', { id, changes: { is_active: true } });
  await desk.call('equipment.create', {
    id: randomUUID(),
    entry: { unit_number: 'T-1', kind: 'truck' },
  });
  const list = Buffer.from('Customer,Site,Crane Number,Type\nDemo Forge,North,B-1,Bridge');
  await desk.call('import.confirm', { name: 'cranes.csv', base64: list.toString('base64') });
  const [crane] = (await desk.call('cranes.list', {})).items;
  const ticket = await create(desk, {
    ticket_number: '1',
    assigned_to: id,
    site_id: crane.site_id,
  });
  await desk.sync();
  expect(Object.values(await desk.call('overview.firstSteps'))).not.toContain(false);

  await tablet.sync();
  await tablet.addCard({ ticket_id: ticket.id });
  // What a ticket's JSA and DVIR buttons open.
  for (const requested of [null, '4'])
    await tablet.submitForm(
      pickTemplate(await tablet.call('forms.templates'), {
        ticket_id: ticket.id,
        template_id: requested,
      })!,
      ticket.id,
    );
  await inspectCrane(tablet, crane.id, {}, { ticket_id: ticket.id });
  const report = await closeOut(tablet, ticket);
  await tablet.call('tickets.complete', ticket);
  expect(await tablet.sync()).toMatchObject({ unsent: 0 });
  expect((await printed(await tablet.call('pdf.report', { id: report }))).text).toMatch(
    /Demo Forge.*Signed by Demo Foreman.*B-1/,
  );

  expect(await company.sandbox.runFunction('sync-quickbase-assignments')).toEqual({
    status: 'not connected',
  });
  await company.deliver();
  await desk.sync();
  expect(await desk.call('overview.get', { today: '2027-01-01' })).toMatchObject({
    failed_deliveries: 0,
    refused_tickets: 0,
  });
  expect((await tablet.call('submissions.list', {})).items.map(({ hold_up }) => hold_up)).toEqual([
    null,
    null,
    null,
    null,
  ]);
});

test('a card that a restored server gets before its ticket is linked to it when that is back', async () => {
  await signUp('third@example.com');
  await company.sql("call private.make_admin('third@example.com')");
  const client = await company.signIn('third@example.com');
  const [ticket_id, card] = [randomUUID(), randomUUID()];
  const ticketOfCard = async () =>
    (await company.sql('select ticket_id from time_cards where id = $1', card))[0].ticket_id;
  await push(client, operation('time_card.create', card, cardFields({ ticket_id })));
  // Not by a push, which would link it at once.
  await company.sql(
    "insert into service_tickets (id, ticket_number, title) values ($1, '2', 'Back')",
    ticket_id,
  );
  expect(await ticketOfCard()).toBeNull();
  await company.sandbox.runFunction('sync-quickbase-assignments');
  expect(await ticketOfCard()).toBe(ticket_id);
});
