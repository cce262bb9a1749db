// The model of a QuickBase sync.
import type { Job, Records, Ticket } from './records.ts';

export function mergeWithQuickBase(
  { tickets, jobs }: Records,
  assignments: Map<string, Ticket>,
  theirJobs: Map<string, Job>,
) {
  for (const [id, assignment] of assignments) {
    const ticket = tickets.get(id);
    if (!assignment.isDeleted) assignment.isCompleted ||= ticket?.isCompleted ?? false;
    else if (ticket?.copy) ticket.isDeleted = true;
    // A restored server does not know that QuickBase ever had it, and makes it there anew.
    else if (ticket) assignments.delete(id);
  }

  const live = new Map([...assignments].filter(([, { isDeleted }]) => !isDeleted));
  merge(tickets, live, ['assignee', 'title']);
  for (const [id, assignment] of live) assignments.set(id, assignment);
  merge(jobs, theirJobs, ['name']);
}

/** What QuickBase changed since the last sync wins. Any other field takes our value. */
function merge<Row extends { copy?: Partial<Row> }>(
  ours: Map<string, Row>,
  theirs: Map<string, Row>,
  fields: (keyof Row)[],
) {
  for (const [id, row] of ours) if (!row.copy && !theirs.has(id)) theirs.set(id, { ...row });

  for (const [id, record] of theirs) {
    const row = ours.get(id);
    for (const field of fields)
      if (row && record[field] === row.copy?.[field]) record[field] = row[field];
    ours.set(id, { ...record, copy: { ...record } });
  }
}
