// What a Service Report says of one crane.
import { formatDate } from '../../platform/wall-time.ts';
import { craneName, identityOf } from '../../register/equipment/identity.ts';
import { fittingsOf, type Fitting } from '../../register/hooks-and-ropes/fittings.ts';
import type { CraneFile } from '../crane-status/calls.ts';
import { isOpenSafetyFinding, undecidedFaults } from '../crane-status/safety-decisions.ts';
import { judgeCrane } from '../crane-status/verdicts.ts';
import type { DefectColumns } from '../defects/defect.ts';
import type { Stop } from '../inspections/calls.ts';
import type { Inspection } from '../inspections/tables.ts';
import { asPrinted, bySeverity } from './findings.ts';
import type { ReportedCrane, UnsafeCrane } from './report.ts';

export function reportedCrane(
  file: CraneFile,
  ticketId: string,
  stop: Stop | undefined,
): ReportedCrane {
  const { crane, findings, inspections, tag_outs } = file;
  const own = inspections.filter(({ ticket_id }) => ticket_id === ticketId);
  const signed = own.filter(({ result, is_amended }) => result !== 'not_inspected' && !is_amended);
  const shown = findings.filter(
    (finding) => !finding.is_internal && isPartOfWork(finding, ticketId, signed),
  );
  const [workedFrom] = [
    ...own.map(({ first_signed_at }) => first_signed_at),
    ...shown.flatMap(({ certified_at }) => certified_at ?? []),
  ].sort();
  const records = stop?.inspections ?? [];
  const [latest] = records;

  return {
    id: crane.id,
    name: craneName(crane),
    identity: identityOf(crane),
    result: (records.find(({ result }) => result === 'findings') ?? latest)?.result ?? null,
    reason: latest?.result === 'not_inspected' ? latest.reason : null,
    is_lacking: stop !== undefined && latest === undefined,
    inspection_ids: records.filter(({ result }) => result !== 'not_inspected').map(({ id }) => id),
    findings: bySeverity(shown).map(asPrinted),
    tag_outs: tag_outs.filter(
      ({ released_at }) =>
        released_at === null || (workedFrom !== undefined && released_at >= workedFrom),
    ),
    fitted: fittingsOf(file)
      .filter(({ ticket_id }) => ticket_id === ticketId)
      .map((fitting) => ({
        id: fitting.id,
        title: fitting.title,
        details: fitting.description && `${fitting.description}.`,
        fitted_by: whoFitted(fitting),
      })),
  };
}

function whoFitted({ fitted_by, fitted_on }: Fitting): string {
  const by = [fitted_by, fitted_on && formatDate(fitted_on)].filter(Boolean).join(', ');
  return by && `Fitted by ${by}.`;
}

/** True if the finding is open, was repaired on this ticket, or was open during this ticket's inspection. */
function isPartOfWork(finding: DefectColumns, ticketId: string, signed: Inspection[]): boolean {
  const { status, ticket_id, closed_on_ticket_id, submission_id, reported_at, certified_at } =
    finding;
  if (status === 'open' || closed_on_ticket_id === ticketId) return true;
  if (status === 'repaired' && ticket_id === ticketId) return true;
  return signed.some(
    ({ id, result, submitted_at }) =>
      id === submission_id ||
      (result === 'findings' && reported_at <= submitted_at && (certified_at ?? '') > submitted_at),
  );
}

/** Null for a crane that needs no warning on page 1. A retired crane is listed only while it is tagged. */
export function unsafeCrane(file: CraneFile): UnsafeCrane | null {
  const { crane, findings } = file;
  const tag_outs = file.tag_outs.filter(({ released_at }) => released_at === null);
  const unsafe = findings.filter((finding) => isOpenSafetyFinding(finding) && !finding.is_internal);
  const failing = judgeCrane(file).failing.filter(
    ({ finding_id }) => !unsafe.some(({ id }) => id === finding_id),
  );
  const faults = [
    ...unsafe.map(({ id, part, description }) => ({ id, part, description })),
    ...failing.map(({ inspection_id, check_key, title, description }) => ({
      id: `${inspection_id} ${check_key}`,
      part: title,
      description,
    })),
  ];
  const isUnsafe = tag_outs.length > 0 || (faults.length > 0 && crane.service_state !== 'retired');
  if (!isUnsafe) return null;
  const is_undecided = undecidedFaults(file).length > 0;
  return { id: crane.id, name: craneName(crane), bay: crane.bay, tag_outs, faults, is_undecided };
}
