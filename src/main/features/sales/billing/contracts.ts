// One ticket has all that falls due at its site in a month, which may be under several contracts.
import { itemOf } from '#shared/sales/prices/items.ts';
import type { Database } from '#main/db/open.ts';

export interface TicketContract {
  id: string;
  name: string;
  /** The inspections that it asked for on this ticket. */
  items: string[];
}

/** Those whose schedules made the ticket, the latest first. */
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
