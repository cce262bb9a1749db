import type { ParsedInput } from '#shared/contract.ts';
import { formatQuantity } from '#shared/platform/money.ts';
import { shortCode } from '#shared/platform/values.ts';
import { isPart } from '#shared/sales/prices/items.ts';
import type { QuoteFile } from '#shared/sales/quotes/calls.ts';
import { headingOf, type Line } from '#shared/sales/quotes/lines.ts';
import { quoteName } from '#shared/sales/quotes/tables.ts';
import { ticketsTable } from '#shared/work/tickets/tables.ts';
import { findRow, getRow } from '#main/db/rows.ts';
import type { Author } from '#main/features/platform/accounts/author.ts';
import { creationOf } from '#main/features/platform/crud/changes.ts';
import { siteNameOf } from '#main/features/work/tickets/place.ts';
import type { Change } from '#main/sync/change.ts';

/** A technician reads it, so it has the work and the parts to bring, and no price. */
export async function repairTicket(
  author: Author,
  { quote }: QuoteFile,
  lines: Line[],
  { ticket_id, po_number }: ParsedInput<'quotes.answer'>,
): Promise<Change | null> {
  const { db } = author;
  const site = await getRow(db, 'sites', quote.site_id, 'site');
  const finding = await findRow(
    db,
    'defects',
    lines.find((line) => line.finding)?.finding?.id ?? null,
  );
  const foundOn = await findRow(db, 'service_tickets', finding?.found_on_ticket_id ?? null);
  const cranes = new Set(lines.flatMap((line) => line.finding?.crane ?? []));
  const source = [quoteName(quote), po_number && `purchase order ${po_number}`]
    .filter(Boolean)
    .join(', ');
  const { description, equipment_name } = ticketsTable.fields;

  const entry = ticketsTable.entry.parse({
    ticket_number: `R-${shortCode(ticket_id)}`,
    title: quote.title,
    description: [...lines.map(workOrderOf), `${source}.`].join('\n\n').slice(0, description.max),
    priority: lines.some((line) => line.finding?.severity === 'safety') ? 'high' : 'medium',
    site_id: site.id,
    site_name: await siteNameOf(db, site.id),
    equipment_name: [...cranes].join(', ').slice(0, equipment_name.max),
    job_id: foundOn?.job_id ?? null,
  });
  return creationOf(author, ticketsTable, { id: ticket_id, entry });
}

function workOrderOf(line: Line): string {
  const parts = line.charges
    .filter(({ item }) => isPart(item ?? ''))
    .map(({ quantity, label }) => `${formatQuantity(quantity)} × ${label}`);
  return [headingOf(line), line.work, parts.length > 0 && `Parts: ${parts.join('; ')}`]
    .filter(Boolean)
    .join('\n');
}
