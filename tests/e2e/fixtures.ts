import { test as base, expect } from '@playwright/test';
import { Company, type Person } from '../support/company.ts';
import { App } from './app.ts';
import { Dispatcher } from './pages/dispatcher.ts';
import { Technician } from './pages/technician.ts';

interface Fixtures {
  app: App;
  /** Someone at the app, not yet signed in. */
  user: Technician;
  /** A new technician's account. */
  person: Person;
  /** The demo admin, signed in at a second app. */
  office: Dispatcher;
}

export const test = base.extend<Fixtures, { company: Company }>({
  company: [({ browserName: _ }, use) => withCompany(use), { scope: 'worker' }],

  app: ({ browser, company }, use) => withApp(new App(browser, company), use),

  office: ({ browser, company }, use) =>
    withApp(new App(browser, company), async (app) => {
      const office = new Dispatcher(app);
      await office.sitDown();
      await use(office);
    }),

  user: ({ app }, use) => use(new Technician(app)),

  person: async ({ company }, use) => use(await company.hire()),
});

/** For a file whose tests count what the whole company has. */
export function testWithOwnCompany() {
  return test.extend<object, { company: Company }>({
    company: [({ browserName: _ }, use) => withCompany(use), { scope: 'worker' }],
  });
}

async function withCompany(use: (company: Company) => Promise<void>) {
  const company = await new Company().start();
  await use(company);
  await company.close();
}

async function withApp(app: App, use: (app: App) => Promise<void>) {
  await use(await app.start());
  await app.kill();
  app.link.close();
  expect(app.pageErrors).toEqual([]);
}

export { expect };
