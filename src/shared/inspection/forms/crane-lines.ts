// The facts that a crane inspection needs besides its questions. They are stored with the form, as they were that day.
import { z } from 'zod';
import { attachmentSchema } from '../../platform/files/attachment.ts';
import { calendarDate, id } from '../../platform/values.ts';
import { factsSchema } from '../../register/equipment/identity.ts';
import { componentKindSchema, sizeNameSchema } from '../../register/hooks-and-ropes/sizes.ts';
import {
  boundSchema,
  findingDefaults,
  mediumChoicesSchema,
  purposeSchema,
  roleSchema,
  severitySchema,
} from './definition.ts';
import { upgradedReading } from './earlier-formats.ts';

export const readingSchema = z.object({
  key: z.string(),
  unit: z.string(),
  bounds: z.array(boundSchema),
  baseline: z.string().nullable(),
  /** Which original size of the hook, rope or chain is the baseline. */
  baseline_from: sizeNameSchema.nullable(),
  /** No original size is known, so the baseline is the part's earliest reading. */
  is_from_reading: z.boolean().optional(),
  last: z.object({ value: z.string(), date: calendarDate }).nullable(),
});
export type Reading = z.infer<typeof readingSchema>;

export const craneLineShape = {
  section: z.string().optional(),
  when: z.object({ line: z.string(), is: z.array(z.string()) }).optional(),
  hoist: z.object({ id, name: z.string() }).optional(),
  /** The hook, rope or chain that it is about. A form from format 2 names it by its number alone. */
  component: z
    .object({ id: id.nullable(), kind: componentKindSchema, number: z.number() })
    .optional(),
  role: roleSchema.optional(),
  medium_choices: mediumChoicesSchema.optional(),
  /** The value that the register had for this line's role. A different answer corrects the register. */
  registered: z.string().optional(),
  reading: z.preprocess(upgradedReading, readingSchema).optional(),
  /** Set on a line that asks whether an open finding is still present. `check` is the line that first found it. */
  carries: z
    .object({
      id,
      check: z.string().nullable(),
      severity: severitySchema.nullable(),
      photos: z.array(attachmentSchema),
      reported_by: id,
      /** For a reading's finding: the inspector's own note, without the measured figures. */
      note: z.string().optional(),
    })
    .optional(),
  ...findingDefaults,
};

export const STILL_PRESENT = 'Still present';
export const CORRECTED = 'Corrected';

export const inspectedCraneSchema = z.object({
  id,
  name: z.string(),
  identity: factsSchema,
  /** Decides which regulation a usual finding cites. */
  crane_type: z.string().nullish(),
  customer: z.string().nullable(),
  site: z.string().nullable(),
  purpose: purposeSchema.catch('other'),
  /** The form holds only the reason why the crane was not inspected. */
  is_skipped: z.boolean().optional(),
  /** For an amendment: the form that it corrects, and the original form in that chain. */
  amends: id.optional(),
  first_id: id.optional(),
});
