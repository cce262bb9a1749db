// A Safety finding needs a decision: tag the crane out, restrict it, repair it, or record a refusal.
import type { DefectColumns } from '../defects/defect.ts';
import type { TagOut } from './tables.ts';

type Finding = Pick<DefectColumns, 'id' | 'status' | 'severity' | 'reported_at'>;

export function isOpenSafetyFinding({
  status,
  severity,
}: Pick<Finding, 'status' | 'severity'>): boolean {
  return status === 'open' && severity === 'safety';
}

/** True when nobody is lifting with the crane, whatever else is found on it. */
export function stopsUse({ level, is_refused, released_at }: TagOut): boolean {
  return released_at === null && level === 'out_of_service' && !is_refused;
}

/** A restriction or a refusal leaves the crane in use, so it answers only the findings known when it was made. */
function decides(tagOut: TagOut, finding: Finding): boolean {
  if (tagOut.released_at !== null) return false;
  return (
    stopsUse(tagOut) ||
    (tagOut.finding_ids?.includes(finding.id) ?? tagOut.created_at >= finding.reported_at)
  );
}

export function undecidedFindings<Of extends Finding>(crane: {
  findings: readonly Of[];
  tag_outs: readonly TagOut[];
}): Of[] {
  return crane.findings
    .filter(isOpenSafetyFinding)
    .filter((finding) => !crane.tag_outs.some((tagOut) => decides(tagOut, finding)));
}

/** What a tag-out for these findings starts with as its reason. */
export function reasonFrom(findings: readonly { part: string; description: string }[]): string {
  return findings
    .map(({ part, description }) => `${part}. ${description}`)
    .join('\n')
    .slice(0, 1000)
    .toWellFormed();
}
