import { localDate, shiftDate, toWallTime } from '#shared/platform/wall-time.ts';
import { expect, test } from '#tests/e2e/fixtures.ts';

const daysAgo = (days: number, time: string) =>
  `${shiftDate(localDate(new Date(), 'America/Chicago'), -days)}T${time}`;

test.beforeEach(async ({ user, person }) => {
  await user.signIn(person);
  await user.openTab('Time');
});

test('bad times are named and nothing typed is lost; a double tap then saves one card', async ({
  user,
  company,
  person,
}) => {
  await user.sees('No time cards yet');
  await user.sees('Clock in to start tracking your work hours.');
  await user.link('Add Time Card').click();
  await user.field('Notes').fill('Greased the sheaves');

  await user.field('In Time').fill(daysAgo(9, '07:00'));
  await user.button('Save').click();
  await user.seesErrorAt(
    'In Time',
    /^Time cards can only be created within the last 7 days \(\w{3} \d\d - \w{3} \d\d\)/,
  );

  await user.field('In Time').fill(daysAgo(1, '07:00'));
  await user.field('Out Time').fill(daysAgo(1, '06:00'));
  await user.button('Save').click();
  await user.seesErrorAt('Out Time', 'Out Time cannot be before In Time.');

  await user.field('Out Time').fill(daysAgo(1, '15:25'));
  await user.field('Custom minutes').clear();
  await user.field('Custom minutes').pressSequentially('1:00');
  await user.button('Save').click();
  await user.seesErrorAt('Custom minutes', 'Break Time must be a whole number of minutes');
  await expect(user.field('Custom minutes')).toHaveValue('1:00');

  await user.radio('30m').check();
  await user.button('Save').dblclick();
  await user.seesToast('Time card saved successfully');
  await user.isAt('/time');
  await expect(user.page.getByRole('article')).toHaveText([
    /Completed.*In: 7:00 AM.*Out: 3:25 PM.*Greased the sheaves.*7\.92/,
  ]);
  await user.seesSaveSent();
  expect(await company.cardsOf(person)).toMatchObject([
    { break_minutes: 30, total_hours: 7.916667 },
  ]);
  await user.sees("Day's total: 7.92");
  await expect(user.page.getByRole('main')).toContainText('Time is counted to the minute.');
});

test('a recent card can be edited, and an old one cannot', async ({
  app,
  user,
  company,
  person,
}) => {
  const [old] = await company.sql(
    `insert into time_cards (user_id, clock_in, clock_out, time_zone)
     select $1, now() - age, now() - age + interval '1 hour', 'America/Chicago'
     from unnest(array[interval '10 days', interval '2 days']) as age returning id`,
    person.id,
  );
  await user.notice('focus');
  await expect(user.page.getByRole('article')).toHaveCount(2);

  await user.link('Edit').click();
  await user.sees('Edit Time Card');
  await user.field('Notes').fill('<b>Not bold</b>');
  await user.button('Update').click();
  await user.seesToast('Time card updated successfully');
  await user.sees('<b>Not bold</b>');

  await app.goto(`/time/edit/${old.id}`);
  await user.seesToast('This time card is outside the editable range');
  await user.isAt('/time');

  await app.goto('/time/edit/no-such-card');
  await user.seesToast('Failed to load time card');
});

test('a card takes a job, a custom break, a suggested address and the current position', async ({
  app,
  user,
  company,
  person,
}) => {
  await user.seesAll('Time Cards', 'Track your work hours', 'Recent Time Cards');
  await user.link('Add Time Card').click();
  await user.sees('Time cards can be created and edited for the last 7 days only.');
  await expect(user.field('Related Assignment')).toBeHidden();
  await expect(user.field('Notes')).toHaveAttribute('placeholder', 'What are you working on?');
  await expect(app.page.getByRole('radiogroup')).toHaveText('None15m30m45m60m');

  await app.page.getByPlaceholder('Select job...').pressSequentially('zzz');
  await expect(app.page.getByRole('listbox').getByRole('option')).toHaveText(['No job found.']);
  await user.field('Custom minutes').fill('20');
  await user.pick('Related Job', 'river', 'J-2044 - Dock gantry overhaul');

  await app.page.getByRole('combobox', { name: 'In Location' }).pressSequentially('zzz');
  await expect(app.page.getByRole('listbox').getByRole('option')).toHaveText([
    'No addresses found.',
  ]);
  await app.page.getByRole('combobox', { name: 'In Location' }).clear();
  await user.pick('In Location', 'depot', '35 Depot Yard');

  const locate = user.button('Use current location').last();
  await locate.click();
  await user.seesToast(/^Failed to get location: ./);
  await app.page.context().grantPermissions(['geolocation']);
  await app.page.context().setGeolocation({ latitude: 41.51, longitude: -88.095 });
  app.loseSignal();
  await locate.click();
  await user.seesToast('Failed to get address');
  const outLocation = app.page.getByRole('combobox', { name: 'Out Location' });
  await expect(outLocation).toHaveValue('41.51000, -88.09500');
  app.link.heal();
  await locate.click();
  await user.seesToast('Location captured');
  await expect(outLocation).toHaveValue(/Wharf Street/);

  await app.page.evaluate(() =>
    Object.defineProperty(navigator, 'geolocation', { value: undefined }),
  );
  await locate.click();
  await user.seesToast('Geolocation is not supported by your browser');

  await user.button('Save').click();
  const timer = app.page.getByRole('timer');
  await expect(timer).toHaveText(/^0:0\d:\d\d$/);
  await expect(timer).not.toHaveText((await timer.textContent())!);
  await expect
    .poll(() => company.cardsOf(person))
    .toMatchObject([
      {
        break_minutes: 20,
        job_id: expect.any(String),
        in_location: { address: '35 Depot Yard, Chicago, Illinois 60632' },
        out_location: { position: { latitude: 41.51, longitude: -88.095 } },
      },
    ]);
});

test('a forgotten clock-out is asked about, an overlap is named, and a mistake is voided', async ({
  app,
  user,
}) => {
  await user.link('Add Time Card').click();
  await user.field('In Time').fill(daysAgo(3, '07:00'));
  await user.button('Save').click();
  await user.button('Clock Out').click();
  await expect(user.dialog).toContainText('When did you stop work?');
  await user.field('Out Time').fill(daysAgo(3, '10:00'));
  await user.dialog.getByRole('button', { name: 'Clock Out' }).click();
  await user.seesToast('Clocked out successfully');
  await user.sees('3.00 hours');

  await user.link('Add Time Card').click();
  await user.field('In Time').fill(daysAgo(3, '09:30'));
  await user.field('Out Time').fill(daysAgo(3, '12:00'));
  await expect(
    app.page.getByText(/^This overlaps your card from .* 7:00 AM to .* 10:00 AM\.$/),
  ).toBeVisible();
  await user.button('Save').click();
  await expect(app.page.getByText('Overlaps another card')).toHaveCount(2);

  await user.link('Edit').first().click();
  await user.button('Void').click();
  await user.button('Void Card').click();
  await user.seesErrorAt('Reason', 'Say why this card is void.');
  await user.field('Reason').fill('Entered twice');
  await user.button('Void Card').click();
  await user.sees('Voided: Entered twice');
  await expect(app.page.getByText('Overlaps another card')).toHaveCount(0);
});

test('an earlier pay period shows its own cards, and three of 20 minutes total 1.00', async ({
  app,
  user,
  company,
  person,
}) => {
  await company.sql(
    `insert into time_cards (user_id, clock_in, clock_out, time_zone)
     select $1, start, start + interval '20 minutes', 'UTC'
     from generate_series($2::timestamptz, $2::timestamptz + interval '2 hours', '1 hour') as start`,
    person.id,
    `${daysAgo(14, '08:00')}Z`,
  );
  await user.notice('focus');
  const figures = app.page.getByRole('region', { name: 'Pay period' }).getByRole('definition');
  await expect(app.page.getByRole('article')).toHaveCount(3);
  await expect(figures).toHaveText(['0.00', '0', '0']);

  await user.button('Earlier pay period').click();
  await expect(figures).toHaveText(['1.00', '1', '3']);
  await user.openTab('Tickets');
  await user.openTab('Time');
  await expect(figures).toHaveText(['1.00', '1', '3']);
  await user.button('Earlier pay period').click();
  await user.sees('No time cards in this period');
});

test('a day on the clock: nothing typed is lost, and the next ticket is one tap', async ({
  user,
  company,
  person,
}) => {
  const [first, second, done] = [
    await company.assign(person),
    await company.assign(person),
    await company.assign(person, { status: 'Completed' }),
  ];
  const twoHoursAgo = toWallTime(new Date(Date.now() - 7_200_000), 'America/Chicago');
  await user.refresh();

  await test.step('a half-typed card outlasts a tap on the tab bar', async () => {
    await user.link('Add Time Card').click();
    await user.field('In Time').fill(twoHoursAgo);
    await user.field('Notes').fill('Loading the truck');
    await user.openTab('Time');
    await user.link('Continue').click();
    await expect(user.field('Notes')).toHaveValue('Loading the truck');
    await user.button('Save').click();
    await user.sees('Currently Clocked In');
    await expect(user.link('Continue')).toBeHidden();
  });

  await test.step('a card made from Time is linked to a ticket, with a word if that is completed', async () => {
    await user.link('Edit').click();
    await user.button('Link to a Ticket').click();
    await user.field('Related Assignment').selectOption(done.id);
    await expect(user.page.getByRole('main')).toContainText('This ticket is completed.');
    await user.field('Related Assignment').selectOption(first.id);
    await user.button('Update').click();
    await user.isAt('/time');
  });

  await test.step('signing out warns, and one tap moves the clock to the next ticket', async () => {
    await user.openTab('Profile');
    await user.button('Sign Out').click();
    await expect(user.dialog).toContainText('You are still clocked in');
    await user.button('Cancel').click();

    await user.openTab('Tickets');
    await user.step(first, 'Time').click();
    await user.radio('30m').check();
    await user.openTab('Tickets');
    await user.ticket(second).getByRole('button', { name: 'Switch to This Ticket' }).click();
    await expect(user.step(first, 'Time')).toContainText('Done');
    await expect(user.step(second, 'Time')).toContainText('In progress');
  });

  await test.step("the ticket's Time edits the running card, and asks about too long a break", async () => {
    await user.step(second, 'Time').click();
    await user.radio('60m').check();
    await user.field('Notes').fill('Called away');
    await user.page.getByRole('combobox', { name: 'Out Location' }).fill('Gate 4');
    await user.page.keyboard.press('Escape');
    await user.button('Clock Out').click();
    await expect(user.dialog).toContainText('How long was your break?');
    await user.dialog.getByRole('button', { name: 'Clock Out' }).click();
    await user.seesToast('Clocked out successfully');
    await expect(user.page.getByRole('article')).toHaveText([
      /Out at Gate 4.*Called away/,
      /Loading the truck/,
    ]);
    await expect(user.page.getByText('Overlaps another card')).toHaveCount(0);
  });

  await user.refresh();
  const [earlier, later] = await company.cardsOf(person);
  expect(earlier).toMatchObject({ ticket_id: first.id, break_minutes: 30 });
  expect(later).toMatchObject({
    ticket_id: second.id,
    clock_in: earlier.clock_out,
    break_minutes: 0,
  });
});
