import { sql, type SqlBool } from 'kysely';
import type { CallOutput } from '#shared/contract.ts';
import type { DateRange } from '#shared/platform/date-range.ts';
import type { Database } from '#main/db/open.ts';
import { holidaysWithin } from '#main/features/pay/leave/queries.ts';

type Absences = CallOutput<'dispatch.board'>['absences'];

/** Includes leave entered at this desk that the server has not yet turned into absences. */
export function absencesWithin(db: Database, { start, end }: DateRange): Promise<Absences> {
  const isWithin = sql<SqlBool>`day between ${start} and ${end}`;
  return db
    .selectFrom('absences')
    .select(['user_id', 'day', 'kind'])
    .where(isWithin)
    .where('is_void', '=', 0)
    .where('id', 'not in', db.selectFrom('leave_days').select('id').where(isWithin))
    .union(
      db
        .selectFrom('leave_days')
        .select(['user_id', 'day', 'kind'])
        .where(isWithin)
        .where('minutes', '>', 0),
    )
    .execute();
}

/** A holiday is shown for everyone who is not away anyway. */
export async function absencesOnBoard(
  db: Database,
  range: DateRange,
  people: string[],
): Promise<Absences> {
  const absences = await absencesWithin(db, range);
  const holidays = (await holidaysWithin(db, range)).flatMap(({ day }) =>
    people
      .filter((id) => !absences.some((one) => one.user_id === id && one.day === day))
      .map((user_id) => ({ user_id, day, kind: 'holiday' as const })),
  );
  return [...absences, ...holidays];
}
