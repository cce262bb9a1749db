// A Safety finding needs a decision: tag the crane out, restrict it, repair it, or record a refusal.
import { NIL, v5 as idFromText } from 'uuid';
import type { DefectColumns } from '../defects/defect.ts';
import type { CraneRecord } from '../inspections/current-limits.ts';
import type { TagOut } from '../tag-outs/tables.ts';
import { judgeCrane } from './verdicts.ts';

/** An open Safety finding, or a failing Safety reading that has none. */
interface SafetyFault extends Pick<DefectColumns, 'id' | 'part' | 'description'> {
  reported_at?: string;
}

export function isOpenSafetyFinding({
  status,
  severity,
}: Pick<DefectColumns, 'status' | 'severity'>): boolean {
  return status === 'open' && severity === 'safety';
}

/** True if the tag-out stops all use of the crane, and so covers any finding on it. */
export function stopsUse({ level, is_refused, released_at }: TagOut): boolean {
  return released_at === null && level === 'out_of_service' && !is_refused;
}

/** A restriction or a refusal leaves the crane in use, so it covers only the findings known when it was made. */
function decides(tagOut: TagOut, { id, reported_at }: SafetyFault): boolean {
  if (tagOut.released_at !== null) return false;
  const wasReportedBefore = reported_at !== undefined && reported_at <= tagOut.created_at;
  return stopsUse(tagOut) || (tagOut.finding_ids?.includes(id) ?? wasReportedBefore);
}

export function safetyFaults(crane: CraneRecord): SafetyFault[] {
  const readings = judgeCrane(crane)
    .failing.filter(({ finding_id, severity }) => finding_id === null && severity === 'safety')
    .map(({ inspection_id, check_key, title, description }) => ({
      id: idFromText(`${inspection_id} ${check_key}`, NIL),
      part: title,
      description,
    }));
  return [...crane.findings.filter(isOpenSafetyFinding), ...readings];
}

export function undecidedFaults(crane: CraneRecord & { tag_outs: TagOut[] }): SafetyFault[] {
  return safetyFaults(crane).filter(
    (fault) => !crane.tag_outs.some((tagOut) => decides(tagOut, fault)),
  );
}

/** The suggested reason for a tag-out for these findings. */
export function reasonFrom(findings: readonly { part: string; description: string }[]): string {
  return findings
    .map(({ part, description }) => `${part}. ${description}`)
    .join('\n')
    .slice(0, 1000)
    .toWellFormed();
}
