import { expect } from '@playwright/test';
import { FREQUENT_ID } from '#shared/inspection/forms/shipped/index.ts';
import { testWithOwnCompany } from '#tests/e2e/fixtures.ts';
import { inspect } from '#tests/e2e/inspect.ts';

const test = testWithOwnCompany();

test('the office adds a usual finding, and an inspector picks it and another without typing', async ({
  office,
}) => {
  const { page } = office;
  await office.open('Usual Findings');
  await inspect(page, 'usual-findings');
  await office.button('New Finding').click();
  await office.field('Wording').fill('The brake coil hums.');
  await office.field('Part').fill('Brakes');
  await office.field('Severity').selectOption('Monitor');
  await office.field('Recommendation').fill('Check the air gap.');
  await office.field('Rule').fill('29 CFR 1910.179(f)');
  await expect(office.dialog).toContainText('does not cover underhung cranes');
  await office.field('Rule').fill("Maker's manual");
  await office.field('Offered first for').selectOption('Hoist brake (Frequent Inspection)');
  await inspect(page, 'usual-finding');
  await office.button('Save').click();
  await office.seesDialogs(0);

  const list = Buffer.from('Customer,Site,Crane Number,Type\nDemo Forge,North,B-1,Bridge');
  await office.call('import.confirm', { name: 'cranes.csv', base64: list.toString('base64') });
  const crane = (await office.call('cranes.list', {})).items.find(({ site_id }) => site_id)!;
  await office.app.goto(`/cranes/${crane.id}/inspect?template_id=${FREQUENT_ID}`);
  await office.form.choice('Hoist brake', 'Unsatisfactory').first().check();
  await office.button('The brake coil hums.').click();
  await expect(office.form.choice('Severity of Hoist brake', 'Monitor')).toBeChecked();
  await expect(office.field('Rule (optional)')).toHaveValue("Maker's manual");
  await inspect(page, 'finding-picker');

  await office.button('Other Findings').click();
  await inspect(page, 'finding-parts');
  await office.button('Electrical').click();
  await office.button('Contacts are pitted or burnt.').click();
  await expect(office.field('Issue with Hoist brake')).toHaveValue(
    'The brake coil hums.\nContacts are pitted or burnt.',
  );
  await expect(office.form.choice('Severity of Hoist brake', 'Repair')).toBeChecked();
  await expect(office.field('Recommendation')).toHaveValue(
    'Check the air gap.\nReplace the contactor.',
  );
});
