// One ticket covers all that is due at its site in a month, so it can fall under several contracts.
import { itemOf } from '#shared/sales/prices/items.ts';
import type { Database } from '#main/db/open.ts';

export interface TicketContract {
  id: string;
  name: string;
  /** The inspections on this ticket that the contract asked for. */
  items: string[];
}

/** The contracts whose schedules made the ticket, latest first. */
export async function contractsOf(db: Database, ticketId: string): Promise<TicketContract[]> {
  const dues = await db
    .selectFrom('dues')
    .innerJoin('schedules', 'schedules.id', 'dues.schedule_id')
    .innerJoin('contracts', 'contracts.id', 'schedules.contract_id')
    .select(['contracts.id', 'name', 'dues.template_id'])
    .distinct()
    .where('ticket_id', '=', ticketId)
    .orderBy('starts_on', 'desc')
    .orderBy('contracts.id')
    .execute();
  return [...Map.groupBy(dues, ({ id }) => id).values()].flatMap((own) =>
    own.slice(0, 1).map((contract) => ({
      ...contract,
      items: own.map(({ template_id }) => itemOf.inspection(template_id)),
    })),
  );
}
