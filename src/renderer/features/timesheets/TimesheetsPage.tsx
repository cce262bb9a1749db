import { Button } from '@fluentui/react-components';
import { ArrowDownloadRegular, SearchRegular } from '@fluentui/react-icons';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { searchFor } from '../../../shared/search.ts';
import { jobLabel } from '../../../shared/tickets/ticket.ts';
import { formatRange } from '../../../shared/time/date-range.ts';
import { payPeriodOf, PERIOD_DAYS } from '../../../shared/time/pay-period.ts';
import { shiftDate } from '../../../shared/time/wall-time.ts';
import type { Sheet } from '../../../shared/timesheets/calls.ts';
import { isReadyToApprove } from '../../../shared/timesheets/readiness.ts';
import { calendarDate, id } from '../../../shared/values.ts';
import { useAction } from '../../bridge/use-action.ts';
import { useCall, useReadAhead } from '../../bridge/use-call.ts';
import { ConfirmDialog } from '../../components/ConfirmDialog.tsx';
import { countOf } from '../../components/count-of.ts';
import { EmptyState } from '../../components/EmptyState.tsx';
import { LinkButton } from '../../components/LinkButton.tsx';
import { useLayout } from '../../components/layout.ts';
import { Loaded } from '../../components/Loaded.tsx';
import { Notice } from '../../components/Notice.tsx';
import { Page } from '../../components/Page.tsx';
import { SearchField } from '../../components/SearchField.tsx';
import { Stepper } from '../../components/Stepper.tsx';
import { useFailureToast } from '../../components/use-failure-toast.ts';
import { useToday } from '../../components/use-now.ts';
import { toasts } from '../../components/toasts.ts';
import { Exceptions } from './Exceptions.tsx';
import { ExportDialog } from './ExportDialog.tsx';
import { HoursGrid } from './HoursGrid.tsx';
import { Reopened } from './Reopened.tsx';
import { sheetAddress } from './sheet-address.ts';
import { SheetPage } from './SheetPage.tsx';

export function TimesheetsPage(): ReactElement {
  const [parameters] = useSearchParams();
  const date = calendarDate.catch(useToday()).parse(parameters.get('date'));
  const userId = id.safeParse(parameters.get('user')).data;
  const jobId = id.safeParse(parameters.get('job')).data ?? null;
  return userId ? (
    <SheetPage date={date} userId={userId} />
  ) : (
    <PeriodPage firstDate={date} jobId={jobId} />
  );
}

function PeriodPage({
  firstDate,
  jobId,
}: {
  firstDate: string;
  jobId: string | null;
}): ReactElement {
  const layout = useLayout();
  const [date, setDate] = useState(payPeriodOf(firstDate).start);
  const [search, setSearch] = useState('');
  const [isExporting, setIsExporting] = useState(false);
  const query = useCall(
    'timesheets.period',
    { date, job_id: jobId },
    { placeholderData: keepPreviousData },
  );
  useReadAhead(
    'timesheets.period',
    [{ date: shiftDate(date, -PERIOD_DAYS), job_id: jobId }],
    query,
  );
  const job = useFailureToast(
    useCall('jobs.get', { id: jobId ?? '' }, { enabled: jobId !== null }),
  );
  const isMatch = searchFor(search);
  const sheets = query.data?.sheets ?? [];

  return (
    <Page
      title="Timesheets"
      subtitle={`Pay period: ${formatRange(payPeriodOf(date))}`}
      width="wide"
      backTo="/admin"
      action={
        <div className={layout.row}>
          <Stepper
            unit="pay period"
            onStep={(steps) => setDate(shiftDate(date, steps * PERIOD_DAYS))}
          />
          {jobId === null && (
            <>
              <ApproveSigned date={date} sheets={sheets} />
              <Button
                appearance="primary"
                icon={<ArrowDownloadRegular />}
                onClick={() => setIsExporting(true)}
              >
                Export Payroll
              </Button>
            </>
          )}
        </div>
      }
    >
      <Reopened />
      {job && (
        <Notice
          tone="info"
          action={<LinkButton to={sheetAddress(date)}>Show All Hours</LinkButton>}
        >
          Only the hours on {jobLabel(job)}.
        </Notice>
      )}
      <Loaded query={query} failure="Failed to load time cards">
        {({ period, hours }) => {
          const found = sheets.filter(({ name, employee_id }) =>
            isMatch(`${name} ${employee_id ?? ''}`),
          );
          return (
            <>
              <Exceptions sheets={sheets} />
              <SearchField label="Search technicians" value={search} onChange={setSearch} />
              {found.length === 0 ? (
                <EmptyState icon={SearchRegular} title="No technician matches" />
              ) : (
                <HoursGrid key={period.start} period={period} sheets={found} hours={hours} />
              )}
            </>
          );
        }}
      </Loaded>
      {isExporting && (
        <ExportDialog date={date} sheets={sheets} onClose={() => setIsExporting(false)} />
      )}
    </Page>
  );
}

function ApproveSigned({ date, sheets }: { date: string; sheets: Sheet[] }): ReactElement {
  const approve = useAction('timesheets.approveSigned', {
    failure: 'Failed to approve',
    onDone: (count) => toasts.success(`Approved ${countOf(count, 'timesheet')}`),
  });
  const ready = sheets.filter(isReadyToApprove);

  return (
    <ConfirmDialog
      trigger={<Button disabledFocusable={ready.length === 0}>Approve Signed</Button>}
      title={`Approve ${countOf(ready.length, 'timesheet')}?`}
      confirm="Approve"
      onConfirm={() => approve.run({ date })}
    >
      These are signed off and have no exception. Open each of the others to approve it.
    </ConfirmDialog>
  );
}
