import { z } from 'zod';
import { attachmentSchema } from '../../platform/files/attachment.ts';
import { defineTable, ITS_TICKET } from '../../platform/schema/table.ts';
import { calendarDate, id, instant } from '../../platform/values.ts';
import { componentKindSchema } from '../../register/hooks-and-ropes/sizes.ts';
import { readingSchema } from '../forms/crane-lines.ts';
import { purposeSchema } from '../forms/definition.ts';
import { upgradedTakenReading } from '../forms/earlier-formats.ts';

/** With the limit and the baseline that it was signed under. */
const takenReadingSchema = readingSchema.omit({ last: true }).extend({
  label: z.string(),
  hoist_id: id.nullable(),
  /** The part that was measured: by its id or, in format 2, by its number alone. */
  component_id: id.nullable(),
  component_kind: componentKindSchema.nullable(),
  part: z.number().nullable(),
  value: z.string(),
});
export type TakenReading = z.infer<typeof takenReadingSchema>;

/** What a crane's history needs of a submitted inspection. The row has the form's id. */
export const inspectionsTable = defineTable('inspections', {
  // Goes to its inspector. A crane's latest inspections also go to the people who work at its site.
  audience: { of: 'rule' },
  desks: ['dispatch'],
  // Its form ages from when it reached the server, whatever the tablet's clock said.
  ages: {
    by: ['submitted_at'],
    unless: { is_recent: true },
    with: { ...ITS_TICKET, id: 'form_submissions' },
  },
  isReadOut: true,
  weight: 8,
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
    /** For an amendment, when the original inspection was submitted. */
    first_signed_at: instant,
    result: z.enum(['clear', 'findings', 'not_inspected']).catch('findings'),
    /** Why the crane was not inspected. */
    reason: z.string().nullable(),
    amends: id.nullable(),
    amendment_reason: z.string().nullable(),
    is_amended: z.boolean(),
    /** True if the crane's verdict depends on this inspection. Only these go to other people's tablets. */
    is_recent: z.boolean(),
    readings: z.array(z.preprocess(upgradedTakenReading, takenReadingSchema)).catch([]),
    photos: z.array(attachmentSchema).catch([]),
  },
});
export type Inspection = z.infer<typeof inspectionsTable.row>;
