import type { DateRange } from '#shared/platform/date-range.ts';
import { payPeriodOf } from '#shared/platform/settings/pay-period.ts';
import { useCall } from '#renderer/bridge/use-call.ts';

/** Gives the pay period of any day. */
export function usePayCalendar(): (date: string) => DateRange {
  const changes = useCall('company.get', null).data?.period_changes ?? [];
  return (date) => payPeriodOf(date, changes);
}
