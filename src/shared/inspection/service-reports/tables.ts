import { z } from 'zod';
import { defineTable, ITS_TICKET } from '../../platform/schema/table.ts';
import { id, instant } from '../../platform/values.ts';

/** A summary of a submitted close-out. The row has the form's id. */
export const reportsTable = defineTable('reports', {
  audience: { of: 'rule' },
  desks: ['dispatch'],
  ages: { with: { ...ITS_TICKET, id: 'form_submissions' } },
  isReadOut: true,
  columns: {
    ticket_id: id,
    user_id: id,
    number: z.string(),
    revision: z.number(),
    /** The customer's response, such as "Signed by" and their name. */
    outcome: z.string(),
    /** A digest of the work that the report shows. */
    digest: z.string(),
    submitted_at: instant,
  },
});
export type SignedReport = z.infer<typeof reportsTable.row>;

/** What one of a ticket's crew needs for its report, from records that their tablet may not hold. */
export const summariesTable = defineTable('ticket_summaries', {
  audience: { of: 'owner', column: 'user_id', private: true },
  columns: {
    ticket_id: id,
    user_id: id,
    purchase_order: z.string().nullable(),
    /** Everyone else's minutes on site together, from their finished cards. */
    others_minutes: z.number(),
    /** How many others are clocked in on site, and since when on average. */
    others_clocked_in: z.number(),
    clocked_in_since: instant.nullable(),
  },
});
