// The model's rules for work that waits for other work.
import type { Records, Verdict, WireOperation } from './records.ts';

export const LONGEST_WAIT_MS = 3 * 86_400_000;

const NAMES_A_MISSING_RECORD = /has no such|does not have|has not been completed/;

export function mayWait(records: Records, operation: WireOperation, userId: string, now: number) {
  const since = operation.waiting_since;
  const hasWaitedEnough = since && Date.parse(since) < now - LONGEST_WAIT_MS;
  return since !== undefined && !hasWaitedEnough && records.users.get(userId)!.isActive;
}

/** For an operation that may wait, and is not to be judged until something else has arrived. */
export function needsOtherWork(
  { applied, tickets, jobs }: Records,
  { id, kind, fields, acceptance }: WireOperation,
  reason = '',
) {
  if (applied.has(id)) return false;
  const earlier = Object.keys(acceptance?.after ?? {});
  if (earlier.some((other) => !applied.has(other))) return true;
  if (kind !== 'time_card.create' && kind !== 'submission.create') return false;

  const [ticket, job] = [fields.ticket_id as string | null, fields.job_id as string | null];
  // The model knows only the jobs that the office made.
  const mayLackJob = Boolean(job) && !jobs.has(job!) && NAMES_A_MISSING_RECORD.test(reason);
  return (Boolean(ticket) && !tickets.has(ticket!)) || mayLackJob;
}

/** What a refusal becomes for an operation that may wait. */
export function inPlaceOfRefusal({ acceptance }: WireOperation, reason = ''): Verdict {
  return acceptance || NAMES_A_MISSING_RECORD.test(reason) ? 'waiting' : 'refused';
}
