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
  ticket_id: id.nullable(),
});

export const defectSchema = defectColumnsSchema.extend({
  unit: z.string().nullable(),
  ticket: ticketNameSchema.extend({ status: ticketStatusSchema }).nullable(),
  /** The first driver who signed for its certification. */
  review: z.object({ reviewer_name: z.string(), reviewed_at: instant }).nullable(),
});
export type Defect = z.infer<typeof defectSchema>;
