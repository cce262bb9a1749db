import type { ParsedInput } from '../../../shared/contract.ts';
import { siteLabel } from '../../../shared/customers/tables.ts';
import { formatQuantity } from '../../../shared/money.ts';
import { isPart } from '../../../shared/prices/items.ts';
import type { QuoteFile } from '../../../shared/quotes/calls.ts';
import { headingOf, type Line } from '../../../shared/quotes/lines.ts';
import { quoteName } from '../../../shared/quotes/tables.ts';
import { ticketsTable } from '../../../shared/tickets/tables.ts';
import { shortCode } from '../../../shared/values.ts';
import { findRow, getRow } from '../../db/rows.ts';
import type { Change } from '../../sync/change.ts';
import { creationOf } from '../entries/changes.ts';
import type { Author } from '../users/author.ts';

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
  const { description, equipment_name, site_name } = ticketsTable.fields;

  const entry = ticketsTable.entry.parse({
    ticket_number: `R-${shortCode(ticket_id)}`,
    title: quote.title,
    description: [...lines.map(workOrderOf), `${source}.`].join('\n\n').slice(0, description.max),
    priority: lines.some((line) => line.finding?.severity === 'safety') ? 'high' : 'medium',
    site_id: site.id,
    site_name: siteLabel(site).slice(0, site_name.max),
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
