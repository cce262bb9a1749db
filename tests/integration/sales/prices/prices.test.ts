import { expect, test } from 'vitest';
import { register } from '#tests/support/cranes.ts';
import { Device } from '#tests/support/device.ts';
import { workbookOf } from '#tests/support/import-files.ts';
import { importPrices, setPrice } from '#tests/support/money.ts';
import { addContract, deskFor, hireFor } from '#tests/support/planning.ts';
import { deskAt, technicianAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();

async function pricesAt(desk: Device, site_id: string) {
  const { items } = await desk.call('prices.atSite', { site_id });
  return Object.fromEntries(
    items.flatMap(({ label, price }) => (price === null ? [] : [[label, price]])),
  );
}

test("a list is imported, a customer's and a contract's own rates win, and a second import brings only what changed", async () => {
  const desk = await deskFor(company, 'dispatch');
  const [mill, other] = [await register(desk, []), await register(desk, [])];
  await addContract(desk, mill.customer_id, { name: 'Gold' });
  const list = [
    'Item #,Description,Cost,Sell Price,Customer,Contract',
    ',Labor - On-site (per hour),60,$125.00,,',
    ',Travel time,40,85,,',
    ',Frequent inspection,20,65,,',
    '00417,Hook latch kit,21.10,"1,048.50",,',
    `,Travel time,40,70,${mill.name},`,
    `,On site,60,115,${mill.name},`,
    `,On site,60,99.50,${mill.name},Gold`,
  ];
  expect(await importPrices(desk, ...list)).toMatchObject({ prices: 7, jobs: 0 });
  const usual = {
    'Labor, on site': 12_500,
    'Labor, travel': 8500,
    'Frequent Inspection': 6500,
    'Hook latch kit (00417)': 104_850,
  };
  expect(await desk.sync()).toMatchObject({ unsent: 0 });
  const admin = await deskAt(company);
  expect(await pricesAt(admin, other.site_id)).toEqual(usual);
  expect(await pricesAt(admin, mill.site_id)).toEqual({
    ...usual,
    'Labor, on site': 9950,
    'Labor, travel': 7000,
  });

  expect(await importPrices(admin, ...list)).toMatchObject({ prices: 0 });
  const base64 = Buffer.from('Part No,Price\n00417,52').toString('base64');
  expect((await admin.call('import.preview', { name: 'a.csv', base64 })).sample).toMatchObject([
    { values: { Price: '$52.00 (was $1,048.50)' } },
  ]);
  await admin.call('import.confirm', { name: 'a.csv', base64 });
  expect(await pricesAt(admin, other.site_id)).toEqual({
    ...usual,
    'Hook latch kit (00417)': 5200,
  });
});

test('a row that is unclear is named, and sets no price', async () => {
  const desk = await deskAt(company);
  const workbook = await workbookOf({
    Prices: [
      ['Part Number', 'Description', 'Type', 'Price', 'Customer'],
      ['A-1', 'Washer', 'Part', '1.250'],
      ['A-2', 'Bolt', 'Part', '10-12'],
      ['A-3', 'Nut', 'Part', 2, 'Nobody Inc.'],
      ['', 'Double time', 'Labor', 180],
      ['A-4', 'Pin', 'Part', 3],
      ['a-4', 'Pin', 'Part', 4],
    ],
  });
  const preview = await desk.call('import.preview', {
    name: 'a.xlsx',
    base64: workbook.toString('base64'),
  });
  expect(preview.added.prices).toBe(1);
  expect(preview.errors.map(({ message }) => message)).toEqual(
    [
      '"1.250" can be read two ways',
      '"10-12" must be',
      'no customer "Nobody Inc."',
      '"Double time" is none of these: On site',
      'another price in row 6',
    ].map((words) => expect.stringContaining(words)),
  );
});

test('a tablet gets the parts and no price, and a desk that becomes one keeps none', async () => {
  const person = await hireFor(company, 'dispatch');
  const desk = await Device.of(company, person);
  await importPrices(desk, 'Part Number,Description,Price', 'BR-9,Brake coil,777.31');
  await setPrice(desk, 'time:shop', '777.31');
  await desk.sync();
  const { tablet } = await technicianAt(company);
  expect((await tablet.call('parts.find', { search: 'coil' })).items).toMatchObject([
    { part_number: 'BR-9' },
  ]);
  expect(JSON.stringify(tablet.sql('select * from prices'))).toBe('[]');

  const holders = () =>
    desk
      .sql("select name from sqlite_schema where type = 'table'")
      .filter(({ name }) =>
        /:77731\b|777\.31/.test(JSON.stringify(desk.sql(`select * from ${name}`))),
      );
  expect(holders()).not.toEqual([]);
  await company.sql("update user_roles set role = 'field_worker' where user_id = $1", person.id);
  await desk.sync();
  expect(holders()).toEqual([]);
});

test('a part is not taken for labor, labor for a part, or a heading for either', async () => {
  const desk = await deskAt(company);
  const { name, site_id } = await register(desk, []);
  await importPrices(
    desk,
    'Item,Type,Description,Price,Customer',
    'HOISTS,,,,',
    'SC-2,,Shop crane,1899,',
    'LAB-1,Service,Field labor,131,',
    'Z-0,,Shim,0.00,',
    `SC-2,,Net price $1700,1700,${name}`,
  );
  const prices = await pricesAt(desk, site_id);
  expect(prices).toMatchObject({ 'Shop crane (SC-2)': 170_000, 'Labor, on site': 13_100 });
  expect(Object.keys(prices).join()).not.toMatch(/Shim|Field/);
  expect(prices['Labor, shop']).not.toBe(189_900);
  expect((await desk.call('parts.find', { search: 'HOISTS' })).items).toEqual([]);
});
