import { z } from 'zod';
import { attachmentSchema } from '../files/attachment.ts';
import { ticketNameSchema, ticketStatusSchema } from '../tickets/ticket.ts';
import { id, instant } from '../values.ts';

export const defectStatusSchema = z.enum(['open', 'repaired', 'no_repair_needed']);

export const DEFECT_STATUS_LABELS = {
  open: 'Open',
  repaired: 'Repaired',
  no_repair_needed: 'No repair needed',
};

export const defectColumnsSchema = z.object({
  id,
  submission_id: id,
  equipment_id: id.nullable(),
  part: z.string(),
  description: z.string(),
  photos: z.array(attachmentSchema).catch([]),
  reported_by: id,
  reporter_name: z.string(),
  reported_at: instant,
  status: defectStatusSchema,
  certifier_name: z.string().nullable(),
  certified_at: instant.nullable(),
  certification_note: z.string().nullable(),
  /** The ticket for its repair. */
  ticket_id: id.nullable(),
  /** The ticket of the form that reported it. */
  found_on_ticket_id: id.nullable().default(null),
});
export type DefectColumns = z.infer<typeof defectColumnsSchema>;

export const defectSchema = defectColumnsSchema.extend({
  unit: z.string().nullable(),
  ticket: ticketNameSchema.extend({ status: ticketStatusSchema }).nullable(),
  found_on: ticketNameSchema.nullable(),
  /** Where it was found, as far as this device knows. */
  place: z.object({
    job_id: id.nullable(),
    site_name: z.string().nullable(),
    equipment_name: z.string().nullable(),
  }),
  /** The first driver who signed for its certification. */
  review: z.object({ reviewer_name: z.string(), reviewed_at: instant }).nullable(),
});
export type Defect = z.infer<typeof defectSchema>;
