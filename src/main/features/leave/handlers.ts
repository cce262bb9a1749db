import type { ParsedInput } from '../../../shared/contract.ts';
import { leaveCalls } from '../../../shared/leave/calls.ts';
import { leaveTable } from '../../../shared/leave/tables.ts';
import { formatHours, toHours } from '../../../shared/time-cards/hours.ts';
import { TIME_LABELS } from '../../../shared/time-cards/kinds.ts';
import { ruleOn } from '../../../shared/time-cards/pay-rule.ts';
import { formatDate } from '../../../shared/wall-time.ts';
import { mirroredId } from '../../db/mirrored-id.ts';
import { findRow } from '../../db/rows.ts';
import type { Handlers } from '../feature.ts';
import { companySettings } from '../settings/company.ts';
import { atDesk, type Author } from '../users/author.ts';
import { namesOfPeople } from '../users/names.ts';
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
              label: formatDate(day, 'MMM d, yyyy'),
              value: `${formatHours(toHours(minutes))} hours`,
            },
          ],
        },
      });
    }
  }
}
