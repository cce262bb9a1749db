// Who is owed something for a past pay period. Working that out for years of periods would slow every payroll,
// so each answer is kept until a trigger sees a change to a card, a day off or a payment near that period.
// A release that changes how pay is worked out must empty `checked_periods` in its migration.
import { randomUUID } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { z } from 'zod';
import { balancesOf, isOwing } from '#shared/pay/timesheets/balance.ts';
import type { DateRange } from '#shared/platform/date-range.ts';
import type { Database } from '#main/db/open.ts';
import { paidLeave } from '../leave/queries.ts';
import { paidCards } from '../time-cards/paid-cards.ts';
import { paymentsFor } from '../timesheets/payments.ts';
import { daysAround, splitCards } from '../timesheets/period-cards.ts';

const owedPeopleSchema = z.array(
  z.object({
    userId: z.string(),
    wasPaid: z.boolean(),
    /** False if all of their hours are from before the app did payroll. */
    hasNewWork: z.boolean(),
  }),
);
type OwedPeople = z.infer<typeof owedPeopleSchema>;

export async function owedPeopleByPeriod(
  db: Database,
  periods: DateRange[],
  everyone: string[],
): Promise<Map<DateRange, OwedPeople>> {
  const rows = await db.selectFrom('checked_periods').selectAll().execute();
  const kept = new Map(rows.map((row) => [`${row.first_day} ${row.last_day}`, row.owed_people]));
  const owed = new Map<DateRange, OwedPeople>();
  for (const period of periods) {
    const known = kept.get(`${period.start} ${period.end}`);
    owed.set(
      period,
      known ? owedPeopleSchema.parse(JSON.parse(known)) : await check(db, period, everyone),
    );
  }
  return owed;
}

async function check(db: Database, period: DateRange, everyone: string[]): Promise<OwedPeople> {
  // The row is made first, so that a change which arrives meanwhile deletes it and no stale answer is kept.
  const id = randomUUID();
  await db
    .replaceInto('checked_periods')
    .values({ id, first_day: period.start, last_day: period.end })
    .execute();
  const people = await owedPeopleOf(db, period, everyone);
  await db
    .updateTable('checked_periods')
    .set({ owed_people: JSON.stringify(people) })
    .where('id', '=', id)
    .execute();
  // Pause, so that the screen stays responsive while years of periods are read.
  await setImmediate();
  return people;
}

async function owedPeopleOf(
  db: Database,
  period: DateRange,
  everyone: string[],
): Promise<OwedPeople> {
  const payments = await paymentsFor(db, period, everyone);
  const cards = await paidCards(db, everyone, daysAround(period));
  const leaveOf = await paidLeave(db, everyone, period);
  return everyone.flatMap((userId) => {
    const worked = splitCards(cards.get(userId) ?? [], period);
    const leave = leaveOf.get(userId) ?? [];
    if (!isOwing(balancesOf([...worked, ...leave], payments.get(userId) ?? []))) return [];
    const hasNewWork = leave.length > 0 || worked.some((card) => card.keeps_total === 0);
    return { userId, wasPaid: payments.has(userId), hasNewWork };
  });
}
