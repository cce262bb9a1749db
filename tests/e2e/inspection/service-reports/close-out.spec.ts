import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { FREQUENT_ID } from '#shared/inspection/forms/shipped/index.ts';
import { testWithOwnCompany } from '#tests/e2e/fixtures.ts';
import { inspect } from '#tests/e2e/inspect.ts';
import { CloseOut } from '#tests/e2e/pages/close-out.ts';
import { fault, inspectCrane, reading, register, tagOut } from '#tests/support/cranes.ts';
import { create } from '#tests/support/desk.ts';
import type { Device } from '#tests/support/device.ts';

const test = testWithOwnCompany();

test('close-out asks for decisions and repairs, and follows a tag-out that arrives before it is finished', async ({
  app,
  user,
  office,
  person,
}) => {
  test.setTimeout(240_000);
  await office.refresh();
  // These helpers only make calls, which the office's page can too.
  const desk = office as unknown as Device;
  const { site_id, cranes } = await register(desk, ['B-1', 'B-2', 'B-3', 'B-4']);
  const { id: ticket_id } = await create(desk, {
    ticket_number: 'R-1',
    assigned_to: person.id,
    site_id,
    cranes: cranes.slice(0, 3).map((id) => ({ id, template_id: FREQUENT_ID })),
  });
  await inspectCrane(desk, cranes[0], { broken_in_lay: reading('12') }, { ticket_id });
  await inspectCrane(desk, cranes[1], { stop: fault({ severity: 'safety' }) }, { ticket_id });
  await inspectCrane(desk, cranes[2], { controls: fault() }, { ticket_id });
  await office.refresh();
  await user.signIn(person);
  await app.page.getByRole('link', { name: 'Cranes: 3 of 3' }).click();
  const closeOut = new CloseOut(user);
  await closeOut.open();

  await test.step('nothing can be signed while a Safety finding has no decision', async () => {
    await expect(closeOut.decisionOn('B-1')).toBeVisible();
    await expect(user.button('Finish the Report')).toBeHidden();
    await inspect(app.page, 'close-out-decisions');
    await closeOut.recordRefusal('B-2', 'Demo Manager');
    await closeOut.tagOut('B-1', '0417');
    await user.seesAll('Do not use: B-1', 'Do not use: B-2');
  });

  await test.step('replacing the rope asks for the new one, and the crane returns to service', async () => {
    await closeOut.beginRepair('Broken wires');
    await inspect(app.page, 'repair-question');
    await closeOut.fitNewPart({ Identifier: 'R-2', 'Nominal Diameter': '5/8' });
    await expect(user.field('What was done')).toHaveValue('Replaced with a new one, R-2.');
    await inspect(app.page, 'repair-note');
    await closeOut.finishRepair({
      note: 'New rope',
      photo: readFileSync('docs/images/tickets.png'),
    });
    await closeOut.returnToService('Held rated load');
    await expect(app.page.getByText('Do not use: B-1')).toBeHidden();
  });

  await test.step('a tag-out of another crane arrives after the customer has signed', async () => {
    await closeOut.sign('One rope replaced.');
    await expect.poll(() => app.count('form_drafts', "answers like '%png%'")).toBe(1);
    await tagOut(desk, cranes[3]);
    await office.refresh();
    await user.refresh();
    await user.sees('Do not use: B-4');
    await expect(
      app.page.getByText('The report changed after the customer signed it.'),
    ).toBeVisible();
    await expect(user.field('Summary')).toHaveValue('One rope replaced.');
    await app.page.getByText('Do not use: B-4').scrollIntoViewIfNeeded();
    await inspect(app.page, 'close-out-report');
    await user.form.sign();
  });

  expect(await closeOut.finish()).toMatch(
    /DO NOT USE 2 cranes B-2 .*Demo Manager refused.*B-4 .*Signed by Demo Foreman.*Repairs B-1 .*New rope.*After.*new rope R-2/,
  );
});
