import { afterAll, afterEach, beforeAll } from 'vitest';
import { DEMO_ACCOUNTS } from '#sandbox/demo/accounts.ts';
import { Company } from './company.ts';
import { Device } from './device.ts';

/** One backend for all the tests of a file. */
export function useCompany(options: Parameters<Company['start']>[0] = {}) {
  const company = new Company();
  beforeAll(() => company.start(options));
  afterEach(() => company.setTime(null));
  afterAll(() => company.close());
  return company;
}

/** A new technician with one ticket, and a tablet that has synced it. */
export async function technicianAt(company: Company) {
  const person = await company.hire();
  const ticket = await company.assign(person);
  return { person, ticket, tablet: await Device.of(company, person) };
}

/** The demo admin's desktop, with the first sync done. */
export function deskAt(company: Company) {
  return Device.of(company, DEMO_ACCOUNTS.admin);
}
