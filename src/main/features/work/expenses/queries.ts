import { sql } from 'kysely';
import { expensesTable, type Expense } from '#shared/work/expenses/tables.ts';
import type { Database } from '#main/db/open.ts';
import { selectRows } from '#main/db/read-row.ts';

export function expensesOn(db: Database, ticketId: string): Promise<Expense[]> {
  return selectRows(
    db,
    expensesTable,
    sql`ticket_id = ${ticketId} and not is_void`,
    'day, created_at, id',
  );
}
