// Each crane's status in a report. The screen that the customer sees and the PDF both use this.
import { RESULT_LABELS } from '../inspections/result.ts';
import { LEVEL_LABELS, statusUnder } from '../tag-outs/tables.ts';
import type { Report, ReportedCrane, UnsafeCrane } from './report.ts';

/** Most severe first. Each crane has exactly one, so an unsafe crane is never also counted as clear. */
export const STANDING_LABELS = {
  do_not_use: 'Do not use',
  findings: 'Open findings',
  repaired: 'Repaired',
  clear: 'No findings',
  not_inspected: 'Not inspected',
};
export type Standing = keyof typeof STANDING_LABELS;

/** A report from release 0.2 listed only its own cranes' tag-outs, and still prints that way. */
export function unsafeCranesOf({ do_not_use, cranes }: Report): UnsafeCrane[] {
  return (
    do_not_use ??
    cranes.flatMap(({ id, name, tag_outs }) => {
      const inForce = tag_outs.filter(({ released_at }) => released_at === null);
      if (inForce.length === 0) return [];
      return { id, name, bay: null, tag_outs: inForce, faults: [], is_undecided: false };
    })
  );
}

export function unsafeHeading({ do_not_use }: Report): string {
  return do_not_use === null ? 'Out of service or restricted' : STANDING_LABELS.do_not_use;
}

function hasRepair({ fitted, findings }: ReportedCrane): boolean {
  return fitted.length > 0 || findings.some(({ status }) => status === 'repaired');
}

export function standingOf(crane: ReportedCrane, report: Report): Standing {
  const { id, result, findings } = crane;
  if (unsafeCranesOf(report).some((unsafe) => unsafe.id === id)) return 'do_not_use';
  if (findings.some(({ status }) => status === 'open')) return 'findings';
  if (hasRepair(crane)) return 'repaired';
  if (result === null || result === 'not_inspected') return 'not_inspected';
  return result === 'clear' || findings.length > 0 ? 'clear' : 'findings';
}

export function standingInWords(crane: ReportedCrane, report: Report): string {
  const standing = standingOf(crane, report);
  const level = statusUnder(crane.tag_outs);
  return report.do_not_use === null && level ? LEVEL_LABELS[level] : STANDING_LABELS[standing];
}

/** Includes unsafe cranes that are not on the ticket. A repair counts even if its crane has other faults. */
export function countStandings(report: Report): Record<Standing, number> {
  const counts = { do_not_use: 0, findings: 0, repaired: 0, clear: 0, not_inspected: 0 };
  for (const crane of report.cranes) counts[standingOf(crane, report)] += 1;
  return {
    ...counts,
    do_not_use: unsafeCranesOf(report).length,
    repaired: report.cranes.filter(hasRepair).length,
  };
}

export function mostSevereFirst(report: Report): ReportedCrane[] {
  const order = Object.keys(STANDING_LABELS);
  const rankOf = (crane: ReportedCrane): number => order.indexOf(standingOf(crane, report));
  return report.cranes.toSorted((left, right) => rankOf(left) - rankOf(right));
}

/** The result that the inspector signed. */
export function resultInWords(crane: ReportedCrane, report: Report): string {
  const { result, is_lacking } = crane;
  if (result === null) return is_lacking ? 'Not in this report' : 'No inspection on this ticket';
  if (result === 'out_of_service') return LEVEL_LABELS.out_of_service;
  const isOvertaken = ['do_not_use', 'findings'].includes(standingOf(crane, report));
  return result === 'clear' && isOvertaken ? 'No findings when signed' : RESULT_LABELS[result];
}

/** Such as "Out of service, tag 17". */
export function statusInWords({ tag_outs }: UnsafeCrane): string {
  const level = statusUnder(tag_outs);
  if (level === null) return 'Not tagged out';
  const tags = tag_outs.flatMap(({ tag_number }) => (tag_number ? `tag ${tag_number}` : []));
  const refusers = tag_outs.filter(({ is_refused }) => is_refused).map(({ told }) => told);
  const status = tags.length > 0 ? [LEVEL_LABELS[level], ...tags].join(', ') : 'Not tagged out';
  return [status, ...new Set(refusers.map((name) => `${name} refused to stop using it`))].join(
    '. ',
  );
}

/** Lists the faults and the tags' reasons, leaving out a reason that only repeats a fault. */
export function reasonsOf({ tag_outs, faults }: UnsafeCrane): string[] {
  const found = faults.map(({ part, description }) => `${part}. ${description}`.trim());
  const tagged = tag_outs.flatMap(({ reason }) => reason.split('\n').map((line) => line.trim()));
  const more = tagged.filter((line) => !found.some((fault) => fault.includes(line)));
  return [...new Set([...found, ...more])].filter((reason) => reason !== '');
}
