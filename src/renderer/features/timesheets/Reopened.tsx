import type { ReactNode } from 'react';
import { formatRange } from '../../../shared/date-range.ts';
import { useCall } from '../../bridge/use-call.ts';
import { countOf } from '../../components/count-of.ts';
import { LinkButton } from '../../components/LinkButton.tsx';
import { Notice } from '../../components/Notice.tsx';
import { useFailureToast } from '../../components/use-failure-toast.ts';
import { useToday } from '../../components/use-now.ts';
import { sheetAddress } from './sheet-address.ts';

/** Nobody looks at a past period by chance, and it may already have been paid. */
export function Reopened(): ReactNode {
  const [oldest, ...others] =
    useFailureToast(useCall('timesheets.reopened', { date: useToday() })) ?? [];
  if (oldest === undefined) return null;

  const { id, name, period } = oldest;
  return (
    <Notice
      tone="warning"
      action={<LinkButton to={sheetAddress(period.start, id)}>Open Timesheet</LinkButton>}
    >
      A change has reopened the timesheet of {name} for {formatRange(period)}
      {others.length > 0 && `, and ${countOf(others.length, 'other')}`}.
    </Notice>
  );
}
