// The parts of a quoted repair, which its technician confirms.
import { formatQuantity } from '#shared/platform/money.ts';
import { partLabel, partUsesTable, type PartUse } from '#shared/work/parts/tables.ts';
import type { Database } from '#main/db/open.ts';
import { findRow } from '#main/db/rows.ts';
import type { Command } from '#main/features/platform/accounts/author.ts';
import { creationOf, updateOf } from '#main/features/platform/crud/changes.ts';
import { usesOn } from './queries.ts';

type Quoted = Pick<PartUse, 'id' | 'part_id' | 'description' | 'quantity'>;

export async function quotedOn(db: Database, ticketId: string): Promise<Quoted[]> {
  const rows = await db
    .selectFrom('quoted_parts')
    .innerJoin('parts', 'parts.id', 'part_id')
    .select(['quoted_parts.id', 'part_id', 'quantity', 'part_number', 'name', 'unit'])
    .where('ticket_id', '=', ticketId)
    .where('quoted_parts.is_removed', '=', 0)
    .orderBy('name')
    .execute();
  return rows.map(({ id, part_id, quantity, ...part }) => ({
    id,
    part_id,
    description: partLabel(part),
    quantity: formatQuantity(quantity),
  }));
}

export function unrecorded(quoted: Quoted[], uses: PartUse[]): Quoted[] {
  return quoted.filter(
    (one) => !uses.some(({ id, part_id }) => id === one.id || part_id === one.part_id),
  );
}

/** The use takes the quoted part's id, so two technicians who both confirm it record it once. */
export const confirmQuoted: Command<'parts.confirm'> = async (author, { ticket_id, ids }) => {
  const { db, record } = author;
  const waiting = unrecorded(await quotedOn(db, ticket_id), await usesOn(db, ticket_id));
  for (const { id, ...part } of waiting.filter((one) => ids.includes(one.id))) {
    const entry = { ...part, ticket_id, is_void: false };
    const removed = await findRow(db, 'part_uses', id);
    await record(
      removed
        ? await updateOf(author, partUsesTable, { ...removed, changes: entry })
        : await creationOf(author, partUsesTable, { id, entry }),
    );
  }
};
