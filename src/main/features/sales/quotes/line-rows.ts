// Reads a quote's lines: from its rows until it is sent, and from its sent copy after that.
import { lineOfRows, safetyFirst, type Line } from '#shared/sales/quotes/lines.ts';
import {
  quoteChargesTable,
  quoteLinesTable,
  type ChargeRow,
  type LineRow,
} from '#shared/sales/quotes/line-tables.ts';
import type { QuoteRow } from '#shared/sales/quotes/tables.ts';
import type { Database } from '#main/db/open.ts';
import { selectRows } from '#main/db/read-row.ts';
import { among, idsOf } from '#main/db/search.ts';

export interface StoredLine {
  row: LineRow;
  charges: ChargeRow[];
}

/** Includes the lines and charges that were removed. */
export async function storedLinesOf(db: Database, quoteIds: string[]): Promise<StoredLine[]> {
  const rows = await selectRows(db, quoteLinesTable, among('quote_id', quoteIds), 'place, key');
  const charges = Map.groupBy(
    await selectRows(db, quoteChargesTable, among('line_id', idsOf(rows)), 'place, key'),
    ({ line_id }) => line_id,
  );
  return rows.map((row) => ({ row, charges: charges.get(row.id) ?? [] }));
}

export function linesIn(stored: StoredLine[]): Line[] {
  const kept = stored.filter(({ row }) => !row.is_void);
  return safetyFirst(kept.map(({ row, charges }) => lineOfRows(row, charges)));
}

/** A line has the same id in every revision. */
export async function approvalsOf(
  db: Database,
  lineIds: string[],
): Promise<{ quote_id: string; line_id: string }[]> {
  return db
    .selectFrom('quote_answers')
    .select(['quote_id', 'line_id'])
    .where(among('line_id', lineIds))
    .where('is_approved', '=', 1)
    .execute();
}

/** By quote id. Null for a sent copy that this app cannot read. A line leaves a draft once it is approved. */
export async function linesOf(
  db: Database,
  quotes: QuoteRow[],
): Promise<Map<string, Line[] | null>> {
  const unsent = quotes.filter(({ sent_at }) => sent_at === null);
  const rows = await storedLinesOf(db, idsOf(unsent));
  const approved = await approvalsOf(
    db,
    rows.map(({ row }) => row.key),
  );
  const stored = Map.groupBy(
    rows.filter(({ row }) => !approved.some(({ line_id }) => line_id === row.key)),
    ({ row }) => row.quote_id,
  );
  return new Map(
    quotes.map(({ id, sent_at, sent_lines }) => [
      id,
      sent_at === null ? linesIn(stored.get(id) ?? []) : sent_lines,
    ]),
  );
}
