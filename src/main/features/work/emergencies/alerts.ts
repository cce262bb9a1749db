import { sql, type SqlBool } from 'kysely';
import { hasDesk } from '#shared/platform/accounts/calls.ts';
import type { Alert } from '#shared/work/emergencies/calls.ts';
import { ticketsTable } from '#shared/work/tickets/tables.ts';
import { crewOf, visitsOf } from '#shared/work/visits/visits.ts';
import type { Database } from '#main/db/open.ts';
import { selectRows } from '#main/db/read-row.ts';
import { idsOf } from '#main/db/search.ts';
import { namesOfPeople } from '#main/features/platform/accounts/names.ts';
import { storedProfile } from '#main/features/platform/accounts/profile.ts';
import { readVisitRows } from '../tickets/lists.ts';
import { currentReceipts } from '../tickets/receipts.ts';

/** Must be written exactly as in its index, or SQLite will not use that. */
const MAY_ALERT = sql<SqlBool>`(is_new_call_out or (is_emergency and status <> 'completed')) and deleted_at is null`;

const ORDER: Alert['kind'][] = ['own', 'unacknowledged', 'call_out'];

/** The user's own come first. */
export async function listAlerts(db: Database, userId: string): Promise<Alert[]> {
  const tickets = await selectRows(db, ticketsTable, MAY_ALERT, 'created_at');
  if (tickets.length === 0) return [];
  const names = await namesOfPeople(db);
  const visits = await readVisitRows(db, idsOf(tickets));
  const acknowledged = (await currentReceipts(db, tickets)).filter((one) => one.is_acknowledged);
  const profile = await storedProfile(db, userId);
  const dispatcher = profile !== undefined && hasDesk(profile, 'dispatch');

  const alerts: Alert[] = [];
  for (const ticket of tickets) {
    const crew = crewOf(visitsOf({ ...ticket, visits: visits.get(ticket.id) ?? null }));
    const waiting = crew.filter(
      (person) =>
        !acknowledged.some((one) => one.ticket_id === ticket.id && one.user_id === person),
    );
    const isOpen = ticket.is_emergency && ticket.status !== 'completed';
    let kind: Alert['kind'];
    if (isOpen && waiting.includes(userId)) kind = 'own';
    else if (dispatcher && isOpen && waiting.length === crew.length) kind = 'unacknowledged';
    else if (dispatcher && ticket.is_new_call_out && !crew.includes(userId)) kind = 'call_out';
    else continue;
    alerts.push({ ...ticket, kind, crew: crew.flatMap((person) => names.get(person) ?? []) });
  }
  return alerts.sort((left, right) => ORDER.indexOf(left.kind) - ORDER.indexOf(right.kind));
}
