// Whether the work has changed since a report was shown or signed.
import { NIL, v5 } from 'uuid';
import type { Report, ReportedCrane, ReportedWork } from './report.ts';

/**
 * Leaves out times and names, which the server rewrites, and hours, which keep running after a signature. It
 * also leaves out other forms, because each crew member's tablet has only its own.
 */
export function digestOf({ cranes, do_not_use, parts }: ReportedWork): string {
  const work = cranes.map(({ id, reason, inspection_ids, findings, tag_outs }) => [
    id,
    reason,
    inspection_ids,
    findings.map((finding) => `${finding.id} ${finding.status}`).sort(),
    tag_outs.map((tagOut) => `${tagOut.id} ${tagOut.released_at === null}`).sort(),
  ]);
  const more = [
    ...(do_not_use ?? []).flatMap(({ tag_outs, faults }) => idsOf([...tag_outs, ...faults])),
    ...cranes.flatMap(fittedOn),
    ...parts.map(describePart),
  ];
  return v5(JSON.stringify([...work, ...more.sort()]), NIL);
}

/**
 * True when the ticket has work of its own that the report does not show. What happens to its
 * cranes on other tickets does not count, and nor does what a tablet has dropped since.
 */
export function lacksWork(report: Report, work: ReportedWork): boolean {
  // A report of release 0.2 had no place for parts, and did not say where a repair was made.
  const hasParts = report.do_not_use !== null;
  const shown = new Set([...recordsOf(report), ...repairsIn(report).map(({ id }) => id)]);
  const done = [
    ...recordsOf(work),
    ...idsOf(repairsIn(work).filter((repair) => repair.closed_on_ticket_id === work.ticket_id)),
  ];
  const partsOf = ({ parts }: ReportedWork): string => parts.map(describePart).sort().join();
  return (
    done.some((id) => !shown.has(id)) ||
    (hasParts && partsOf(report) !== partsOf(work)) ||
    report.cranes.some((crane) => wasTakenBack(crane, work))
  );
}

/** True if a repair or a new part that was signed for has since been called a mistake. */
function wasTakenBack(signed: ReportedCrane, { cranes }: ReportedWork): boolean {
  const now = cranes.find(({ id }) => id === signed.id);
  if (now === undefined) return false;
  const open = idsOf(now.findings.filter(({ status }) => status === 'open'));
  return (
    signed.fitted.some(({ id }) => !idsOf(now.fitted).includes(id)) ||
    signed.findings.some(({ id, status }) => status === 'repaired' && open.includes(id))
  );
}

function fittedOn({ fitted }: Pick<ReportedCrane, 'fitted'>): string[] {
  return fitted.map(({ id, details }) => `${id} ${details}`);
}

function recordsOf({ cranes, other_forms }: ReportedWork): string[] {
  return [
    ...cranes.flatMap(({ inspection_ids, fitted }) => [...inspection_ids, ...fittedOn({ fitted })]),
    ...idsOf(other_forms),
  ];
}

function repairsIn({ cranes }: ReportedWork): Report['cranes'][number]['findings'] {
  return cranes.flatMap(({ findings }) => findings).filter(({ status }) => status === 'repaired');
}

function describePart({ id, quantity, description }: Report['parts'][number]): string {
  return `${id} ${quantity} ${description}`;
}

function idsOf(rows: readonly { id: string }[]): string[] {
  return rows.map(({ id }) => id);
}
