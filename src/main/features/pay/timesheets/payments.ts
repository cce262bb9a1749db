import type { Selectable } from 'kysely';
import type { DateRange } from '#shared/platform/date-range.ts';
import type { Database } from '#main/db/open.ts';
import { among } from '#main/db/search.ts';
import type { Tables } from '#main/db/tables.ts';

export type Payment = Selectable<Tables['payroll_lines']>;

/** By user: what has been paid for the hours of a period, in whichever run. */
export async function paymentsFor(
  db: Database,
  period: DateRange,
  userIds: string[],
): Promise<Map<string, Payment[]>> {
  const lines = await db
    .selectFrom('payroll_lines')
    .selectAll()
    .where('period_start', '=', period.start)
    .where(among('user_id', userIds))
    .execute();
  return Map.groupBy(lines, (line) => line.user_id);
}
