// One ticket covers all that is due at its site in a month, so it can fall under several contracts.
import { itemOf } from '#shared/sales/prices/items.ts';
import type { Database } from '#main/db/open.ts';
import { isContractOf } from '#main/features/inspection/service-reports/ticket-contracts.ts';

export interface TicketContract {
  id: string;
  name: string;
  /** The inspections on this ticket that the contract asked for. */
  items: string[];
}

/** The contracts whose schedules made the ticket, latest first. */
export async function contractsOf(db: Database, ticketId: string): Promise<TicketContract[]> {
  const contracts = await db
    .selectFrom('contracts')
    .select(['id', 'name'])
    .where(isContractOf(ticketId))
    .orderBy('starts_on', 'desc')
    .orderBy('id')
    .execute();
  const asked = await db
    .selectFrom('dues')
    .innerJoin('schedules', 'schedules.id', 'dues.schedule_id')
    .select(['contract_id', 'dues.template_id'])
    .distinct()
    .where('ticket_id', '=', ticketId)
    .where('is_withdrawn', '=', 0)
    .execute();
  return contracts.map((contract) => ({
    ...contract,
    items: asked
      .filter(({ contract_id }) => contract_id === contract.id)
      .map(({ template_id }) => itemOf.inspection(template_id)),
  }));
}
