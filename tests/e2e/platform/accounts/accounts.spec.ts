import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { App } from '#tests/e2e/app.ts';
import { expect, test } from '#tests/e2e/fixtures.ts';
import { Technician } from '#tests/e2e/pages/technician.ts';
import { Company } from '#tests/support/company.ts';

test('a signed-out visitor is sent to sign in, and an unknown path is logged', async ({
  app,
  user,
}) => {
  for (const path of [
    '/',
    '/tickets',
    '/time',
    '/time/new',
    '/time/edit/1',
    '/forms',
    '/form-submissions',
    '/profile',
    '/admin',
    '/admin/users',
    '/admin/sync',
    '/admin/bulletins',
    '/admin/settings',
  ]) {
    await app.goto(path);
    await user.isAt('/login');
  }
  await user.sees('Sign in to access your tickets and time cards');

  await app.goto('/no/such/page');
  await user.sees('Oops! Page not found');
  await expect
    .poll(() => readFileSync(join(app.dataDir, 'logs/main.log'), 'utf8'))
    .toContain('/no/such/page');
  await user.link('Return to Home').click();
  await user.isAt('/login');
});

test('a wrong password and an unreachable server are each named, and nothing typed is lost', async ({
  app,
  user,
  person,
}) => {
  await user.submitCredentials(person.email, 'not-it');
  await user.seesToast('Invalid login credentials');

  app.loseSignal();
  await user.button('Sign In').click();
  await user.seesToast('Cannot reach the server');
  await expect(user.field('Email')).toHaveValue(person.email);
  await expect(user.field('Password')).toHaveValue('not-it');

  app.link.heal();
  await user.submitCredentials(person.email);
  await user.seesToast('Welcome back!');
  await user.isAt('/tickets');
});

test('a new account lands on its tickets, and can sign out', async ({ app, user }) => {
  await app.page.getByRole('link', { name: 'Sign up' }).click();
  await user.sees('Create Account');
  await user.field('Full Name').fill('Demo Muñoz');
  await user.field('Email').fill(`${randomUUID()}@example.com`);
  await user.field('Password').fill('12345');
  await user.button('Sign Up').click();
  await user.seesErrorAt('Password', 'Password must be at least 6 characters long.');

  await user.field('Password').fill('123456');
  await user.button('Sign Up').click();
  await user.seesToast('Account created successfully!');
  await user.sees('No tickets assigned');
  await user.sees("You don't have any tickets assigned to you yet.");

  await user.openTab('Profile');
  for (const text of ['Your account information', 'Demo Muñoz', 'Not assigned', 'Field Worker'])
    await user.sees(text);
  await user.button('Sign Out').click();
  await user.isAt('/login');
});

test('the theme outlasts a restart', async ({ app, user, person }) => {
  await user.signIn(person);
  await user.openTab('Profile');
  await user.radio('Dark').click();
  await expect(user.radio('Dark')).toBeChecked();
  await app.kill();
  await app.start();
  await expect(app.page.locator('html')).toHaveCSS('color-scheme', 'dark');
});

test('the profile shows the account, and refreshes or says why not', async ({
  app,
  user,
  company,
  person,
}) => {
  await user.signIn(person);
  await user.openTab('Profile');
  await user.seesAll(
    'Profile',
    'Account Details',
    'QuickBase Employee ID',
    person.employeeId,
    person.id,
    'field_worker',
    'No',
  );
  await expect(app.page.getByText(/^(Phone|Administrator Access)$/)).toHaveCount(0);

  await company.sql("update profiles set phone = '555-0100' where id = $1", person.id);
  await user.button('Refresh').click();
  await user.seesToast('Profile refreshed');
  await user.sees('555-0100');

  app.loseSignal();
  await user.button('Refresh').click();
  await user.seesToast('Failed to refresh profile');

  await user.button('Sign Out').click();
  await user.submitCredentials(person.email);
  await user.seesSyncStatus('Offline');
  await user.isAt('/tickets');
});

test('a forgotten password is replaced with a code from an email', async ({
  user,
  company,
  person,
}) => {
  await user.button('Forgot your password?').click();
  await user.field('Email').fill(person.email);
  await user.button('Send Code').click();
  await user.field('New Password').fill('a-new-password');
  await user.field('Code').fill('000000');
  await user.button('Change Password').click();
  await user.seesErrorAt('Code', /invalid or has expired/);

  await user.field('Code').fill(` ${company.codeSentTo(person.email)} `);
  await user.button('Change Password').click();
  await user.isAt('/tickets');
  expect(
    (
      await person.client.auth.signInWithPassword({
        email: person.email,
        password: 'a-new-password',
      })
    ).error,
  ).toBeNull();
});

test('where addresses must be confirmed, a code does it, at sign-up or at a later sign-in', async ({
  browser,
}) => {
  const company = await new Company().start({ confirmsEmail: true });
  const app = await new App(browser, company).start();
  const user = new Technician(app);
  async function signUp(email: string) {
    await app.goto('/signup');
    await user.field('Full Name').fill('Demo Newcomer');
    await user.field('Email').fill(email);
    await user.field('Password').fill('crane-demo');
    await user.button('Sign Up').click();
  }

  await signUp('tech@example.com');
  await user.seesToast('User already registered');
  await signUp('new@example.com');
  await expect(user.field('Code')).toBeVisible();

  await app.goto('/login');
  await user.submitCredentials('new@example.com');
  await user.field('Code').fill(company.codeSentTo('new@example.com'));
  await user.button('Confirm').click();
  await user.isAt('/tickets');
  await app.kill();
  app.link.close();
  await company.close();
});
