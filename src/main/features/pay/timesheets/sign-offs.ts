import type { ParsedInput } from '#shared/contract.ts';
import { formatHours } from '#shared/pay/time-cards/hours.ts';
import { isOwing } from '#shared/pay/timesheets/balance.ts';
import { sumHours } from '#shared/pay/timesheets/overtime.ts';
import { isReadyToApprove } from '#shared/pay/timesheets/readiness.ts';
import { marksTable } from '#shared/pay/timesheets/tables.ts';
import { formatRange } from '#shared/platform/date-range.ts';
import { InvalidError } from '#shared/platform/errors.ts';
import { newId } from '#shared/platform/values.ts';
import { localDate, systemZone } from '#shared/platform/wall-time.ts';
import type { Author, Command } from '#main/features/platform/accounts/author.ts';
import { nameOf } from '#main/features/platform/accounts/names.ts';
import { periodOn } from '#main/features/platform/settings/company.ts';
import { fingerprintOf } from './fingerprint.ts';
import { partsOf, readOnePeriod, readPeriod, toSheet, type Worked } from './sheets.ts';

const KINDS = {
  sign_off: { operation: 'timesheet.sign_off', title: 'Sign off a pay period' },
  approval: { operation: 'timesheet.approve', title: 'Approve a pay period' },
};

type Kind = keyof typeof KINDS;

/** Signs off or approves exactly what was on the screen, or nothing. */
export async function markAsSeen(
  author: Author,
  kind: Kind,
  { date, user_id, fingerprint }: ParsedInput<'timesheets.approve'>,
): Promise<void> {
  const worked = await readOnePeriod(author.db, await periodOn(author.db, date), user_id);
  if (worked.period.start > localDate(author.now, systemZone()))
    throw new InvalidError('That pay period has not begun.');
  if (fingerprintOf(worked) !== fingerprint)
    throw new InvalidError('A card of this period has just changed. Check it again.');
  if (worked.cards.some((card) => card.clock_out === null))
    throw new InvalidError('A card of this period is still open. Close it first.');
  if (!worked.standing[kind]?.is_current) await mark(author, kind, worked);
}

export async function approveSigned(author: Author, { date }: { date: string }): Promise<number> {
  const everyone = await readPeriod(author.db, await periodOn(author.db, date));
  const ready = everyone.filter((worked) => isReadyToApprove(toSheet(worked)));
  for (const worked of ready) await mark(author, 'approval', worked);
  return ready.length;
}

export const withdrawApproval: Command<'timesheets.withdraw'> = async (
  { db, record },
  { date, user_id },
) => {
  const worked = await readOnePeriod(db, await periodOn(db, date), user_id);
  if (worked.payments.length > 0 && !isOwing(worked.balances))
    throw new InvalidError('That timesheet has been paid. Correct its cards instead.');
  for (const { id, version } of worked.marks.filter(({ kind }) => kind === 'approval'))
    await record({
      kind: 'timesheet.withdraw',
      table: marksTable,
      rowId: id,
      baseVersion: version,
      fields: {},
      derived: { is_withdrawn: true },
      summary: {
        title: 'Withdraw an approval',
        details: [{ label: worked.name, value: formatRange(worked.period) }],
      },
    });
};

async function mark(
  { db, userId, now, record, appVersion }: Author,
  kind: Kind,
  worked: Worked,
): Promise<void> {
  const { id: user_id, name, period } = worked;
  const id = newId();
  const hours = sumHours(partsOf(worked)).total;
  await record({
    kind: KINDS[kind].operation,
    table: marksTable,
    rowId: id,
    baseVersion: 0,
    fields: { user_id, period_start: period.start, hours, fingerprint: fingerprintOf(worked) },
    unstored: { app_version: appVersion },
    derived: {
      id,
      version: 0,
      kind,
      is_withdrawn: false,
      maker_name: await nameOf(db, userId),
      made_at: now.toISOString(),
    },
    summary: {
      title: KINDS[kind].title,
      details: [
        { label: 'Technician', value: name },
        { label: 'Period', value: formatRange(period) },
        { label: 'Hours', value: formatHours(hours) },
      ],
    },
  });
}
