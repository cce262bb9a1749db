// The templates that come with the app. The server has a row for each under these keys, and once a
// company has published its own version, that row holds it. A change here needs a migration that raises its version.
import type { Definition } from '../definition.ts';
import { FREQUENT, LOAD_TEST, PERIODIC } from './cranes.ts';
import { DVIR, JSA } from './daily.ts';

export const FREQUENT_ID = 'c0000000-0000-8000-8000-000000000001';
export const PERIODIC_ID = 'c0000000-0000-8000-8000-000000000002';
export const LOAD_TEST_ID = 'c0000000-0000-8000-8000-000000000003';
/** The close-out of a ticket, which nobody can choose or edit. */
export const REPORT_ID = 'c0000000-0000-8000-8000-000000000004';

export const JSA_ID = 'c0000000-0000-8000-8000-000000000005';
export const DVIR_ID = 'c0000000-0000-8000-8000-000000000006';

export const SHIPPED: Partial<Record<string, Definition>> = {
  [FREQUENT_ID]: FREQUENT,
  [PERIODIC_ID]: PERIODIC,
  [LOAD_TEST_ID]: LOAD_TEST,
  [JSA_ID]: JSA,
  [DVIR_ID]: DVIR,
};
