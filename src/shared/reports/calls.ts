import { z } from 'zod';
import { call } from '../call.ts';
import { draftSchema } from '../forms/calls.ts';
import { ROUND_TABLES } from '../inspections/calls.ts';
import { id, timeZone } from '../values.ts';
import { reportsTable } from './tables.ts';

export const reportCalls = {
  'reports.ofTicket': call(
    z.object({ ticket_id: id }),
    z.object({
      /** Latest first. */
      signed: z.array(reportsTable.row),
      /** The work has changed since the latest. */
      is_outdated: z.boolean(),
    }),
    [...ROUND_TABLES, 'reports', 'defects', 'hoists', 'time_cards'],
  ),
  /** Of a submitted form. */
  'reports.isReport': call(z.object({ id }), z.boolean()),
  /** The close-out's draft, with the report as it stands now. It is submitted as any form is. */
  'reports.open': call(z.object({ ticket_id: id, time_zone: timeZone }), draftSchema),
};
