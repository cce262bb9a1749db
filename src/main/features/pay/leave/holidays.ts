import { sql } from 'kysely';
import { holidaysTable, leaveTable, type Holiday } from '#shared/pay/leave/tables.ts';
import { formatHours, toHours } from '#shared/pay/time-cards/hours.ts';
import { InvalidError } from '#shared/platform/errors.ts';
import { ruleOn } from '#shared/platform/settings/pay-rule.ts';
import { formatDate } from '#shared/platform/wall-time.ts';
import { mirroredId } from '#main/db/mirrored-id.ts';
import { selectRow, selectRows } from '#main/db/read-row.ts';
import type { Author, Command } from '#main/features/platform/accounts/author.ts';
import { companySettings } from '#main/features/platform/settings/company.ts';
import { replaceLeave } from './save.ts';

type Entered = Pick<Holiday, 'day' | 'name' | 'minutes' | 'is_void'>;

export const setHoliday: Command<'holidays.set'> = async (author, { moved_from, ...holiday }) => {
  if (moved_from !== undefined && moved_from !== holiday.day) {
    const taken = await selectRow(author.db, holidaysTable, mirroredId('holiday', holiday.day));
    if (taken?.is_void === false)
      throw new InvalidError(`${taken.name} is already on that day.`, 'day');
    await saveHoliday(author, { ...holiday, day: moved_from, is_void: true });
  }
  await saveHoliday(author, holiday);
};

async function saveHoliday(author: Author, holiday: Entered): Promise<void> {
  const { db, record } = author;
  const { day, name, minutes, is_void } = holiday;
  const id = mirroredId('holiday', day);
  const stored = await selectRow(db, holidaysTable, id);
  const { workweek_start } = ruleOn(await companySettings(db), day);
  await record({
    kind: 'holiday.set',
    table: holidaysTable,
    rowId: id,
    baseVersion: stored?.version ?? 0,
    fields: holiday,
    derived: stored ? {} : { id, version: 0, workweek_start },
    summary: {
      title: `${name}, ${formatDate(day)}`,
      details: [
        { label: 'Holiday', value: is_void ? 'Removed' : `${formatHours(toHours(minutes))} hours` },
      ],
    },
  });
  await followOwnHolidays(author, holiday, stored?.is_void === false ? stored.minutes : 0);
}

/**
 * A person's own holiday takes the place of the calendar's. So those that had the calendar's hours must change with
 * it, and one that was taken back before the day was on the calendar must not cancel it.
 */
async function followOwnHolidays(
  author: Author,
  { day, minutes, is_void }: Entered,
  minutesBefore: number,
): Promise<void> {
  if (!is_void && minutes === minutesBefore) return;
  const isOwn = sql<boolean>`day = ${day} and kind = 'holiday' and minutes = ${minutesBefore}`;
  for (const { user_id } of await selectRows(author.db, leaveTable, isOwn)) {
    const isPaid = minutesBefore > 0 && !is_void && minutes > 0;
    const own = isPaid
      ? { kind: 'holiday' as const, minutes }
      : { kind: 'leave' as const, minutes: 0 };
    await replaceLeave(author, { user_id, day, ...own });
  }
}
