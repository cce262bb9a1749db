import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { formatDate, localDate, shiftDate } from '#shared/platform/wall-time.ts';
import { testWithOwnCompany } from '#tests/e2e/fixtures.ts';
import { inspect } from '#tests/e2e/inspect.ts';

const test = testWithOwnCompany();
const nextMonth = shiftDate(localDate(new Date(), 'America/Chicago'), 30);

test('a rate is raised from a date, corrected and removed, and a site gets its own tax', async ({
  office,
  company,
}) => {
  await company.sandbox.database.runScript(`
    with customer as (insert into customers (id, name) values (gen_random_uuid(), 'Demo Forge') returning id)
    insert into sites (id, customer_id, name) select id, id, 'North plant' from customer`);
  await office.refresh();
  await office.open('Prices');
  const labor = office.page.getByRole('row').filter({ has: office.button('Labor, on site') });
  await office.button('Labor, on site').click();
  await office.field('Price per Hour').fill('125');
  await office.button('Save').click();
  await office.seesDialogs(0);
  await office.button('Labor, on site').click();
  await office.field('Price per Hour').fill('1500');
  await office.field('From').fill(nextMonth);
  await office.button('Save').click();
  await expect(labor).toContainText(`$125.00 an hour $1,500.00 from ${formatDate(nextMonth)}`);

  await office.seesDialogs(0);
  await office.button('Labor, on site').click();
  await inspect(office.page, 'price-history');
  await office.button('Correct').first().click();
  await office.field('Price per Hour').fill('150');
  await office.button('Save').click();
  await expect(labor).toContainText('$150.00 from');
  await office.seesDialogs(0);
  await office.button('Labor, on site').click();
  await office.button('Remove').first().click();
  await office.button('Remove the Price').click();
  await expect(labor).not.toContainText('from');

  await office.pick('Prices for', 'forge', 'Demo Forge');
  await office.button('North plant').click();
  await office.field('Percent').fill('7.5');
  await office.button('Save').click();
  await expect(office.row('North plant')).toContainText('7.5%');
  await office.seesDialogs(0);
  await inspect(office.page, 'prices-of-customer');
});

test('a technician records mileage and a receipt with no signal', async ({
  app,
  user,
  person,
  company,
}) => {
  const ticket = await company.assign(person);
  await company.sql(
    "insert into time_cards (user_id, ticket_id, clock_in) values ($1, $2, now() - interval '1 hour')",
    person.id,
    ticket.id,
  );
  await user.signIn(person);
  app.loseSignal();
  await user.button('Parts Used: 0').click();
  await user.button('Add Mileage').click();
  await user.field('Miles').fill('37.5');
  await user.button('Save').click();
  await user.seesDialogs(1);
  await user.button('Add an Expense').click();
  await user.field('What For').fill('Lift rental');
  await user.field('Amount').fill('180.505');
  await user.form.chooseFile(
    'receipt.png',
    readFileSync('build/icon.png'),
    'image/png',
    'Choose Photo',
  );
  await expect(app.page.getByRole('img', { name: 'receipt.png' })).toBeVisible();
  await user.button('Save').click();
  await user.seesErrorAt('Amount', 'whole cents');
  await user.field('Amount').fill('$180.50');
  await inspect(user.page, 'expense');
  await user.button('Save').click();
  await user.seesDialogs(1);
  await expect(user.dialog).toContainText('$180.50, Lift rental');
  await inspect(user.page, 'expenses');
  await user.button('Close').click();

  app.link.heal();
  await user.refresh();
  expect(
    await company.sql(
      "select miles, cents, receipt ->> 'name' as photo from expenses order by miles",
    ),
  ).toEqual([
    { miles: '37.5', cents: null, photo: null },
    { miles: null, cents: 18_050, photo: 'receipt.png' },
  ]);
});
