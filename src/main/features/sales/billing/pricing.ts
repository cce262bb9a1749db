// Which of a ticket's work is charged for, and at what price.
import { isForTicket, timeKindSchema } from '#shared/pay/time-cards/kinds.ts';
import { priced, type PricedWork, type Work } from '#shared/sales/billing/owed.ts';
import type { Basis, BillLine } from '#shared/sales/billing/tables.ts';
import { itemOf, rateIn, TAX, type Rate } from '#shared/sales/prices/items.ts';
import type { Database } from '#main/db/open.ts';
import { pricesOf, type Scopes } from '../prices/scopes.ts';
import type { TicketContract } from './contracts.ts';
import { beyondQuote, inspectionsOn, partsOn, timeOn, type Approval } from './work.ts';

/** These kinds of time are billed only if the company has given them a rate. */
const USUALLY_FREE = timeKindSchema.options.filter((kind) => !isForTicket(kind)).map(itemOf.time);

interface Terms {
  basis: Basis;
  quoted: Approval | null;
  contracts: TicketContract[];
  scopes: Scopes;
  billed: BillLine[];
}

export async function priceTicket(
  db: Database,
  ticketId: string,
  terms: Terms,
): Promise<{ charges: PricedWork[]; covered: Work[]; disputed: string[] }> {
  const { basis, quoted, contracts, scopes, billed } = terms;
  const { chargeable, other } = await workBy(db, ticketId, terms);
  const done = [...chargeable, ...other].filter(({ quantity }) => quantity > 0);
  const prices = await pricesOf(db, [TAX, ...done.map(({ item }) => item)], [ticketId, ...scopes]);
  const own = (item: string): Rate | null => rateIn(prices(item), [ticketId]);
  const wider = scopes.filter((scope) => !contracts.some(({ id }) => id === scope));

  /** The item's rate under each contract that asked for it. */
  function contractRates(item: string): (Rate | null)[] {
    return contracts
      .filter(({ items }) => items.includes(item))
      .map(({ id }) => rateIn(prices(item), [id, ...wider]));
  }
  const isDisputed = (item: string): boolean =>
    new Set(contractRates(item).map((rate) => rate?.price)).size > 1;
  function usual(item: string): Rate | null {
    if (quoted && item === TAX) return { price: quoted.quote.tax_rate, is_taxable: false };
    const agreed = quoted?.charges.find((charge) => charge.item === item) ?? contractRates(item)[0];
    return isDisputed(item) ? null : (agreed ?? rateIn(prices(item), scopes));
  }

  function isCharged(work: Work): boolean {
    const { item } = work;
    if (basis === 'none') return false;
    const isFree =
      USUALLY_FREE.includes(item) && !usual(item) && !billed.some((line) => line.item === item);
    return own(item) !== null || (chargeable.includes(work) && !isFree);
  }
  return {
    charges: priced(done.filter(isCharged), billed, { own, usual }),
    covered: done.filter((work) => !isCharged(work)),
    disputed: done.map(({ item }) => item).filter(isDisputed),
  };
}

/** Work that is not chargeable is included in the other prices, unless the office gives it a price on this ticket. */
async function workBy(
  db: Database,
  ticketId: string,
  { basis, quoted }: Terms,
): Promise<{ chargeable: Work[]; other: Work[] }> {
  const time = await timeOn(db, ticketId);
  const parts = await partsOn(db, ticketId);
  const inspections = await inspectionsOn(db, ticketId);
  if (basis === 'time') return { chargeable: [...time, ...parts], other: inspections };
  if (basis === 'contract') return { chargeable: [...inspections, ...parts], other: time };
  const extras = quoted ? parts.map((part) => beyondQuote(part, quoted)) : parts;
  return { chargeable: quoted?.charges ?? [], other: [...time, ...extras, ...inspections] };
}
