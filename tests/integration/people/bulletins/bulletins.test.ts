import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { DEMO_ACCOUNTS } from '#sandbox/demo/accounts.ts';
import { Device } from '#tests/support/device.ts';
import { operation, push } from '#tests/support/operations.ts';
import { technicianAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();

async function shows(device: Device, id: string) {
  await device.sync();
  return (await device.call('bulletins.current')).some((bulletin) => bulletin.id === id);
}

test("a bulletin's life reaches the tablets, and a dismissal follows its user and nobody else", async () => {
  const office = await Device.of(company, DEMO_ACCOUNTS.admin);
  const { person, tablet } = await technicianAt(company);
  const colleague = (await technicianAt(company)).tablet;
  const id = randomUUID();
  await office.call('bulletins.create', { id, entry: { message: 'High winds' } });
  expect([await shows(office, id), await shows(tablet, id)]).toEqual([true, true]);

  await tablet.call('bulletin_dismissals.create', { id: randomUUID(), entry: { bulletin_id: id } });
  expect([
    await shows(tablet, id),
    await shows(await Device.of(company, person), id),
    await shows(colleague, id),
  ]).toEqual([false, false, true]);

  for (const is_active of [false, true]) {
    await office.call('bulletins.update', { id, version: 1, changes: { is_active } });
    expect([await shows(office, id), await shows(colleague, id)]).toEqual([is_active, is_active]);
  }
  expect(await shows(tablet, id)).toBe(false);

  await office.call('bulletins.delete', { id });
  expect(await office.call('bulletins.all')).toHaveLength(1);
  expect([await shows(office, id), await shows(colleague, id)]).toEqual([false, false]);
  expect(office.sql(`select id from bulletins where id = '${id}'`)).toEqual([]);
});

test('a technician cannot make, switch or delete one', async () => {
  const { client } = await company.hire();
  const [{ id }] = (await company.sql('select id from bulletins')) as { id: string }[];
  const verdicts = await push(
    client,
    operation('bulletin.create', randomUUID(), { message: 'Day off', type: 'info' }),
    operation('bulletin.switch', id, { is_active: false }),
    operation('bulletin.delete', id, {}),
  );
  expect(verdicts).toMatchObject(
    Array(3).fill({ verdict: 'refused', reason: 'Admin access required' }),
  );
});
