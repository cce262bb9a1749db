import { Button } from '@fluentui/react-components';
import { ArrowDownloadRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { z } from 'zod';
import type { Sheet } from '#shared/pay/timesheets/calls.ts';
import { isReadyToApprove } from '#shared/pay/timesheets/readiness.ts';
import { countOf } from '#shared/platform/count-of.ts';
import { formatRange } from '#shared/platform/date-range.ts';
import { dayBeside } from '#shared/platform/settings/pay-period.ts';
import { calendarDate, id } from '#shared/platform/values.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { useSteadyCall } from '#renderer/bridge/use-call.ts';
import { ConfirmDialog } from '#renderer/components/ConfirmDialog.tsx';
import { DialogButton } from '#renderer/components/DialogButton.tsx';
import { Loaded } from '#renderer/components/Loaded.tsx';
import { OfficePage } from '#renderer/components/Page.tsx';
import { Stepper } from '#renderer/components/Stepper.tsx';
import { layout } from '#renderer/components/layout.ts';
import { toasts } from '#renderer/components/toasts.ts';
import { useToday } from '#renderer/components/use-now.ts';
import { usePageFilters } from '#renderer/components/use-page-filters.ts';
import { usePayCalendar } from '#renderer/features/platform/settings/use-pay-calendar.ts';
import { ExportDialog } from '../payroll/ExportDialog.tsx';
import { Runs } from '../payroll/Runs.tsx';
import { Exceptions } from './Exceptions.tsx';
import { HoursGrid } from './HoursGrid.tsx';
import { JobNotice, type JobChoice } from './JobNotice.tsx';
import { Recounts } from './Recounts.tsx';
import { Reopened } from './Reopened.tsx';
import { SheetPage } from './SheetPage.tsx';

const FILTERS = z.object({
  date: calendarDate.optional().catch(undefined),
});

const jobIdsSchema = z.array(id).nullable().catch(null);

export function TimesheetsPage(): ReactElement {
  const [parameters] = useSearchParams();
  const date = calendarDate.catch(useToday()).parse(parameters.get('date'));
  const userId = id.safeParse(parameters.get('user')).data;
  const jobs = {
    job_id: id.safeParse(parameters.get('job')).data ?? null,
    except_jobs: jobIdsSchema.parse(parameters.get('except')?.split(',').filter(Boolean)),
  };
  return userId ? <SheetPage date={date} userId={userId} /> : <PeriodPage jobs={jobs} />;
}

function PeriodPage({ jobs }: { jobs: JobChoice }): ReactElement {
  const today = useToday();
  const [{ date: day = today }, change] = usePageFilters(FILTERS);
  const periodOf = usePayCalendar();
  const date = periodOf(day).start;
  const isWhole = jobs.job_id === null && jobs.except_jobs === null;
  const query = useSteadyCall('timesheets.period', { date, ...jobs });
  const sheets = query.data?.sheets ?? [];

  return (
    <OfficePage
      title="Timesheets"
      subtitle={`Pay period: ${formatRange(periodOf(date))}`}
      action={
        <div className={layout.row}>
          <Stepper
            unit="pay period"
            onStep={(step) => change({ date: periodOf(dayBeside(periodOf(date), step)).start })}
          />
          {isWhole && (
            <>
              <ApproveSigned date={date} sheets={sheets} />
              <DialogButton
                label="Export Payroll"
                appearance="primary"
                icon={<ArrowDownloadRegular />}
              >
                {(onClose) => <ExportDialog date={date} onClose={onClose} />}
              </DialogButton>
            </>
          )}
        </div>
      }
    >
      <Reopened />
      {!isWhole && <JobNotice jobs={jobs} date={date} />}
      {isWhole && <Runs date={date} />}
      <Loaded query={query} failure="Failed to load time cards">
        {({ period, hours }) => (
          <>
            <Recounts sheets={sheets} />
            <Exceptions sheets={sheets} />
            <HoursGrid key={period.start} period={period} sheets={sheets} hours={hours} />
          </>
        )}
      </Loaded>
    </OfficePage>
  );
}

function ApproveSigned({ date, sheets }: { date: string; sheets: Sheet[] }): ReactElement {
  const approve = useAction('timesheets.approveSigned', {
    failure: 'Failed to approve',
    onDone: (count) => toasts.success(`Approved ${countOf(count, 'timesheet')}`),
  });
  const ready = sheets.filter(isReadyToApprove);
  if (ready.length === 0) {
    const reason =
      'No timesheet is signed off and free of exceptions. Open each one to approve it.';
    return <Button onClick={() => toasts.warning(reason)}>Approve Signed</Button>;
  }

  return (
    <ConfirmDialog
      trigger={<Button>Approve Signed</Button>}
      title={`Approve ${countOf(ready.length, 'timesheet')}?`}
      confirm="Approve"
      onConfirm={() => approve.run({ date })}
    >
      These are signed off and have no exception. Open each of the others to approve it.
    </ConfirmDialog>
  );
}
