// What was done on a ticket, item by item.
// The server has this rule too, as `private.work_on_ticket`. billing-agreement.test.ts checks that they agree.
import { sql } from 'kysely';
import { timeKindSchema } from '#shared/pay/time-cards/kinds.ts';
import { PER, sumOf } from '#shared/platform/money.ts';
import type { Work } from '#shared/sales/billing/owed.ts';
import { itemOf, labelOfTime, type Rate } from '#shared/sales/prices/items.ts';
import { headingOf } from '#shared/sales/quotes/lines.ts';
import { quoteAnswersTable, quotesTable, type QuoteRow } from '#shared/sales/quotes/tables.ts';
import { partLabel } from '#shared/work/parts/tables.ts';
import type { Database } from '#main/db/open.ts';
import { selectRow, selectRows } from '#main/db/read-row.ts';

export async function timeOn(db: Database, ticketId: string): Promise<Work[]> {
  const sums = await db
    .selectFrom('time_cards')
    .select(['kind', sql<number>`total(round(total_hours * 60))`.as('quantity')])
    .where('ticket_id', '=', ticketId)
    .where('voided_at', 'is', null)
    .groupBy('kind')
    .execute();
  return timeKindSchema.options.map((kind) => ({
    item: itemOf.time(kind),
    label: labelOfTime(kind),
    quantity: sums.find((sum) => sum.kind === kind)?.quantity ?? 0,
    per: PER.minutes,
  }));
}

export async function partsOn(db: Database, ticketId: string): Promise<Work[]> {
  const { rows } = await sql<{
    id: string;
    part_id: string | null;
    description: string;
    part_number: string | null;
    name: string | null;
    quantity: number;
  }>`
    select min(part_uses.id) as id, part_id, description, part_number, name, total(round(quantity * 1000)) as quantity
    from part_uses left join parts on parts.id = part_id
    where ticket_id = ${ticketId} and not is_void group by coalesce(part_id, part_uses.id) order by 1`.execute(
    db,
  );
  return rows.map(({ id, part_id, description, part_number, name, quantity }) => ({
    item: part_id === null ? itemOf.writtenIn(id) : itemOf.part(part_id),
    label: part_number === null ? description : partLabel({ part_number, name }),
    quantity,
    per: PER.thousandths,
  }));
}

/** A crane that two people inspected counts once. */
export async function inspectionsOn(db: Database, ticketId: string): Promise<Work[]> {
  const { rows } = await sql<{ template_id: string; label: string; cranes: number }>`
    select template_id, max(template_name) as label, count(distinct equipment_id) as cranes from inspections
    where ticket_id = ${ticketId} and not is_amended and result <> 'not_inspected' group by template_id`.execute(
    db,
  );
  return rows.map(({ template_id, label, cranes }) => ({
    item: itemOf.inspection(template_id),
    label,
    quantity: cranes * PER.thousandths,
    per: PER.thousandths,
  }));
}

export interface Approval {
  quote: QuoteRow;
  /** `listed` is a charge's item on the price list. */
  charges: (Work & Rate & { listed: string | null })[];
  findingIds: string[];
}

/** A ticket comes from one customer answer, so all of its lines belong to one quote. */
export async function approvalOf(db: Database, ticketId: string): Promise<Approval | null> {
  const answers = await selectRows(db, quoteAnswersTable, sql`ticket_id = ${ticketId}`, 'line_id');
  const quote = answers[0] && (await selectRow(db, quotesTable, answers[0].quote_id));
  if (!quote) return null;
  const lines = (quote.sent_lines ?? []).filter(({ id }) =>
    answers.some(({ line_id, is_approved }) => is_approved && line_id === id),
  );
  return {
    quote,
    findingIds: lines.flatMap(({ finding }) => finding?.id ?? []),
    charges: lines.flatMap((line) =>
      line.charges.map(({ id, item, label, quantity, price, is_taxable }) => ({
        item: itemOf.quoted(id),
        listed: item,
        label: `${headingOf(line)}. ${label}`,
        per: PER.thousandths,
        ...{ quantity, price, is_taxable },
      })),
    ),
  };
}

export function beyondQuote(used: Work, { charges }: Approval): Work {
  const quoted = sumOf(charges, ({ listed, quantity }) => (listed === used.item ? quantity : 0));
  return quoted === 0
    ? used
    : { ...used, label: `${used.label}, beyond the quote`, quantity: used.quantity - quoted };
}
