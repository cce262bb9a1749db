import { firstDayNeeded } from '#shared/pay/time-cards/history.ts';
import { localDate, systemZone } from '#shared/platform/wall-time.ts';
import type { CallContext } from '#main/features/feature.ts';
import { periodOn } from '#main/features/platform/settings/company.ts';
import { requireRecordsFrom } from '#main/features/platform/sync/history.ts';

/** A period's figures are never worked out from some of its cards. */
export async function requirePeriodRecords(context: CallContext, date: string): Promise<void> {
  const period = await periodOn(context.db, date);
  // A tablet whose clock is years behind must still show today's cards.
  if (period.end >= localDate(context.now, systemZone())) return;
  await requireRecordsFrom(context, firstDayNeeded(period));
}
