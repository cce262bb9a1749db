import { z } from 'zod';
import { defineTable } from '../declare/table.ts';
import { attachmentSchema } from '../files/attachment.ts';
import { readingSchema } from '../forms/crane-lines.ts';
import { purposeSchema } from '../forms/definition.ts';
import { upgradedReading } from '../forms/earlier-formats.ts';
import { calendarDate, id, instant } from '../values.ts';

const takenReadingSchema = readingSchema.omit({ last: true, baseline_from: true }).extend({
  label: z.string(),
  hoist_id: id.nullable(),
  value: z.string(),
});
export type TakenReading = z.infer<typeof takenReadingSchema>;

/** What a crane's history needs of a submitted inspection. The row has the form's id. */
export const inspectionsTable = defineTable('inspections', {
  // To its inspector. A crane's latest also go to those who work at its site.
  audience: { of: 'rule' },
  desks: ['dispatch'],
  isReadOut: true,
  weight: 3,
  columns: {
    equipment_id: id,
    ticket_id: id.nullable(),
    user_id: id,
    inspector: z.string(),
    template_id: z.string(),
    template_name: z.string(),
    purpose: purposeSchema.catch('other'),
    inspected_on: calendarDate,
    submitted_at: instant,
    /** For an amendment, when the inspection that it mends was submitted. */
    first_signed_at: instant,
    result: z.enum(['clear', 'findings', 'not_inspected']).catch('findings'),
    /** Why the crane was not inspected, or why an earlier form was amended. */
    reason: z.string().nullable(),
    amends: id.nullable(),
    is_amended: z.boolean(),
    readings: z.array(z.preprocess(upgradedReading, takenReadingSchema)).catch([]),
    photos: z.array(attachmentSchema).catch([]),
  },
});
export type Inspection = z.infer<typeof inspectionsTable.row>;
