import { Button, Switch } from '@fluentui/react-components';
import { keepPreviousData } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { formatRange } from '#shared/platform/date-range.ts';
import type { SheetFile } from '#shared/platform/spreadsheet.ts';
import { newId } from '#shared/platform/values.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { Loaded } from '#renderer/components/Loaded.tsx';
import { Modal } from '#renderer/components/Modal.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { useLayout } from '#renderer/components/layout.ts';
import { useFailureToast } from '#renderer/components/use-failure-toast.ts';
import { useToday } from '#renderer/components/use-now.ts';
import { usePayCalendar } from '#renderer/features/platform/settings/use-pay-calendar.ts';
import { useIsOffline } from '#renderer/features/platform/sync/NeedsConnection.tsx';
import { FileFields, savePayrollFile, USUAL_FILE } from './FileFields.tsx';
import { OwedTable } from './OwedTable.tsx';

export function ExportDialog({
  date,
  onClose,
}: {
  date: string;
  onClose: () => void;
}): ReactElement {
  const layout = useLayout();
  const period = usePayCalendar()(date);
  const [id] = useState(newId);
  const [file, setFile] = useState(USUAL_FILE);
  const [approved_only, setApprovedOnly] = useState(false);
  const selection = { date, approved_only };
  const preview = useCall('payroll.preview', selection, { placeholderData: keepPreviousData });
  const gaps = useFailureToast(useCall('payroll.gaps', { date })) ?? [];
  const isOffline = useIsOffline();
  useFreshHours();

  function onDone(saved: SheetFile): void {
    savePayrollFile(saved);
    onClose();
  }
  const draft = useAction('payroll.draft', { failure: 'Failed to export', onDone });
  const issue = useAction('payroll.issue', {
    success: 'Payroll run issued',
    failure: 'Failed to issue the run',
    onDone,
  });

  const owed = preview.isPlaceholderData ? undefined : preview.data;
  const canIssue = owed !== undefined && owed.sheets.length > 0 && !isOffline && !issue.isBusy;
  const cautions = [
    ...(useToday() <= period.end ? ['This pay period has not ended.'] : []),
    ...gaps,
    ...(preview.data?.cautions ?? []),
  ];

  return (
    <Modal
      title="Export Payroll"
      isWide
      action={
        <Button
          disabledFocusable={draft.isBusy}
          onClick={() => draft.run({ ...selection, ...file })}
        >
          Save Draft
        </Button>
      }
      submit={{
        label: issue.isBusy ? 'Issuing...' : 'Issue Run',
        isDisabled: !canIssue,
        onSubmit: () => canIssue && issue.run({ ...selection, ...file, id, digest: owed.digest }),
      }}
      onClose={onClose}
    >
      <p className={layout.muted}>
        {formatRange(period)}. Issuing a run records these hours as paid, and takes a connection. A
        draft records nothing.
      </p>
      {cautions.length > 0 && <Notice tone="warning">{cautions.join('\n')}</Notice>}
      {/* A run cannot be taken back, so Enter in a field must not issue one. */}
      <div
        className={layout.stack}
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      >
        <FileFields value={file} onChange={setFile} />
        <Switch
          label="Leave timesheets that are not approved for a later run"
          checked={approved_only}
          onChange={(_event, { checked }) => setApprovedOnly(checked)}
        />
      </div>
      <Loaded query={preview} failure="Failed to load time cards">
        {(shown) => <OwedTable preview={shown} />}
      </Loaded>
    </Modal>
  );
}

/** Fetches the latest cards behind the dialog, which shows them as they come. */
function useFreshHours(): void {
  const sync = useAction('sync.now', { failure: 'Failed to load data' });
  const fetchNow = useEffectEvent(() => sync.run(null));
  useEffect(() => fetchNow(), []);
}
