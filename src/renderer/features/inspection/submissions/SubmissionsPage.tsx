import { AddRegular, ClipboardTaskListLtrRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useSteadyCall } from '#renderer/bridge/use-call.ts';
import { DialogButton } from '#renderer/components/DialogButton.tsx';
import { EmptyState } from '#renderer/components/EmptyState.tsx';
import { Loaded } from '#renderer/components/Loaded.tsx';
import { Page } from '#renderer/components/Page.tsx';
import { layout } from '#renderer/components/layout.ts';
import { useFirstCards } from '#renderer/components/use-first-cards.ts';
import { usePaging } from '#renderer/components/use-paging.tsx';
import { AwaitingData } from '#renderer/features/platform/sync/AwaitingData.tsx';
import { useIsOffline } from '#renderer/features/platform/sync/NeedsConnection.tsx';
import { GetOlder } from '#renderer/features/platform/sync/OlderRecords.tsx';
import { StartedDrafts } from '../forms/StartedDrafts.tsx';
import { NewFormDialog } from './NewFormDialog.tsx';
import { SubmissionRow } from './SubmissionRow.tsx';
import { OutsideSubmissionView, SubmissionView } from './SubmissionView.tsx';

export function SubmissionsPage(): ReactElement {
  const [parameters] = useSearchParams();
  const id = parameters.get('id');
  const recordId = Number(parameters.get('record'));
  if (id !== null) return <SubmissionView id={id} />;
  return recordId > 0 ? <OutsideSubmissionView recordId={recordId} /> : <SubmissionList />;
}

function SubmissionList(): ReactElement {
  const isOffline = useIsOffline();
  const ownPaging = usePaging();
  const outsidePaging = usePaging();
  const own = useSteadyCall('submissions.list', { limit: ownPaging.limit });
  const outside = useSteadyCall(
    'quickbase.outsideSubmissions',
    { limit: outsidePaging.limit },
    { enabled: !isOffline, staleTime: Infinity },
  );
  const shown = useFirstCards(own.data?.items);
  const outsideItems = outside.data?.items ?? [];

  const newForm = (
    <DialogButton label="New Form" appearance="primary" icon={<AddRegular />}>
      {(onClose) => <NewFormDialog onClose={onClose} />}
    </DialogButton>
  );
  return (
    <Page title="Form Submissions" subtitle="Manage field forms" backTo="/forms" action={newForm}>
      <StartedDrafts />
      <h2 className={layout.heading}>All Submissions</h2>
      <Loaded query={own}>
        {({ items, hasMore }) => (
          <>
            {items.length + outsideItems.length === 0 && (
              <AwaitingData>
                <EmptyState icon={ClipboardTaskListLtrRegular} title="No form submissions yet">
                  Use New Form to fill in your first.
                </EmptyState>
              </AwaitingData>
            )}
            {shown.map((submission) => (
              <SubmissionRow key={submission.id} submission={submission} />
            ))}
            {hasMore ? ownPaging.showMore : <GetOlder />}
          </>
        )}
      </Loaded>

      {outsideItems.length > 0 && <h2 className={layout.heading}>Made Outside This App</h2>}
      {outsideItems.map(({ record_id, ...heading }) => (
        <SubmissionRow
          key={record_id}
          to={`/form-submissions?record=${record_id}`}
          submission={{ ...heading, id: '', ticket: null, whereabouts: 'quickbase', hold_up: null }}
        />
      ))}
      {outside.data?.hasMore && outsidePaging.showMore}
      {outside.error && !isOffline && (
        <p className={layout.muted}>
          Forms made outside this app could not be listed. {outside.error.message}
        </p>
      )}
    </Page>
  );
}
