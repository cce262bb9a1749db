import { z } from 'zod';
import type { TagOut } from '../tag-outs/tables.ts';
import type { Inspection } from './tables.ts';

export const resultSchema = z.enum(['clear', 'findings', 'out_of_service', 'not_inspected']);
export type Result = z.infer<typeof resultSchema>;

export const RESULT_LABELS: Record<Result, string> = {
  clear: 'No findings',
  findings: 'Findings',
  out_of_service: 'Out of service',
  not_inspected: 'Not inspected',
};

/** Out of service if the inspector left it so, whether they hung the tag before or after they signed. */
export function resultOf(inspection: Inspection, tagOuts: readonly TagOut[]): Result {
  const { result, inspected_on, first_signed_at } = inspection;
  if (result === 'not_inspected') return result;
  const endOfVisit = new Date(Date.parse(inspected_on) + END_OF_DAY_MS).toISOString();
  // With no finding, a tag that was hung and taken off again that day was a false alarm.
  const until = result === 'clear' ? endOfVisit : first_signed_at;
  const wasOut = tagOuts.some(
    ({ level, created_at, released_at }) =>
      level === 'out_of_service' &&
      created_at < endOfVisit &&
      (released_at === null || released_at > until),
  );
  return wasOut ? 'out_of_service' : result;
}

/** From a date's start in UTC to its end on the west coast. */
const END_OF_DAY_MS = 32 * 3_600_000;
