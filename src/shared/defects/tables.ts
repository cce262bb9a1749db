import { z } from 'zod';
import { text } from '../declare/fields.ts';
import { defineTable } from '../declare/table.ts';
import { attachmentSchema } from '../files/attachment.ts';
import { id, instant } from '../values.ts';

export const defectStatusSchema = z.enum(['open', 'repaired', 'no_repair_needed']);

export const defectsTable = defineTable('defects', {
  audience: { of: 'everyone' },
  fields: { certification_note: text('The note', 1000) },
  columns: {
    submission_id: id,
    equipment_id: id.nullable(),
    part: z.string(),
    description: z.string(),
    photos: z.array(attachmentSchema).catch([]),
    reported_by: id,
    reporter_name: z.string(),
    reported_at: instant,
    status: defectStatusSchema.catch('open'),
    certifier_name: z.string().nullable(),
    certified_at: instant.nullable(),
    /** The ticket for its repair. */
    ticket_id: id.nullable(),
    /** The ticket of the form that reported it. */
    found_on_ticket_id: id.nullable(),
  },
});

export const reviewsTable = defineTable('defect_reviews', {
  audience: { of: 'everyone' },
  columns: { defect_id: id, status: z.string(), reviewer_name: z.string(), reviewed_at: instant },
});
