// The customer's report as it was shown. Inspections never change, so it names them and copies the rest.
import { NIL, v5 } from 'uuid';
import { z } from 'zod';
import { defectsTable } from '../defects/tables.ts';
import { factsSchema } from '../equipment/identity.ts';
import { RESULT_LABELS, resultSchema } from '../inspections/result.ts';
import { statusUnder, tagOutsTable } from '../tag-outs/tables.ts';
import { calendarDate, id } from '../values.ts';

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
  .extend(defectsTable.row.pick({ declined_by: true, declined_on: true }).partial().shape);
export type PrintedFinding = z.infer<typeof printedFindingSchema>;

const reportedCraneSchema = z.object({
  id,
  name: z.string(),
  identity: factsSchema,
  /** Null if this ticket has no inspection of it. */
  result: resultSchema.nullable(),
  reason: z.string().nullable(),
  /** It is on the ticket's list, and no record of it has reached this device. */
  is_lacking: z.boolean(),
  inspection_ids: z.array(id),
  findings: z.array(printedFindingSchema),
  /** Those in force, and those released during this work. */
  tag_outs: z.array(tagOutsTable.row),
});
export type ReportedCrane = z.infer<typeof reportedCraneSchema>;

export const reportSchema = z.object({
  number: z.string(),
  revision: z.number(),
  /** The number of the one before. */
  replaces: z.string().nullable(),
  ticket: z.string(),
  customer: z.string().nullable(),
  site: z.string().nullable(),
  time_zone: z.string(),
  dates: z.array(calendarDate),
  cranes: z.array(reportedCraneSchema),
});
export type Report = z.infer<typeof reportSchema>;

/** Leaves out times and names, which the server restates. */
export function digestOf({ cranes }: Pick<Report, 'cranes'>): string {
  const work = cranes.map(({ id, reason, inspection_ids, findings, tag_outs }) => [
    id,
    reason,
    inspection_ids,
    findings.map((finding) => `${finding.id} ${finding.status}`).sort(),
    tag_outs.map((tagOut) => `${tagOut.id} ${tagOut.released_at === null}`).sort(),
  ]);
  return v5(JSON.stringify(work), NIL);
}

export function resultInWords({ result, is_lacking, findings }: ReportedCrane): string {
  if (result !== null) return RESULT_LABELS[result];
  if (is_lacking) return 'Not in this report';
  return findings.some(({ status }) => status !== 'open') ? 'Repaired' : 'Attended';
}

export function reportTitle({ number, revision }: Pick<Report, 'number' | 'revision'>): string {
  return revision > 1 ? `Report ${number}, revision ${revision}` : `Report ${number}`;
}

export function describePartial({ cranes }: Report): string | null {
  const lacking = cranes.filter(({ is_lacking }) => is_lacking).map(({ name }) => name);
  return lacking.length > 0
    ? `Partial: this report has no record of ${new Intl.ListFormat('en-US').format(lacking)}.`
    : null;
}

export function outOfServiceFirst(cranes: ReportedCrane[]): ReportedCrane[] {
  const isTagged = ({ tag_outs }: ReportedCrane): number => Number(statusUnder(tag_outs) !== null);
  return cranes.toSorted((left, right) => isTagged(right) - isTagged(left));
}
