import { sql } from 'kysely';
import type { CraneFile } from '../../../shared/cranes/calls.ts';
import { defectsTable } from '../../../shared/defects/tables.ts';
import { craneName, identityOf } from '../../../shared/equipment/identity.ts';
import { AppError } from '../../../shared/errors.ts';
import type { Stop } from '../../../shared/inspections/calls.ts';
import { asPrinted, bySeverity } from '../../../shared/reports/findings.ts';
import type { Report, ReportedCrane } from '../../../shared/reports/report.ts';
import { statusUnder } from '../../../shared/tag-outs/tables.ts';
import { ticketLabel } from '../../../shared/tickets/ticket.ts';
import type { Database } from '../../db/open.ts';
import { selectRows } from '../../db/read-row.ts';
import { readCraneFile } from '../cranes/queries.ts';
import { placeOfWork } from '../customers/place.ts';
import { survivors } from '../equipment/family.ts';
import { readRound } from '../inspections/round.ts';

type Work = Omit<Report, 'number' | 'revision' | 'replaces' | 'time_zone'>;

/** What a ticket's report would show now: its round, and any crane that it repaired. */
export async function workOnTicket(db: Database, ticketId: string): Promise<Work> {
  const round = await readRound(db, ticketId);
  if (round === null) throw new AppError('not_found', 'There is no such ticket.');
  const survivorOf = await survivors(db);
  const repairs = await selectRows(
    db,
    defectsTable,
    sql`(closed_on_ticket_id = ${ticketId} or ticket_id = ${ticketId}) and not is_internal`,
  );
  const listed = round.stops.map(({ crane }) => crane.id);
  const repaired = repairs.flatMap(({ equipment_id }) =>
    equipment_id ? survivorOf(equipment_id) : [],
  );

  const cranes: ReportedCrane[] = [];
  const dates = new Set<string>();
  for (const id of new Set([...listed, ...repaired])) {
    const file = await readCraneFile(db, id);
    if (file === null) continue;
    const stop = round.stops.find(({ crane }) => crane.id === id);
    cranes.push(reportedCrane(file, ticketId, stop));
    for (const { ticket_id, inspected_on, is_amended } of file.inspections)
      if (ticket_id === ticketId && !is_amended) dates.add(inspected_on);
  }
  const cards = await db
    .selectFrom('time_cards')
    .select('work_date')
    .where('ticket_id', '=', ticketId)
    .where('voided_at', 'is', null)
    .execute();
  for (const { work_date } of cards) dates.add(work_date);

  const { customer, site } = await placeOfWork(db, { ticket_id: ticketId, job_id: null });
  return { ticket: ticketLabel(round.ticket), customer, site, dates: [...dates].sort(), cranes };
}

function reportedCrane(
  { crane, findings, inspections, tag_outs }: CraneFile,
  ticketId: string,
  stop: Stop | undefined,
): ReportedCrane {
  const shown = findings.filter(
    (finding) =>
      !finding.is_internal &&
      (finding.status === 'open' ||
        finding.closed_on_ticket_id === ticketId ||
        (finding.ticket_id === ticketId && finding.status === 'repaired')),
  );
  const own = inspections.filter(({ ticket_id }) => ticket_id === ticketId);
  const [workedFrom] = [
    ...own.map(({ first_signed_at }) => first_signed_at),
    ...shown.flatMap(({ certified_at }) => certified_at ?? []),
  ].sort();
  const [latest] = stop?.inspections ?? [];
  const isOut = statusUnder(tag_outs) === 'out_of_service';
  const hasFindings =
    shown.length > 0 || own.some(({ result, is_amended }) => result === 'findings' && !is_amended);
  const inspected = (isOut && 'out_of_service') || (hasFindings ? 'findings' : 'clear');

  return {
    id: crane.id,
    name: craneName(crane),
    identity: identityOf(crane),
    result:
      latest === undefined ? null : latest.result === 'not_inspected' ? latest.result : inspected,
    reason: latest?.result === 'not_inspected' ? latest.reason : null,
    is_lacking: stop !== undefined && latest === undefined,
    inspection_ids: (stop?.inspections ?? [])
      .filter(({ result }) => result !== 'not_inspected')
      .map(({ id }) => id),
    findings: bySeverity(shown).map(asPrinted),
    tag_outs: tag_outs.filter(
      ({ released_at }) =>
        released_at === null || (workedFrom !== undefined && released_at >= workedFrom),
    ),
  };
}
