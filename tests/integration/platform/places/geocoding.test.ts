import { afterEach, expect, test } from 'vitest';
import { DEMO_ACCOUNTS } from '#sandbox/demo/accounts.ts';
import { Device } from '#tests/support/device.ts';
import { technicianAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();
const DEPOT = { latitude: 41.8093, longitude: -87.7052 };

const use = (provider: string, address = `/geocoder/${provider}`) =>
  company.sql(
    'update company_settings set suggest_provider = $1, reverse_provider = $1, suggest_url = $2, reverse_url = $2',
    provider,
    address,
  );
afterEach(() => use('photon'));

test.each([
  ['photon', '1 Depot Yard, Chicago, Illinois 60632'],
  ['nominatim', '1, Depot Yard, Chicago, Illinois, 60632, United States'],
])('%s suggests addresses and names a position', async (provider, address) => {
  await use(provider);
  const { tablet } = await technicianAt(company);
  expect(await tablet.call('places.suggest', { text: 'depot' })).toMatchObject([
    { address, position: DEPOT },
    {},
  ]);
  expect(await tablet.call('places.addressAt', DEPOT)).toBe(address);
  expect(await tablet.call('places.addressAt', { latitude: 0, longitude: 0 })).toBeNull();
});

test("the request has the provider's parameters, the address's own, and what was typed as text", async () => {
  await use('nominatim', '/geocoder/nominatim/?key=pk.demo');
  const { tablet } = await technicianAt(company);
  await tablet.call('places.suggest', { text: 'de' });
  await tablet.call('places.suggest', { text: 'a&limit=99#' });
  const asked = tablet.link.requests
    .map(({ path }) => path)
    .filter((path) => path.startsWith('/geocoder'));
  expect(asked).toEqual([
    '/geocoder/nominatim/search?key=pk.demo&format=json&limit=5&q=a%26limit%3D99%23',
  ]);
});

test('offline, earlier answers and job sites are still suggested', async () => {
  const { tablet } = await technicianAt(company);
  await tablet.call('places.suggest', { text: 'Depot' });
  tablet.link.fail('no signal');

  expect(await tablet.call('places.suggest', { text: 'depot' })).toHaveLength(2);
  await expect(tablet.call('places.suggest', { text: 'wharf' })).rejects.toThrow('The geocoder at');
  expect(await tablet.call('places.sites', { text: 'wharf' })).toMatchObject([
    { address: '12 Wharf Street, Joliet, IL 60436' },
  ]);
  await expect(tablet.call('places.addressAt', DEPOT)).rejects.toThrow('The geocoder at');
});

test('the public Nominatim server cannot be chosen for suggestions', async () => {
  const office = await Device.of(company, DEMO_ACCOUNTS.admin);
  await expect(
    office.call('company.update', { suggest_url: 'https://nominatim.openstreetmap.org/' }),
  ).rejects.toThrow('forbids suggestions');
});

test('a wrong address for the geocoder is an error, not "no match"', async () => {
  await use('nominatim', '/geocoder/nowhere');
  const { tablet } = await technicianAt(company);
  await expect(tablet.call('places.addressAt', DEPOT)).rejects.toThrow('it answered 404');
  await expect(tablet.call('places.suggest', { text: 'depot' })).rejects.toThrow('it answered 404');
});
