import { expect, test } from 'vitest';
import { craneFile } from '#tests/support/cranes.ts';
import { deskAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();

const fileOf = (...lines: string[]) => ({
  name: 'cranes.csv',
  base64: Buffer.from(lines.join('\r\n')).toString('base64'),
});

test('cranes come in with their customers and sites, and a second import, from any desk, adds nothing', async () => {
  const [desk, other] = [await deskAt(company), await deskAt(company)];
  const file = fileOf(
    'Client,Plant,Crane #,Type of Crane,Mfr.,Model No.,S/N,Rated Capacity',
    'Demo Forge,North,1,Top running double girder,Demo,DG,00042,20/5 ton',
    'DEMO FORGE,north,2,Electric chain hoist,Demo,,,1/2T',
    'Demo Forge,South,1,Davit,,,,"2,000 lbs"',
    'Demo Forge,South,1,Jib,,,,1 ton',
    'Demo Forge,South,3,Jib,,,,heavy',
  );
  expect(await desk.call('import.preview', file)).toMatchObject({
    kind: 'cranes',
    added: { customers: 1, sites: 2, cranes: 3 },
    errors: [
      { row: 5, message: 'Crane Number "1" is at that site in row 4 too.' },
      { row: 6, message: expect.stringContaining('Capacity "heavy" cannot be read') },
    ],
    left_out: [{ row: 4, message: expect.stringContaining('Type "Davit"') }],
  });
  for (const device of [desk, other]) await device.call('import.confirm', file);
  for (const device of [desk, other, desk])
    expect(await device.sync()).toMatchObject({ unsent: 0 });

  const { items } = await desk.call('cranes.list', { search: 'forge' });
  expect(items).toMatchObject([
    {
      place: 'Demo Forge, North',
      crane_type: 'bridge',
      serial_number: '00042',
      capacity: '20',
      capacity_unit: 'ton',
    },
    { crane_type: 'hoist', capacity: '0.5', capacity_unit: 'ton' },
    {
      place: 'Demo Forge, South',
      crane_type: null,
      name: 'Davit',
      capacity: '2000',
      capacity_unit: 'lb',
    },
  ]);
  expect((await craneFile(desk, items[0].id)).hoists.map(({ capacity }) => capacity)).toEqual([
    '20',
    '5',
  ]);
  expect((await craneFile(desk, items[1].id)).hoists).toMatchObject([{ medium: 'chain' }]);

  await desk.call('equipment.update', { ...items[0], changes: { unit_number: 'Renumbered' } });
  expect(await desk.call('import.confirm', file)).toMatchObject({
    customers: 0,
    sites: 0,
    cranes: 0,
  });
});

test('a capacity takes its unit from its header, and is asked about if it has none', async () => {
  const desk = await deskAt(company);
  const preview = (header: string, more = {}) =>
    desk.call('import.preview', {
      ...fileOf(`Customer,Crane Number,${header}`, 'Demo Dock,1,500'),
      ...more,
    });
  expect(await preview('Capacity (lbs)')).toMatchObject({
    bare_capacity: null,
    sample: [{ values: { Capacity: '500 lb' } }],
  });
  expect(await preview('Capacity')).toMatchObject({
    bare_capacity: { typed: '500' },
    sample: [{ values: { Capacity: '500 (unit not given)' } }],
  });
  expect(await preview('Capacity', { capacity_unit: 'kg' })).toMatchObject({
    sample: [{ values: { Capacity: '500 kg' } }],
  });
});

test('tickets that name a customer and a crane are not taken for cranes', async () => {
  const desk = await deskAt(company);
  const preview = await desk.call(
    'import.preview',
    fileOf('WO Ref,What,Customer,Crane', 'W-1,Brakes,Demo Dock,1'),
  );
  expect(preview).toMatchObject({ kind: 'tickets', needs_matching: expect.any(String) });
});
