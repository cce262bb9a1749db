import { sql, type Expression, type SqlBool } from 'kysely';

/** For a query on `contracts`: those that ask for an inspection on the ticket, and the one that it was made for. */
export function isContractOf(ticketId: string): Expression<SqlBool> {
  return sql`contracts.id in (
    select contract_id from dues join schedules on schedules.id = schedule_id
    where ticket_id = ${ticketId} and not is_withdrawn
      and site_id = (select site_id from service_tickets where id = ${ticketId})
    union select contract_id from service_tickets where id = ${ticketId}
  )`;
}
