import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { create, edit } from '#tests/support/desk.ts';
import { DAY, type Device } from '#tests/support/device.ts';
import { isPull, isPush } from '#tests/support/link.ts';
import { cardFields, operation, push } from '#tests/support/operations.ts';
import { deskAt, technicianAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();

/** A desk that has made a defect's repair ticket, and has yet to send it. */
async function unsentRepair(ticket_number: string) {
  const { person, tablet } = await technicianAt(company);
  const { id: form, template, answers } = await tablet.fillForm('5');
  answers[template.lines.find(({ type }) => type === 'condition')!.id] = {
    type: 'condition',
    status: 'Unsatisfactory',
    description: 'Worn',
  };
  await tablet.call('forms.submit', { id: form, answers });
  await tablet.sync();
  const [{ id: defect_id }] = (await company.sql(
    'select id from defects where reported_by = $1',
    person.id,
  )) as { id: string }[];

  const desk = await deskAt(company);
  const id = randomUUID();
  await desk.call('defects.repair', { id, defect_id, entry: { ticket_number, title: 'Repair' } });
  const state = `select (select count(*) from service_tickets where id = '${id}') > 0 as has_ticket,
    (select ticket_id from defects where id = '${defect_id}') as link`;
  const read = ([row]: Record<string, unknown>[]) => [Boolean(row.has_ticket), row.link];
  return {
    id,
    defect_id,
    desk,
    on: (device: Device) => read(device.sql(state)),
    onServer: async () => read(await company.sql(state)),
  };
}

test('a change of two rows shows at once, and stays between its push and the next pull', async () => {
  const { id, desk, on, onServer } = await unsentRepair('R-1');
  expect(on(desk)).toEqual([true, id]);
  desk.link.fail('no signal', isPull);
  expect(await desk.sync()).toMatchObject({ unsent: 0 });
  expect([on(desk), await onServer()]).toEqual([
    [true, id],
    [true, id],
  ]);
});

test('one that is refused leaves neither row on the server, and discarding it undoes both', async () => {
  const { defect_id, desk, on, onServer } = await unsentRepair('R-2');
  await company.sql('delete from defects where id = $1', defect_id);
  expect(await desk.sync()).toMatchObject({ waiting: 1 });
  await company.setTime(new Date(Date.now() + 4 * DAY));
  await desk.sync();
  await company.setTime(null);
  expect(await onServer()).toEqual([false, null]);

  const [parked] = await desk.call('sync.parked');
  expect(parked).toMatchObject({
    title: 'Turn a defect into a ticket',
    reason: 'The server has no such defect.',
  });
  await desk.call('sync.discard', parked);
  expect(on(desk)).toEqual([false, null]);
});

test('an edit corrects the step that was refused, and both rows then arrive', async () => {
  const { id, desk, onServer } = await unsentRepair('R-3');
  const clerk = await deskAt(company);
  await create(clerk, { ticket_number: 'R-3' });
  await clerk.sync();
  expect(await desk.sync()).toMatchObject({ parked: 1 });
  expect(await desk.call('dispatch.clashes')).toMatchObject([{ kind: 'number', row_id: id }]);

  await edit(desk, { id }, { ticket_number: 'R-3b' });
  expect(await desk.sync()).toMatchObject({ unsent: 0 });
  expect(await onServer()).toEqual([true, id]);
});

test('a lost reply does not put the change back over what came after it', async () => {
  const { defect_id, desk, on } = await unsentRepair('R-4');
  desk.link.fail('reply lost', isPush);
  await desk.sync();
  await company.sql('update defects set ticket_id = null where id = $1', defect_id);
  desk.link.fail({ status: 503 }, isPush);
  await desk.sync();

  desk.link.heal();
  expect(await desk.sync()).toMatchObject({ unsent: 0 });
  expect(on(desk)).toEqual([true, null]);
});

test('it travels whole in a file of saved work', async () => {
  const { id, desk, on, onServer } = await unsentRepair('R-5');
  const spare = await deskAt(company);
  await spare.call('sync.loadWork', await desk.saveWork());
  expect(on(spare)).toEqual([true, id]);
  await spare.sync();
  expect(await onServer()).toEqual([true, id]);
});

test("each step is judged as its sender's, and one that the server does not know holds back all", async () => {
  const person = await company.hire();
  const card = () => operation('time_card.create', randomUUID(), cardFields());
  const together = (...steps: object[]) => operation('together', randomUUID(), { steps });

  const verdicts = await push(
    person.client,
    together(card(), operation('job.create', randomUUID(), { job_number: 'J', job_name: 'Mine' })),
    together(card(), operation('crane.paint', randomUUID(), {})),
    together(card(), together(card())),
  );
  expect(verdicts).toMatchObject([
    { verdict: 'refused', reason: 'Admin access required' },
    { verdict: 'unsupported' },
    { verdict: 'refused' },
  ]);
  expect(await company.cardsOf(person)).toEqual([]);
});
