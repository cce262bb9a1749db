import { formatDate, localDate, shiftDate } from '#shared/platform/wall-time.ts';
import { expect, test } from '#tests/e2e/fixtures.ts';

const today = () => localDate(new Date(), 'America/Chicago');

test('the date filters, the range calendar and the search narrow the list', async ({
  app,
  user,
  company,
  person,
}) => {
  const due = {
    Old: shiftDate(today(), -40),
    Now: today(),
    Soon: shiftDate(today(), 7),
    Undated: '',
  };
  company.office.save(
    'assignments',
    Object.entries(due).map(([title, dueDate]) => ({
      number: title,
      title,
      dueDate,
      employeeId: person.employeeId,
    })),
  );
  await company.syncQuickBase();
  await user.signIn(person);
  app.loseSignal();
  await user.seesAll('My Tickets', 'Assigned service work');
  const titles = app.page.getByRole('article').getByRole('heading');
  await expect(user.ticket({ number: 'Old' })).toContainText('Overdue');

  const sameMonth = due.Soon.slice(0, 7) === today().slice(0, 7);
  const shown = {
    Today: ['Now'],
    'This Week': ['Now'],
    'Next Week': ['Soon'],
    'This Month': sameMonth ? ['Soon', 'Now'] : ['Now'],
  };
  for (const [filter, expected] of Object.entries(shown)) {
    await user.button(filter).click();
    await expect(titles).toHaveText(expected);
  }

  const day = (date: string) =>
    app.page.getByRole('button', { name: formatDate(date, 'MMMM d, yyyy') });
  await user.button('Custom Range').click();
  await expect(app.page.getByRole('grid')).toHaveCount(2);
  await day(due.Soon).click();
  await expect(titles).toHaveCount(4);
  await day(today()).click();
  await expect(titles).toHaveText(['Soon', 'Now']);

  await user.button('All Tickets').click();
  await user.field('Search tickets').fill('#UNDAT');
  await expect(titles).toHaveText(['Undated']);
  await user.field('Search tickets').fill('%');
  await user.sees('No tickets assigned');
});

test("a ticket's detail has its job, directions and the work done on it", async ({
  app,
  user,
  company,
  person,
}) => {
  const ticket = await company.assign(person, {
    description: 'Bring shims',
    equipmentName: 'C-201',
  });
  await user.signIn(person);
  await expect(user.step(ticket, 'JSA')).toHaveAttribute('href', `/forms?ticket_id=${ticket.id}`);
  await expect(user.step(ticket, 'DVIR')).toHaveAttribute(
    'href',
    `/forms?ticket_id=${ticket.id}&template_id=4`,
  );

  await user.step(ticket, 'Time').click();
  await expect(user.field('Related Assignment').locator(':checked')).toHaveText(
    `#${ticket.number} - Inspect hoist`,
  );
  await expect(user.field('Related Job')).toBeHidden();
  await user.button('Save').click();
  await user.sees('Currently Clocked In');
  await user.openTab('Tickets');

  await user.button('Details').click();
  await expect(user.dialog).toContainText(
    /Bring shims.*J-2041.*Demo Steel Works.*C-201.*Your time cards.*In Progress.*Your forms/s,
  );
  await expect(app.page.getByRole('link', { name: 'Directions' })).toHaveAttribute(
    'href',
    /destination=400\+Furnace\+Road/,
  );
});

test('a bulletin dismissed offline stays dismissed', async ({ app, user, person }) => {
  await user.signIn(person);
  const bulletin = () => app.page.getByText(/^Demo bulletin/);
  await expect(bulletin()).toBeVisible();
  app.loseSignal();
  await user.button('Dismiss').click();
  await user.seesSyncStatus('Offline, 1 unsent');

  await app.kill();
  await app.start();
  await user.sees('No tickets assigned');
  await expect(bulletin()).toBeHidden();
});
