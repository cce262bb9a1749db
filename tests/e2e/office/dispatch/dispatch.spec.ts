import { weekOf } from '#shared/platform/date-range.ts';
import { localDate, shiftDate } from '#shared/platform/wall-time.ts';
import { expect, testWithOwnCompany } from '#tests/e2e/fixtures.ts';

const test = testWithOwnCompany();
const sunday = () => weekOf(localDate(new Date(), 'America/Chicago'), 0).start;

test('a ticket is moved by keyboard, touch and mouse, and each move can be undone', async ({
  office,
  company,
}) => {
  const ticket = await company.assign({ employeeId: '' });
  const [monday, tuesday] = [shiftDate(sunday(), 1), shiftDate(sunday(), 2)];
  const isIn = (slot) => expect(office.chip(ticket, slot)).toBeVisible();
  await office.refresh();
  await office.open('Dispatch');
  office.app.loseSignal();

  await office.chip(ticket).focus();
  await office.press('Space', 'ArrowRight', 'ArrowDown', 'Escape');
  await isIn(office.queue);
  await expect(office.chip(ticket)).toBeFocused();

  await office.press('Space', 'ArrowRight', 'ArrowRight', 'ArrowDown');
  await expect(office.page.getByRole('main').getByRole('status').first()).toContainText(
    'is over Demo Technician, Mon',
  );
  await office.press('Space');
  await isIn(office.slot('Demo Technician', monday));
  await expect(office.chip(ticket)).toBeFocused();
  await expect(office.dialog).toBeHidden();
  await office.seesSyncStatus('Offline, 1 unsent');

  await office.slide(office.chip(ticket), office.slot('Demo Technician Two', tuesday));
  await isIn(office.slot('Demo Technician Two', tuesday));
  await office.drag(office.chip(ticket), office.queue);
  await isIn(office.queue);

  await office.button('Undo').click();
  await isIn(office.slot('Demo Technician Two', tuesday));
  await office.press('Control+z');
  await isIn(office.slot('Demo Technician', monday));
  await office.seesSyncStatus('Offline, 5 unsent');

  office.app.link.heal();
  await office.refresh();
  await company.syncQuickBase();
  expect(company.assignment(ticket)).toMatchObject({ employeeId: 'E-101', dueDate: monday });
  expect(await company.sql('select from clashes')).toEqual([]);
});

test('the keyboard carries a ticket into next week, and the week, filters and Undo outlast the page', async ({
  office,
  company,
}) => {
  const saturday = shiftDate(sunday(), 6);
  const [nextSunday, later] = [shiftDate(saturday, 1), shiftDate(saturday, 8)];
  const ticket = await company.assign({ employeeId: 'E-101' }, { dueDate: saturday });
  const done = await company.assign({ employeeId: 'E-101' }, { dueDate: saturday, status: 'Done' });
  const { page } = office;
  const isOn = (date: string) =>
    expect(office.chip(ticket, office.slot('Demo Technician', date))).toBeVisible();
  await office.refresh();
  await office.open('Dispatch');

  await office.drag(office.chip(done), office.queue);
  await office.seesToast(`#${done.number} is completed, so it stays where it is.`);
  await expect(office.chip(done, office.slot('Demo Technician', saturday))).toBeVisible();

  await office.chip(ticket).focus();
  await office.press('Space', 'ArrowRight');
  await expect(office.slot('Demo Technician', nextSunday)).toHaveCSS('outline-style', 'solid');
  await office.press('Escape');
  await isOn(saturday);
  await expect(office.chip(ticket)).toBeFocused();
  await office.press('Space', 'ArrowRight', 'Shift+ArrowRight', 'Enter');
  await isOn(later);
  await expect(office.chip(ticket)).toBeFocused();

  await office.field('Search tickets and technicians').pressSequentially('hoist');
  await office.field('List').selectOption('Overdue');
  const address = `/admin/dispatch?date=${later}&list=overdue&search=hoist`;
  await office.isAt(address);
  await office.link('Jobs').click();
  await office.field('Search jobs').pressSequentially('river');
  await office.open('Dispatch');
  await office.isAt(address);
  await isOn(later);
  await office.button('Undo').click();
  await office.button('Today').click();
  await isOn(saturday);

  await office.link('Jobs').click();
  await expect(office.field('Search jobs')).toHaveValue('river');
  await page.goBack();
  await page.reload();
  await expect(office.field('Search tickets and technicians')).toHaveValue('hoist');
  await expect(office.field('List')).toHaveValue('overdue');
});

test('a move that cannot be saved is taken back, with the cause', async ({ office, company }) => {
  const ticket = await company.assign({ employeeId: '' });
  await office.refresh();
  await office.open('Dispatch');
  await expect(office.chip(ticket)).toBeVisible();
  office.app.breakTable('server_rows');

  await office.drag(office.chip(ticket), office.slot('Demo Technician'));
  await office.seesToast('Failed to move the ticket');
  await expect(office.chip(ticket, office.queue)).toBeVisible();
  await expect(office.button('Undo')).toBeDisabled();
});

test('Undo leaves a ticket that someone else has moved since', async ({ office, company }) => {
  const ticket = await company.assign({ employeeId: '' });
  await office.refresh();
  await office.open('Dispatch');
  await office.drag(office.chip(ticket), office.slot('Demo Technician'));
  await expect(office.chip(ticket, office.slot('Demo Technician'))).toBeVisible();
  await office.refresh();
  await company.syncQuickBase();
  await company.editAssignment(ticket, { employeeId: 'E-102' });
  await office.refresh();

  await office.button('Undo').click();
  await office.seesToast(`#${ticket.number} has changed since, so it stays where it is.`);
  await expect(office.chip(ticket, office.slot('Demo Technician Two'))).toBeVisible();
});

test('the board keeps its place among the technicians from one week to the next', async ({
  office,
  company,
}) => {
  for (let count = 0; count < 8; count++) {
    const person = await company.hire();
    for (let ticket = 0; ticket < 3; ticket++) await company.assign(person, { dueDate: sunday() });
  }
  await office.refresh();
  await office.page.setViewportSize({ width: 1280, height: 600 });
  await office.open('Dispatch');
  const board = office.page.getByRole('region', { name: 'Board' });
  const topName = () => board.locator('[data-index] h3').first().textContent();
  await expect(board.getByRole('button').first()).toBeVisible();
  await board.evaluate((frame) => frame.scrollTo(0, 700));
  await expect.poll(topName).toMatch(/^Demo E-/);
  const before = await topName();

  await office.button('Later week').click();
  await expect(board.getByRole('button')).toHaveCount(0);
  await expect.poll(topName).toBe(before);
});

test('the board is searched and filtered, and a clash with QuickBase is settled on it', async ({
  office,
  company,
}) => {
  const ticket = await company.assign(
    { employeeId: 'E-102' },
    { title: 'Révision', priority: 'Low', dueDate: sunday() },
  );
  await office.refresh();
  await office.open('Dispatch');
  const board = office.page.getByRole('region', { name: 'Board' });

  await office.field('Search tickets and technicians').fill('revision');
  await expect(board.getByRole('button')).toHaveText([/Révision/]);
  await expect(board.getByRole('heading', { level: 3 }).first()).toHaveText('Demo Technician Two');
  await office.field('Priority filter').selectOption('High');
  await expect(board.getByRole('button')).toHaveCount(0);
  await office.field('Priority filter').selectOption('Any priority');

  await office.chip(ticket).click();
  await office.field('Title').fill('Révision, ours');
  await office.button('Save Ticket').click();
  await office.seesToast('Ticket saved');
  await office.refresh();
  await company.editAssignment(ticket, { title: 'Révision, theirs' });
  await office.refresh();

  await office.button('Review').click();
  await expect(office.dialog).toContainText(
    /Now, from QuickBaseRévision, theirs.*Demo AdministratorRévision, ours/,
  );
  await office.button('Use the Other Value').click();
  await expect(office.dialog).toContainText('All are settled.');
  await office.button('Close').click();
  await expect(office.chip(ticket)).toContainText('Révision, ours');
});

test('a job is made and edited, and tickets are imported onto it after a question', async ({
  office,
  company,
}) => {
  await office.open('Dispatch');
  await office.link('Jobs').click();
  await office.button('New Job').click();
  await office.field('Job Number').fill('J-3000');
  await office.button('Save Job').click();
  await office.seesErrorAt('Job Name', 'Job Name is required.');
  await office.field('Job Name').fill('Annual inspections');
  await office.button('Save Job').click();
  await office.button('J-3000').click();
  await office.field('Customer').fill('Demo Foundry');
  await office.button('Save Job').click();
  await office.sees('Demo Foundry');

  const work = Buffer.from(
    'March\r\n\r\nTicket;Title;Due;Job\r\nI-1;Révision;03.04.2027;J-3000\r\nI-2;;;\r\n',
    'latin1',
  );
  await office.open('Import');
  await office.form.chooseFile('work.csv', work);
  await office.sees('Which date is "03.04.2027" in row 4?');
  await office.radio('April 3, 2027 (day first)').click();
  await office.seesAll('Révision', 'Apr 3, 2027', 'Title is required.');
  await office.button('Import 1 ticket').click();
  await office.sees('Imported 1 ticket.');

  await office.form.chooseFile('work.csv', work);
  await office.radio('April 3, 2027 (day first)').click();
  await expect(office.button('Import nothing')).toBeDisabled();

  await office.refresh();
  await company.syncQuickBase();
  const [job] = company.office.list('jobs').filter(({ customer }) => customer === 'Demo Foundry');
  expect(
    company.office.list('assignments').filter(({ job: id }) => id === job.recordId),
  ).toMatchObject([{ number: 'I-1', dueDate: '2027-04-03' }]);
});
