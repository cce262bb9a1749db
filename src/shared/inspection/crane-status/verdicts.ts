// Judges each of a crane's readings from today's facts. Every screen and PDF uses this.
import { z } from 'zod';
import { calendarDate, id } from '../../platform/values.ts';
import type { Hoist } from '../../register/equipment/tables.ts';
import { fittedPart, type Part } from '../../register/hooks-and-ropes/parts.ts';
import type { DefectColumns } from '../defects/defect.ts';
import { boundSchema, componentKindOf, ruleFor, severitySchema } from '../forms/definition.ts';
import { describeFailure, failedBound } from '../forms/reading-limits.ts';
import {
  checkOf,
  measurementsOf,
  splitCheck,
  standardOf,
  type CraneFacts,
  type CraneRecord,
  type Measurement,
  type OfCheck,
} from '../inspections/current-limits.ts';

export const judgedReadingSchema = z.object({
  inspection_id: id,
  date: calendarDate,
  check_key: z.string(),
  /** The hook, rope or chain that was measured. */
  part_id: id.nullable(),
  /** False once that part has been replaced, or its hoist removed. */
  is_on_crane: z.boolean(),
  /** Such as "Main hoist: Rope diameter". */
  title: z.string(),
  value: z.string(),
  unit: z.string(),
  bounds: z.array(boundSchema),
  baseline: z.string().nullable(),
  /** No original size is known, so the baseline is the part's earliest reading. */
  is_from_reading: z.boolean(),
  is_failed: z.boolean(),
  /** It failed under the limit and baseline that applied when it was signed. */
  was_failed: z.boolean(),
  /** These four fill in a finding, if one is opened for this reading. */
  description: z.string(),
  severity: severitySchema,
  recommendation: z.string().nullable(),
  rule: z.string().nullable(),
});
export type JudgedReading = z.infer<typeof judgedReadingSchema>;

interface FailingReading extends JudgedReading {
  /** Its open finding. */
  finding_id: string | null;
}

export interface Verdict {
  /** Oldest first, without those that were amended. */
  readings: JudgedReading[];
  /** The readings that fail, among the latest of each question on the crane's current parts. */
  failing: FailingReading[];
  /** Open findings whose readings no longer fail. */
  to_withdraw: DefectColumns[];
}

export function judgeCrane(record: CraneRecord): Verdict {
  const history = measurementsOf(record);
  const readings = history.map((one) => judgeReading(record, one, history));
  const findingsOf = (checkKey: string): DefectColumns[] =>
    record.findings.filter((finding) => checkOf(record, finding) === checkKey);

  const latest = new Map(
    readings.filter((one) => one.is_on_crane).map((one) => [one.check_key, one]),
  );
  const failing = [...latest.values()]
    .filter(({ is_failed }) => is_failed)
    .flatMap((reading) => withFinding(record, reading, findingsOf(reading.check_key)) ?? []);
  const to_withdraw = record.findings.filter((finding) => failsNoLonger(record, finding, readings));
  return { readings, failing, to_withdraw };
}

function judgeReading(
  { crane }: CraneFacts,
  measurement: Measurement,
  history: Measurement[],
): JudgedReading {
  const { taken, inspection, question, hoist, part, check_key, is_on_crane } = measurement;
  const standard = standardOf(crane, taken, measurement, history);
  const bound = failedBound(taken.value, standard);
  return {
    ...standard,
    inspection_id: inspection.id,
    date: inspection.inspected_on,
    check_key,
    part_id: part?.id ?? null,
    is_on_crane,
    title: [hoist?.name, taken.label].filter(Boolean).join(': '),
    value: taken.value,
    is_failed: bound !== null,
    was_failed: failedBound(taken.value, taken) !== null,
    description: bound ? describeFailure(taken.value, standard) : '',
    // If the template sets no severity, assume the worst.
    severity: question?.severity ?? 'safety',
    recommendation: bound?.recommendation ?? question?.recommendation ?? null,
    rule: (bound?.rule ?? (question && ruleFor(question, crane.crane_type))) || null,
  };
}

/** Null if a repair has fixed the failure. A worn part or a failed load test needs a new part or a new reading. */
function withFinding(
  { inspections }: CraneFacts,
  reading: JudgedReading,
  findings: DefectColumns[],
): FailingReading | null {
  const open = findings.find(({ status }) => status === 'open');
  if (open) return { ...reading, finding_id: open.id, severity: open.severity ?? reading.severity };

  const signedAt =
    inspections.find(({ id }) => id === reading.inspection_id)?.first_signed_at ?? '';
  const wasRepaired = findings.some(
    ({ status, certified_at, submission_id }) =>
      status === 'repaired' &&
      (certified_at ?? '') > signedAt &&
      // A repair that was made while this reading still passed was for some other fault.
      (reading.was_failed || submission_id === reading.inspection_id),
  );
  const canBeRepaired = reading.part_id === null && reading.baseline === null;
  return wasRepaired && canBeRepaired ? null : { ...reading, finding_id: null };
}

function failsNoLonger(
  record: CraneRecord,
  finding: DefectColumns,
  readings: JudgedReading[],
): boolean {
  const foundOn = record.inspections.find(({ id }) => id === finding.submission_id)?.inspected_on;
  if (finding.status !== 'open' || foundOn === undefined) return false;
  const checkKey = checkOf(record, finding);
  const since = readings.filter(({ check_key, date }) => check_key === checkKey && date >= foundOn);
  return since.length > 0 && !since.some(({ is_failed }) => is_failed);
}

/** For a finding on a hook, rope or chain: the part that is on its hoist now. */
export function componentOfFinding(
  facts: CraneFacts,
  finding: OfCheck,
): { hoist: Hoist; part: Part } | null {
  const check = splitCheck(facts, finding);
  const [kind] = Object.values(facts.questions)
    .flatMap((questions) => questions ?? [])
    .filter(({ key }) => key === check?.key)
    .flatMap((question) => componentKindOf(question) ?? []);
  const part = check && kind && fittedPart(facts, check.hoist.id, kind);
  return part ? { hoist: check.hoist, part } : null;
}
