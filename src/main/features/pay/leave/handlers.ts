import type { ParsedInput } from '#shared/contract.ts';
import { leaveCalls } from '#shared/pay/leave/calls.ts';
import { leaveTable } from '#shared/pay/leave/tables.ts';
import { formatHours, toHours } from '#shared/pay/time-cards/hours.ts';
import { TIME_LABELS } from '#shared/pay/time-cards/kinds.ts';
import { ruleOn } from '#shared/platform/settings/pay-rule.ts';
import { formatDate } from '#shared/platform/wall-time.ts';
import { mirroredId } from '#main/db/mirrored-id.ts';
import { findRow } from '#main/db/rows.ts';
import type { Handlers } from '#main/features/feature.ts';
import { atDesk, type Author } from '#main/features/platform/accounts/author.ts';
import { namesOfPeople } from '#main/features/platform/accounts/names.ts';
import { companySettings } from '#main/features/platform/settings/company.ts';
import { leaveWithin } from './queries.ts';

export const leaveHandlers: Handlers<typeof leaveCalls> = {
  async 'leave.list'(range, { db }) {
    const names = await namesOfPeople(db);
    return (await leaveWithin(db, range))
      .map((day) => ({ ...day, name: names.get(day.user_id) ?? '' }))
      .sort(
        (left, right) => left.day.localeCompare(right.day) || left.name.localeCompare(right.name),
      );
  },
  'leave.set': atDesk('payroll', setLeave),
};

async function setLeave(
  { db, record }: Author,
  { people, days, kind, minutes }: ParsedInput<'leave.set'>,
): Promise<void> {
  const [company, names] = [await companySettings(db), await namesOfPeople(db)];
  for (const user_id of people) {
    for (const day of days) {
      const id = mirroredId(user_id, day);
      const stored = await findRow(db, 'leave_days', id);
      if (stored ? stored.kind === kind && stored.minutes === minutes : minutes === 0) continue;
      await record({
        kind: 'leave.set',
        table: leaveTable,
        rowId: id,
        baseVersion: stored?.version ?? 0,
        fields: { user_id, day, kind, minutes },
        derived: stored
          ? {}
          : { id, version: 0, workweek_start: ruleOn(company, day).workweek_start },
        summary: {
          title: `${TIME_LABELS[kind]} for ${names.get(user_id)}`,
          details: [
            {
              label: formatDate(day),
              value: `${formatHours(toHours(minutes))} hours`,
            },
          ],
        },
      });
    }
  }
}
