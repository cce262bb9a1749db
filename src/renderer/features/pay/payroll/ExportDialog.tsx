import { Button } from '@fluentui/react-components';
import { useEffect, useEffectEvent, type ReactElement } from 'react';
import type { CallInput } from '#shared/contract.ts';
import { formatRange } from '#shared/platform/date-range.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { useCallData, useSteadyCall } from '#renderer/bridge/use-call.ts';
import { Loaded } from '#renderer/components/Loaded.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { FormDialog } from '#renderer/components/form/FormDialog.tsx';
import { SwitchField } from '#renderer/components/form/SwitchField.tsx';
import { useCallForm } from '#renderer/components/form/use-call-form.ts';
import { layout } from '#renderer/components/layout.ts';
import { useToday } from '#renderer/components/use-now.ts';
import { usePayCalendar } from '#renderer/features/platform/settings/use-pay-calendar.ts';
import { useIsOffline } from '#renderer/features/platform/sync/NeedsConnection.tsx';
import { FileFields, savePayrollFile, USUAL_FILE } from './FileFields.tsx';
import { OwedTable } from './OwedTable.tsx';

interface Props {
  date: string;
  onClose: () => void;
}

export function ExportDialog({ date, onClose }: Props): ReactElement {
  const period = usePayCalendar()(date);
  const form = useCallForm('payroll.issue', {
    values: { ...USUAL_FILE, approved_only: false },
    input: (values, { newId }): CallInput<'payroll.issue'> => ({
      ...values,
      date,
      id: newId,
      digest: owed?.digest ?? '',
    }),
    success: 'Payroll run issued',
    onClose,
    onDone: savePayrollFile,
  });
  const selection = { date, approved_only: form.values.approved_only };
  const preview = useSteadyCall('payroll.preview', selection);
  const gaps = useCallData('payroll.gaps', { date }) ?? [];
  const isOffline = useIsOffline();
  useFreshHours();

  const draft = useAction('payroll.draft', {
    failure: 'Failed to export',
    onDone(saved) {
      savePayrollFile(saved);
      onClose();
    },
  });

  const owed = preview.isPlaceholderData ? undefined : preview.data;
  const canIssue = owed !== undefined && owed.sheets.length > 0 && !isOffline;
  const cautions = [
    ...(useToday() <= period.end ? ['This pay period has not ended.'] : []),
    ...gaps,
    ...(preview.data?.cautions ?? []),
  ];

  return (
    <FormDialog
      form={form}
      title="Export Payroll"
      isWide
      action={
        <Button
          disabledFocusable={draft.isBusy}
          onClick={() => draft.run({ ...form.values, date })}
        >
          Save Draft
        </Button>
      }
      submit={form.isBusy ? 'Issuing...' : 'Issue Run'}
      isDisabled={!canIssue}
    >
      <p className={layout.muted}>
        {formatRange(period)}. Issuing a run records these hours as paid, and needs a connection. A
        draft records nothing.
      </p>
      {cautions.length > 0 && <Notice tone="warning">{cautions.join('\n')}</Notice>}
      {/* A run cannot be taken back, so Enter in a field must not issue one. */}
      <div
        className={layout.stack}
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      >
        <FileFields field={form.field} />
        <SwitchField
          label="Leave timesheets that are not approved for a later run"
          {...form.field('approved_only')}
        />
      </div>
      <Loaded query={preview} failure="Failed to load time cards">
        {(shown) => <OwedTable preview={shown} />}
      </Loaded>
    </FormDialog>
  );
}

/** Syncs in the background, so that the dialog shows the latest cards. */
function useFreshHours(): void {
  const sync = useAction('sync.now', { failure: 'Failed to load data' });
  const fetchNow = useEffectEvent(() => sync.run(null));
  useEffect(() => fetchNow(), []);
}
