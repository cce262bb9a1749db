// Walks through every screen, at each size and in each theme.
import { DEMO_ACCOUNTS } from '#sandbox/demo/accounts.ts';
import { expect, test } from '../fixtures.ts';
import { inspect } from '../inspect.ts';

for (const theme of ['Light', 'Dark', 'Sunlight']) {
  test(`every screen suits a glove and a screen reader: ${theme}`, async ({
    app,
    user,
    company,
    person,
  }) => {
    test.slow();
    const look = (screen: string) => inspect(app.page, `${screen}-${theme.toLowerCase()}`);
    const visit = async (path: string, text: string, screen = path.slice(1).replace('/', '-')) => {
      await app.goto(path);
      await user.sees(text);
      await look(screen);
    };

    await company.editAssignment({ recordId: 9 }, { employeeId: person.employeeId });
    await company.editAssignment({ recordId: 11 }, { employeeId: person.employeeId });
    const ticket = { number: '4111' };
    await user.signIn(person);
    app.loseSignal();
    await user.openTab('Profile');
    await user.radio(theme).click();
    await expect(user.radio(theme)).toBeChecked();
    await look('profile');

    await user.openTab('Tickets');
    await user.step(ticket, 'JSA').click();
    await user.form.fillJsa();
    await user.form.submit.click();
    await expect(user.ticket(ticket)).toBeVisible();
    await visit('/forms?choose', 'Select a Form Template');

    await user.openTab('Tickets');
    await user.step(ticket, 'Time').click();
    await user.field('Notes').fill('Brake linings worn. Replacing both.');
    await user.button('Save').click();
    await user.sees('Currently Clocked In');
    await look('time');
    await user.link('Edit').click();
    await user.sees('Break Time');
    await look('time-edit');
    await visit('/time/new', 'Related Job');

    await user.openTab('Tickets');
    await expect(user.ticket(ticket)).toBeVisible();
    await look('tickets');
    await user.button('Custom Range').click();
    await look('tickets-range');
    await user.ticket(ticket).getByRole('button', { name: 'Details' }).click();
    await look('ticket-detail');
    await user.button('Close').click();
    await user.syncStatus.click();
    await look('sync');

    await app.goto('/forms?template_id=5');
    await user.form.choice('Crane', 'C-201 40-ton ladle crane').check();
    await user.form.passParts(['Hook']);
    await user.form.choice('Hoist chain', 'Unsatisfactory').check();
    await user.form.chooseFile(
      'plate.png',
      await app.page.locator('header').screenshot(),
      'image/png',
    );
    await user.form.submit.click();
    await user.button('Retake Photo').scrollIntoViewIfNeeded();
    await look('form');

    await visit('/form-submissions', 'Unfinished Forms');
    await user.button('New Form').click();
    await look('new-form');
    await user.button('Cancel').click();
    await app.page.getByRole('link', { name: '(JSA)' }).click();
    await user.sees('Answers');
    await look('submission');

    await user.openTab('Profile');
    await user.button('Sign Out').click();
    await look('sign-out');
    await user.button('Sign Out Anyway').click();
    await user.isAt('/login');
    await visit('/signup', 'Create Account');
    await visit('/nowhere', '404');
    await visit('/login', 'Field Service Portal');

    app.link.heal();
    await user.signIn(DEMO_ACCOUNTS.admin);
    await visit('/admin/sync', 'completed');
    await visit('/admin/bulletins', 'Active');
    await visit('/admin/settings', 'Rounding');
    await visit('/admin/devices', 'Demo Administrator');
    await visit('/admin/users', 'Demo Administrator');
    await user.button('Edit').first().click();
    await look('edit-user');
  });
}
