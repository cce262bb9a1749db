// Prices one completed ticket, by its quote, its contract, or time and materials.
import { hash } from 'node:crypto';
import { sql } from 'kysely';
import type { Queued } from '../../../shared/billing/calls.ts';
import { netOf, owedOf, priced, totalOf, type Work } from '../../../shared/billing/owed.ts';
import {
  BASES,
  billingLinesTable,
  type Basis,
  type Bill,
  type Billing,
} from '../../../shared/billing/tables.ts';
import type { Contract } from '../../../shared/contracts/tables.ts';
import { customersTable, type Customer } from '../../../shared/customers/tables.ts';
import { isUsuallyTaxable, itemOf, rateIn, TAX, type Rate } from '../../../shared/prices/items.ts';
import { quoteName } from '../../../shared/quotes/tables.ts';
import { ticketsTable } from '../../../shared/tickets/tables.ts';
import { localDate } from '../../../shared/wall-time.ts';
import type { Database } from '../../db/open.ts';
import { selectRow, selectRows, type RowOf } from '../../db/read-row.ts';
import { findRow } from '../../db/rows.ts';
import { contractsInForce, pricesOf, scopesOfCustomer } from '../prices/scopes.ts';
import { fieldStops, openFindingStops, type Watch } from './stops.ts';
import { approvalOf, inspectionsOn, partsOn, timeOn, type Approval } from './work.ts';

/** Billed only if the company has given them a rate. */
const USUALLY_FREE = [itemOf.time('shop'), itemOf.time('training')];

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
  // Whoever has been billed gets the adjustments, even if the site has changed hands.
  const payer = billed.length > 0 ? ledger.at(-1)?.customer_id : undefined;
  const customer = await survivingCustomer(
    db,
    payer ?? billing.customer_id ?? site?.customer_id ?? null,
  );
  const completed_on = localDate(billing.completed_at, site?.time_zone ?? watch.zone);

  const [approval, contract] = [await approvalOf(db, ticket.id), await contractOf(db, ticket.id)];
  const basis = billing.basis ?? (approval && 'quote') ?? (contract && 'contract') ?? 'time';
  const quoted = basis === 'quote' ? approval : null;
  const { chargeable, other } = await workBy(db, ticket.id, basis, quoted);

  const scopes = [
    ...(contract
      ? [contract.id]
      : await contractsInForce(db, customer?.id ?? null, ticket.site_id, completed_on)),
    ...(await scopesOfCustomer(db, customer?.id ?? null)),
  ];
  const items = [TAX, ...[...chargeable, ...other].map(({ item }) => item)];
  const prices = await pricesOf(db, items, [ticket.id, ...scopes]);
  const own = (item: string): Rate | null => rateIn(prices(item), [ticket.id]);
  const usual = (item: string): Rate | null =>
    quotedRate(quoted, item) ?? rateIn(prices(item), scopes);

  const isCharged = (work: Work): boolean => {
    const { item } = work;
    if (basis === 'none') return false;
    if (own(item) !== null) return true;
    const isFree =
      USUALLY_FREE.includes(item) && !usual(item) && !billed.some((line) => line.item === item);
    return chargeable.includes(work) && !isFree;
  };
  const done = [...chargeable, ...other].filter(({ quantity }) => quantity > 0);
  const charges = priced(done.filter(isCharged), billed, { own, usual });
  const covered = done.filter((work) => !isCharged(work));

  const bill: Bill = {
    ticket_id: ticket.id,
    ticket_number: ticket.ticket_number,
    title: ticket.title,
    site: site?.name ?? ticket.site_name,
    completed_on,
    customer_id: customer?.id ?? null,
    customer: customer?.name ?? '',
    bill_to: customer?.bill_to ?? null,
    po_number: billing.po_number ?? approval?.po_number ?? contract?.po_number ?? null,
    priced_by: describeBasis(basis, quoted, contract),
    adjusts: billed.length > 0 ? (ledger[0]?.run_number ?? null) : null,
    lines: owedOf(charges, billed),
  };
  const stops = [
    ...(customer === null && charges.length > 0 ? ['It has no customer.'] : []),
    ...(customer?.needs_po && bill.po_number === null && charges.length > 0
      ? [`No purchase order, which ${customer.name} needs.`]
      : []),
    ...(basis === 'quote' && quoted === null ? ['No line of a quote is approved for it.'] : []),
    ...charges.filter(({ price }) => price === null).map(({ label }) => `No price for ${label}.`),
    ...(quoted ? await openFindingStops(db, quoted.findingIds) : []),
    ...(basis === 'none' ? [] : await fieldStops(db, ticket, billing, watch)),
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

/** What is not chargeable is covered by the rest, unless the office prices it on this ticket. */
async function workBy(
  db: Database,
  ticketId: string,
  basis: Basis,
  quoted: Approval | null,
): Promise<{ chargeable: Work[]; other: Work[] }> {
  const time = await timeOn(db, ticketId);
  const parts = await partsOn(db, ticketId);
  const inspections = await inspectionsOn(db, ticketId);
  if (basis === 'time') return { chargeable: [...time, ...parts], other: inspections };
  if (basis === 'contract') return { chargeable: [...inspections, ...parts], other: time };
  return { chargeable: quoted?.charges ?? [], other: [...time, ...parts, ...inspections] };
}

function quotedRate(quoted: Approval | null, item: string): Rate | null {
  if (quoted && item === TAX) return { price: quoted.quote.tax_rate, is_taxable: false };
  return quoted?.charges.find((charge) => charge.item === item) ?? null;
}

type ContractName = Pick<Contract, 'id' | 'name' | 'po_number'>;

/** The one whose schedule made the ticket. */
async function contractOf(db: Database, ticketId: string): Promise<ContractName | null> {
  const contract = await db
    .selectFrom('dues')
    .innerJoin('schedules', 'schedules.id', 'dues.schedule_id')
    .innerJoin('contracts', 'contracts.id', 'schedules.contract_id')
    .select(['contracts.id', 'name', 'po_number'])
    .where('ticket_id', '=', ticketId)
    .orderBy('starts_on', 'desc')
    .executeTakeFirst();
  return contract ?? null;
}

async function survivingCustomer(db: Database, id: string | null): Promise<Customer | null> {
  const named = await selectRow(db, customersTable, id);
  return named?.merged_into ? selectRow(db, customersTable, named.merged_into) : named;
}

function describeBasis(
  basis: Basis,
  quoted: Approval | null,
  contract: ContractName | null,
): string {
  if (quoted) return quoteName(quoted.quote);
  return basis === 'contract' && contract ? `Contract: ${contract.name}` : (BASES[basis][0] ?? '');
}
