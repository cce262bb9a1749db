import type { DateRange } from '../../shared/date-range.ts';
import { payPeriodOf } from '../../shared/time-cards/pay-period.ts';
import { useCall } from '../bridge/use-call.ts';

/** Gives the pay period of any day. */
export function usePayCalendar(): (date: string) => DateRange {
  const changes = useCall('company.get', null).data?.period_changes ?? [];
  return (date) => payPeriodOf(date, changes);
}
