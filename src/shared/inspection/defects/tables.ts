import { z } from 'zod';
import { attachmentSchema } from '../../platform/files/attachment.ts';
import { text } from '../../platform/schema/fields.ts';
import { defineTable, ITS_TICKET } from '../../platform/schema/table.ts';
import { calendarDate, id, instant } from '../../platform/values.ts';
import { severitySchema } from '../forms/definition.ts';

export const defectStatusSchema = z.enum(['open', 'repaired', 'no_repair_needed']);

export const defectsTable = defineTable('defects', {
  // A crane's finding goes to the people who work at its site. Any other defect goes to everyone.
  audience: { of: 'rule' },
  desks: ['dispatch'],
  ages: {
    by: ['reported_at', 'certified_at'],
    unless: { is_current: true },
    with: {
      ...ITS_TICKET,
      submission_id: 'form_submissions',
      found_on_ticket_id: 'service_tickets',
      closed_on_ticket_id: 'service_tickets',
    },
  },
  isReadOut: true,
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
    /** The ticket on which a technician repaired it, or saw that it was corrected. */
    closed_on_ticket_id: id.nullable(),
    /** The inspection that closed it, as the id of its first form. Amending that inspection can reopen it. */
    closed_by_form: id.nullable(),
    /** Taken after the repair. */
    repair_photos: z.array(attachmentSchema.extend({ owner_id: id })).catch([]),
    /** Who took back a repair that was marked by mistake, and what that had said. */
    reopened_note: z.string().nullable(),
    /** These four are null unless a crane's inspection found it. */
    severity: severitySchema.nullable().catch('safety'),
    recommendation: z.string().nullable(),
    rule: z.string().nullable(),
    check_key: z.string().nullable(),
    /** A measurement found it, and not a yes-or-no check. */
    is_reading: z.boolean(),
    /** The inspections that report it, each by the id of its first form. An amendment can change that. */
    seen_by: z.array(id).catch([]),
    /** The ids of later findings of the same reading that were joined to this one. */
    also_known_as: z.array(id).catch([]),
    /** Its form is not for the customer, so it is left out of their documents. */
    is_internal: z.boolean(),
    /** Who at the customer declined the quote for its repair. */
    declined_by: z.string().nullable(),
    declined_on: calendarDate.nullable(),
  },
});

export const reviewsTable = defineTable('defect_reviews', {
  audience: { of: 'everyone' },
  ages: { with: { defect_id: 'defects', submission_id: 'form_submissions' } },
  columns: { defect_id: id, status: z.string(), reviewer_name: z.string(), reviewed_at: instant },
});
