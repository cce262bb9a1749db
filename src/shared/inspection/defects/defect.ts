import { z } from 'zod';
import { id, instant } from '../../platform/values.ts';
import { ticketNameSchema, ticketStatusSchema } from '../../work/tickets/ticket.ts';
import { defectsTable } from './tables.ts';

export const DEFECT_STATUS_LABELS = {
  open: 'Open',
  repaired: 'Repaired',
  no_repair_needed: 'No repair needed',
};

const defectColumnsSchema = defectsTable.row.omit({ version: true });
export type DefectColumns = z.infer<typeof defectColumnsSchema>;

export const defectSchema = defectColumnsSchema.extend({
  unit: z.string().nullable(),
  ticket: ticketNameSchema.extend({ status: ticketStatusSchema }).nullable(),
  found_on: ticketNameSchema.nullable(),
  /** Where it was found, as far as this device knows. */
  place: z.object({
    job_id: id.nullable(),
    site_id: id.nullable(),
    site_name: z.string().nullable(),
    equipment_name: z.string().nullable(),
  }),
  /** The first driver who signed for its certification. */
  review: z.object({ reviewer_name: z.string(), reviewed_at: instant }).nullable(),
});
export type Defect = z.infer<typeof defectSchema>;
