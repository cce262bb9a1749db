import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { siteLabel } from '#shared/register/customers/tables.ts';
import { register, sendTo } from '#tests/support/cranes.ts';
import { create, edit } from '#tests/support/desk.ts';
import { deskAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();
const today = '2027-01-04';

test('a ticket at a registered site has one place, here and in QuickBase, through a move and a renaming', async () => {
  const desk = await deskAt(company);
  const [site, other] = [await register(desk, ['1']), await register(desk, [])];
  const { tablet } = await sendTo(company, desk, site);
  const callOut = { id: randomUUID(), today, title: 'Called out', description: null };
  await tablet.call('tickets.callOut', {
    ...callOut,
    site_name: 'Typed, then hidden',
    site_id: site.site_id,
  });
  const planned = await create(desk, {
    title: 'Planned here',
    site_id: site.site_id,
    site_name: null,
  });
  async function placesInQuickBase() {
    for (const device of [tablet, desk]) await device.sync();
    await company.syncQuickBase();
    await desk.sync();
    const assignments = company.office.list('assignments');
    return ['Called out', 'Planned here'].map(
      (title) => assignments.find((one) => one.title === title)!.siteName,
    );
  }
  expect(await placesInQuickBase()).toEqual(Array(2).fill(`${site.name}, North plant`));

  await edit(desk, planned, { site_id: other.site_id });
  const row = (await desk.call('customers.site', { id: site.site_id }))!;
  await desk.call('sites.update', { ...row, changes: { name: 'South plant' } });
  expect(await placesInQuickBase()).toEqual([
    `${site.name}, South plant`,
    `${other.name}, North plant`,
  ]);
});

test('a ticket is found by its registered site, whatever its Site says', async () => {
  const desk = await deskAt(company);
  const { site_id, name: search } = await register(desk, []);
  const { id } = await create(desk, { site_id, site_name: 'Gate 4' });
  await desk.sync();
  expect((await desk.call('dispatch.queue', { queue: 'all', today, search })).items).toMatchObject([
    { id },
  ]);
  expect(await desk.call('search.all', { search })).toContainEqual(expect.objectContaining({ id }));
});

test.for([
  ['Demo Mill', 'North plant'],
  ['Demo Mill', 'Demo Mill'],
  ['Demo Mill', 'demo mill'],
])('the app and the server give %s at %s the same label', async ([customer_name, name]) => {
  const site = { customer_name, name };
  const [{ label }] = await company.sql(
    'select private.label_of_site(jsonb_populate_record(null::sites, $1::text::jsonb)) as label',
    JSON.stringify(site),
  );
  expect(label).toBe(siteLabel(site));
});
