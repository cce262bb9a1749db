import { formatDate, formatInZone } from '../../platform/wall-time.ts';
import { DEFECT_STATUS_LABELS, type Defect, type DefectColumns } from '../defects/defect.ts';
import type { PrintedFinding } from './report.ts';

const RANKS = { safety: 0, repair: 1, monitor: 2 };

/** Open findings first, with the most severe at the top. */
export function bySeverity<Finding extends Pick<Defect, 'status' | 'severity'>>(
  findings: readonly Finding[],
): Finding[] {
  const rankOf = ({ status, severity }: Finding): number =>
    status === 'open' ? RANKS[severity ?? 'repair'] : 3;
  return findings.toSorted((left, right) => rankOf(left) - rankOf(right));
}

/** Removes the office's note from a defect that did not come from a crane inspection, since that note is internal. */
export function asPrinted(finding: DefectColumns): PrintedFinding {
  return {
    ...finding,
    certification_note: finding.severity === null ? null : finding.certification_note,
  };
}

export function describeRepair(
  { status, certifier_name, certified_at, certification_note }: PrintedFinding,
  zone: string,
): string | null {
  if (certified_at === null) return null;
  const verdict = `${DEFECT_STATUS_LABELS[status]}: ${certifier_name}, ${formatInZone(certified_at, zone, 'MMM d, yyyy')}.`;
  return `${verdict} ${certification_note ?? ''}`.trim();
}

export function describeDecline({
  declined_by,
  declined_on,
}: Pick<PrintedFinding, 'declined_by' | 'declined_on'>): string | null {
  return declined_on ? `Repair declined by ${declined_by}, ${formatDate(declined_on)}.` : null;
}
