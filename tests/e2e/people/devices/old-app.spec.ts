import { randomUUID } from 'node:crypto';
import { expect, testWithOwnCompany } from '#tests/e2e/fixtures.ts';
import { inspect } from '#tests/e2e/inspect.ts';

const test = testWithOwnCompany();

test('Devices shows which need updating, until they are updated', async ({ office, person }) => {
  const tablet = { id: randomUUID(), name: 'TAB-07', unsent: 0, parked: 0, time: new Date() };
  async function report(version: string) {
    await person.client.rpc('sync_pull', { device: { ...tablet, version } });
    await office.refresh();
  }
  const main = office.page.getByRole('main');
  const outdated = main.getByRole('row').filter({ hasText: 'Needs updating' });

  await report('0.2.0');
  await office.open('Devices');
  await expect(outdated).toHaveText(/TAB-07.*0\.2\.0/);
  await expect(main).toContainText('Update the app on 1 device.');
  await inspect(office.page, 'devices-to-update');

  await report('99.0.0');
  await expect(main).toContainText('99.0.0');
  await expect(outdated).toHaveCount(0);
  await expect(main).not.toContainText('Update the app');
});
