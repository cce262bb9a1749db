// One completed ticket in the billing queue: whom to bill, for what, and what blocks it.
import { hash } from 'node:crypto';
import { sql } from 'kysely';
import { localDate } from '#shared/platform/wall-time.ts';
import { customersTable, type Customer } from '#shared/register/customers/tables.ts';
import type { Queued } from '#shared/sales/billing/calls.ts';
import { netOf, owedOf, totalOf } from '#shared/sales/billing/owed.ts';
import {
  BASES,
  billingLinesTable,
  type Basis,
  type Bill,
  type Billing,
} from '#shared/sales/billing/tables.ts';
import { isUsuallyTaxable } from '#shared/sales/prices/items.ts';
import { quoteName, unreadableMessage } from '#shared/sales/quotes/tables.ts';
import { ticketsTable } from '#shared/work/tickets/tables.ts';
import type { Database } from '#main/db/open.ts';
import { selectRow, selectRows, type RowOf } from '#main/db/read-row.ts';
import { findRow } from '#main/db/rows.ts';
import { purchaseOrderOf } from '#main/features/inspection/service-reports/purchase-order.ts';
import { contractsInForce, scopesOfCustomer } from '../prices/scopes.ts';
import { fieldBlockers, openFindingBlockers, type Watch } from './blockers.ts';
import { contractsOf, type TicketContract } from './contracts.ts';
import { priceTicket } from './pricing.ts';
import { approvalOf, type Approval } from './work.ts';

export async function queuedOf(
  db: Database,
  ticket: RowOf<typeof ticketsTable>,
  billing: Billing,
  watch: Watch,
): Promise<Queued> {
  const ledger = await selectRows(
    db,
    billingLinesTable,
    sql`ticket_id = ${ticket.id}`,
    'run_number, item',
  );
  const billed = netOf(ledger);
  const site = await findRow(db, 'sites', ticket.site_id);
  // Adjustments go to the customer who was billed first, even if the site has a new owner.
  const payer = billed.length > 0 ? ledger.at(-1)?.customer_id : undefined;
  const customer = await survivingCustomer(
    db,
    payer ?? billing.customer_id ?? site?.customer_id ?? null,
  );
  const completed_on = localDate(billing.completed_at, site?.time_zone ?? watch.zone);

  const [approval, contracts] = [await approvalOf(db, ticket.id), await contractsOf(db, ticket.id)];
  const basis = billing.basis ?? (approval && 'quote') ?? (contracts[0] && 'contract') ?? 'time';
  const quoted = basis === 'quote' ? approval : null;
  const scopes = [
    ...(contracts.length > 0
      ? contracts.map(({ id }) => id)
      : await contractsInForce(db, customer?.id ?? null, ticket.site_id, completed_on)),
    ...(await scopesOfCustomer(db, customer?.id ?? null)),
  ];
  const { charges, covered, disputed } = await priceTicket(db, ticket.id, {
    basis,
    quoted,
    contracts,
    scopes,
    billed,
  });

  const bill: Bill = {
    ticket_id: ticket.id,
    ticket_number: ticket.ticket_number,
    title: ticket.title,
    site: site?.name ?? ticket.site_name,
    completed_on,
    customer_id: customer?.id ?? null,
    customer: customer?.name ?? '',
    bill_to: customer?.bill_to ?? null,
    po_number: await purchaseOrderOf(db, ticket.id),
    priced_by: describeBasis(basis, quoted, contracts),
    adjusts: billed.length > 0 ? (ledger[0]?.run_number ?? null) : null,
    lines: owedOf(charges, billed),
  };
  const stops = [
    ...(billing.predates_billing
      ? ['It was completed before billing began here, and has changed since. Say how to bill it.']
      : []),
    ...(customer === null && charges.length > 0 ? ['It has no customer.'] : []),
    ...(customer?.needs_po && bill.po_number === null && charges.length > 0
      ? [`No purchase order, which ${customer.name} needs.`]
      : []),
    ...(basis === 'quote' && quoted === null ? ['No line of a quote is approved for it.'] : []),
    ...(quoted?.quote.sent_lines === null ? [unreadableMessage(quoted.quote)] : []),
    ...charges
      .filter(({ price }) => price === null)
      .map(
        ({ item, label }) =>
          `No price for ${label}${disputed.includes(item) ? ': its contracts differ' : ''}.`,
      ),
    ...(quoted ? await openFindingBlockers(db, quoted.findingIds) : []),
    ...(basis === 'none' ? [] : await fieldBlockers(db, ticket, billing, watch)),
  ];

  return {
    id: ticket.id,
    billing,
    bill,
    work: [
      ...charges.map((charge) => ({ ...charge, is_covered: false })),
      ...covered.map((work) => ({
        ...work,
        price: null,
        is_taxable: isUsuallyTaxable(work.item),
        is_covered: true,
      })),
    ],
    billed: totalOf({ lines: billed }),
    stops,
    digest: hash('sha256', JSON.stringify(bill)),
  };
}

async function survivingCustomer(db: Database, id: string | null): Promise<Customer | null> {
  const named = await selectRow(db, customersTable, id);
  return named?.merged_into ? selectRow(db, customersTable, named.merged_into) : named;
}

function describeBasis(basis: Basis, quoted: Approval | null, contracts: TicketContract[]): string {
  if (quoted) return quoteName(quoted.quote);
  const contract = [...new Set(contracts.map(({ name }) => name))].join(', ');
  return basis === 'contract' && contract ? `Contract: ${contract}` : (BASES[basis][0] ?? '');
}
