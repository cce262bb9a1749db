import { leaveTable, type LeaveDay } from '#shared/pay/leave/tables.ts';
import { formatHours, toHours } from '#shared/pay/time-cards/hours.ts';
import { TIME_LABELS } from '#shared/pay/time-cards/kinds.ts';
import { ruleOn } from '#shared/platform/settings/pay-rule.ts';
import { formatDate } from '#shared/platform/wall-time.ts';
import { mirroredId } from '#main/db/mirrored-id.ts';
import { findRow } from '#main/db/rows.ts';
import type { Author } from '#main/features/platform/accounts/author.ts';
import { nameOf } from '#main/features/platform/accounts/names.ts';
import { companySettings } from '#main/features/platform/settings/company.ts';
import { isHoliday } from './queries.ts';

type Leave = Pick<LeaveDay, 'user_id' | 'day' | 'kind' | 'minutes'> & { is_from_dispatch?: true };

/** Leave never replaces a person's own holiday, or the taking back of one that is on the calendar. */
export async function saveLeave(author: Author, leave: Leave): Promise<void> {
  const { user_id, day, kind, minutes } = leave;
  const stored = await findRow(author.db, 'leave_days', mirroredId(user_id, day));
  if (
    kind !== 'holiday' &&
    stored?.kind === 'holiday' &&
    (stored.minutes > 0 || (await isHoliday(author.db, day)))
  )
    return;
  // A holiday of zero minutes is stored, because it takes back the calendar's.
  if (minutes === 0 && kind !== 'holiday' && !stored?.minutes) return;
  await replaceLeave(author, leave);
}

export async function replaceLeave({ db, record }: Author, given: Leave): Promise<void> {
  const { is_from_dispatch = false, ...leave } = given;
  const { user_id, day, kind, minutes } = leave;
  const id = mirroredId(user_id, day);
  const stored = await findRow(db, 'leave_days', id);
  const isSame = stored?.kind === kind && stored.minutes === minutes;
  if (isSame && Boolean(stored.is_from_dispatch) === is_from_dispatch) return;
  const { workweek_start } = ruleOn(await companySettings(db), day);
  await record({
    kind: 'leave.set',
    table: leaveTable,
    rowId: id,
    baseVersion: stored?.version ?? 0,
    fields: leave,
    unstored: is_from_dispatch ? { is_from_dispatch } : {},
    derived: { is_from_dispatch, ...(!stored && { id, version: 0, workweek_start }) },
    summary: {
      title: `${TIME_LABELS[kind]} for ${await nameOf(db, user_id)}`,
      details: [{ label: formatDate(day), value: `${formatHours(toHours(minutes))} hours` }],
    },
  });
}
