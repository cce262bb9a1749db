import { formatRange, type DateRange } from '../../../shared/date-range.ts';
import { AppError } from '../../../shared/errors.ts';
import { formatHours } from '../../../shared/time-cards/hours.ts';
import { sumHours } from '../../../shared/timesheets/overtime.ts';
import { isReadyToApprove } from '../../../shared/timesheets/readiness.ts';
import { marksTable } from '../../../shared/timesheets/tables.ts';
import { newId } from '../../../shared/values.ts';
import type { Author } from '../users/author.ts';
import { nameOf } from '../users/names.ts';
import { checkMayApprove } from './app-version.ts';
import { fingerprintOf } from './fingerprint.ts';
import { readOnePeriod, readPeriod, toSheet, type Worked } from './sheets.ts';

const KINDS = {
  sign_off: { operation: 'timesheet.sign_off', title: 'Sign off a pay period' },
  approval: { operation: 'timesheet.approve', title: 'Approve a pay period' },
};

interface Signer {
  kind: keyof typeof KINDS;
  app_version: string;
}

/** Signs off or approves exactly what was on the screen, or nothing. */
export async function markAsSeen(
  author: Author,
  signer: Signer,
  period: DateRange,
  { user_id, fingerprint }: { user_id: string; fingerprint: string },
): Promise<void> {
  const worked = await readOnePeriod(author.writer.db, period, user_id);
  if (fingerprintOf(worked.cards) !== fingerprint)
    throw new AppError('invalid', 'A card of this period has just changed. Look at it again.');
  if (worked.cards.some((card) => card.clock_out === null))
    throw new AppError('invalid', 'A card of this period is still open. Close it first.');
  if (!worked.standing[signer.kind]?.is_current) await mark(author, signer, worked);
}

export async function approveSigned(
  author: Author,
  period: DateRange,
  app_version: string,
): Promise<number> {
  const everyone = await readPeriod(author.writer.db, period);
  const ready = everyone.filter((worked) => isReadyToApprove(toSheet(worked)));
  for (const worked of ready) await mark(author, { kind: 'approval', app_version }, worked);
  return ready.length;
}

async function mark(
  { workspace, writer, now }: Author,
  { kind, app_version }: Signer,
  { id: user_id, name, period, cards }: Worked,
): Promise<void> {
  if (kind === 'approval') await checkMayApprove(writer.db, app_version);
  const id = newId();
  const hours = sumHours(cards).total;
  await workspace.sync.record(writer, {
    kind: KINDS[kind].operation,
    table: marksTable,
    rowId: id,
    baseVersion: 0,
    fields: { user_id, period_start: period.start, hours, fingerprint: fingerprintOf(cards) },
    unstored: { app_version },
    derived: {
      id,
      version: 0,
      kind,
      maker_name: await nameOf(writer.db, workspace.user.id),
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
