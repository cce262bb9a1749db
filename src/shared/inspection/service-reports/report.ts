// The Service Report as it was shown. It refers to forms by id, since they never change, and copies everything else.
import { z } from 'zod';
import { calendarDate, id } from '../../platform/values.ts';
import { factsSchema } from '../../register/equipment/identity.ts';
import { defectsTable } from '../defects/tables.ts';
import { formHeadingSchema } from '../form-archive/heading.ts';
import { resultSchema } from '../inspections/result.ts';
import { tagOutsTable } from '../tag-outs/tables.ts';

export const printedFindingSchema = defectsTable.row
  .pick({
    id: true,
    part: true,
    description: true,
    severity: true,
    recommendation: true,
    rule: true,
    photos: true,
    reported_by: true,
    reported_at: true,
    status: true,
    certifier_name: true,
    certified_at: true,
    certification_note: true,
  })
  .extend(
    defectsTable.row
      .pick({
        declined_by: true,
        declined_on: true,
        repair_photos: true,
        closed_on_ticket_id: true,
      })
      .partial().shape,
  );
export type PrintedFinding = z.infer<typeof printedFindingSchema>;

const reportedCraneSchema = z.object({
  id,
  name: z.string(),
  identity: factsSchema,
  /** Null if this ticket has no inspection of it. A report of release 0.2 can say `out_of_service`. */
  result: resultSchema.or(z.literal('out_of_service')).nullable(),
  reason: z.string().nullable(),
  /** It is on the ticket's list, and no record of it has reached this device. */
  is_lacking: z.boolean(),
  inspection_ids: z.array(id),
  findings: z.array(printedFindingSchema),
  /** The tag-outs in force, and any that were released during this work. */
  tag_outs: z.array(tagOutsTable.row),
  /** The hooks, ropes and chains that were fitted on this ticket. */
  fitted: z
    .array(z.object({ id, title: z.string(), details: z.string(), fitted_by: z.string() }))
    .default([]),
});
export type ReportedCrane = z.infer<typeof reportedCraneSchema>;

export const unsafeCraneSchema = z.object({
  id,
  name: z.string(),
  bay: z.string().nullable(),
  tag_outs: z.array(tagOutsTable.row),
  /** Its open Safety findings, and the readings that fail now. */
  faults: z.array(z.object({ id: z.string(), part: z.string(), description: z.string() })),
  /** It has a Safety fault that its tags were not written for. */
  is_undecided: z.boolean().default(false),
});
export type UnsafeCrane = z.infer<typeof unsafeCraneSchema>;

/** The fields with a default did not exist in release 0.2. */
export const reportSchema = z.object({
  number: z.string(),
  revision: z.number(),
  /** The number of the previous revision. */
  replaces: z.string().nullable(),
  ticket: z.string(),
  customer: z.string().nullable(),
  site: z.string().nullable(),
  time_zone: z.string(),
  dates: z.array(calendarDate),
  cranes: z.array(reportedCraneSchema),
  /** The unsafe cranes of the whole site. Null in a report from release 0.2, which covered only its ticket. */
  do_not_use: z.array(unsafeCraneSchema).nullable().default(null),
  ticket_id: id.nullable().default(null),
  job: z.string().nullable().default(null),
  /** As the ticket names it. */
  equipment: z.string().nullable().default(null),
  technicians: z.array(z.string()).default([]),
  purchase_order: z.string().nullable().default(null),
  /** The whole crew's total. Null if this user is not allowed to see it. */
  minutes_on_site: z.number().nullable().default(null),
  /** Someone was still clocked in, and is counted up to when the report was shown. */
  is_clock_running: z.boolean().default(false),
  parts: z.array(z.object({ id, description: z.string(), quantity: z.string() })).default([]),
  /** The customer's forms that are not a crane's inspection. */
  other_forms: z.array(formHeadingSchema).default([]),
  /** The technician's name, when the report may lack other crew members' forms. */
  only_forms_of: z.string().nullable().default(null),
});
export type Report = z.infer<typeof reportSchema>;

/** What a report says of the work, before it has a number. */
export type ReportedWork = Omit<Report, 'number' | 'revision' | 'replaces' | 'time_zone'>;

export function reportTitle({ number, revision }: Pick<Report, 'number' | 'revision'>): string {
  return `Service Report ${number}${revision > 1 ? `, revision ${revision}` : ''}`;
}

export function describePartial({ cranes }: Pick<Report, 'cranes'>): string | null {
  const lacking = cranes.filter(({ is_lacking }) => is_lacking).map(({ name }) => name);
  return lacking.length > 0
    ? `Partial: this report has no record of ${new Intl.ListFormat('en-US').format(lacking)}.`
    : null;
}

export function describeHours({ minutes_on_site, is_clock_running }: Report): string | null {
  if (!minutes_on_site) return null;
  const [hours, minutes] = [Math.floor(minutes_on_site / 60), minutes_on_site % 60];
  const parts = [hours > 0 && `${hours} h`, minutes > 0 && `${minutes} min`];
  return [...parts, is_clock_running && 'so far'].filter(Boolean).join(' ');
}
