import { Button } from '@fluentui/react-components';
import { useEffect, type ReactElement } from 'react';
import type { FormTarget } from '#shared/inspection/forms/calls.ts';
import { NO_QUESTIONS } from '#shared/inspection/forms/problems.ts';
import type { TemplateName } from '#shared/inspection/forms/template.ts';
import { deviceZone } from '#shared/platform/device-zone.ts';
import { formatMoment } from '#shared/platform/wall-time.ts';
import { call } from '#renderer/bridge/client.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { ConfirmDialog } from '#renderer/components/ConfirmDialog.tsx';
import { Loaded } from '#renderer/components/Loaded.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { layout } from '#renderer/components/layout.ts';
import { DraftForm } from './DraftForm.tsx';
import { TicketOffer } from './TicketOffer.tsx';
import { useOpenedDraft } from './use-opened-draft.ts';

interface Props {
  target: FormTarget;
  /** The template is retired. A draft of it can be finished, but no new one can be started. */
  isRetired: boolean;
  /** Called with the draft's own copy of the template, which the office may since have renamed or retired. */
  onOpen: (template: TemplateName | undefined) => void;
  onPutOnTicket: (ticketId: string) => void;
  onSubmitted: () => void;
  onLeave: () => void;
}

export function OpenForm({
  target,
  isRetired,
  onOpen,
  onPutOnTicket,
  onSubmitted,
  onLeave,
}: Props): ReactElement {
  const draft = useOpenedDraft(() => call('forms.open', { ...target, time_zone: deviceZone() }));
  const discard = useAction('forms.discardDraft', {
    failure: 'Failed to discard the draft',
    onDone: () => (isRetired ? onLeave() : void draft.refetch()),
  });
  const template = draft.data?.template;
  useEffect(() => onOpen(template), [onOpen, template]);

  return (
    <>
      <div className={layout.spread}>
        {template && (
          <div>
            {template.kind === 'jsa' && <h2 className={layout.heading}>{template.name}</h2>}
            <p className={layout.muted}>Version {template.version}</p>
          </div>
        )}
        <Button onClick={onLeave}>Change Template</Button>
      </div>
      <Loaded query={draft} failure="Failed to load form fields">
        {(opened) => (
          <>
            {target.ticket_id === null && target.job_id === null && (
              <TicketOffer draftId={opened.id} onPutOnTicket={onPutOnTicket} />
            )}
            {opened.edited_at !== null && (
              <ResumedNotice
                editedAt={opened.edited_at}
                isRetired={isRetired}
                onStartOver={() => discard.run({ id: opened.id })}
              />
            )}
            {opened.template.lines.length === 0 ? (
              <Notice tone="warning">{NO_QUESTIONS}</Notice>
            ) : (
              <DraftForm key={opened.id} draft={opened} onSubmitted={onSubmitted} />
            )}
          </>
        )}
      </Loaded>
    </>
  );
}

export function ResumedNotice({
  editedAt,
  isRetired,
  onStartOver,
}: {
  editedAt: string;
  isRetired?: boolean;
  onStartOver: () => void;
}): ReactElement {
  return (
    <Notice
      tone="warning"
      action={
        <ConfirmDialog
          trigger={<Button>Start Over</Button>}
          title="Start this form over?"
          confirm="Start Over"
          onConfirm={onStartOver}
        >
          The answers you have given so far will be erased.
          {isRetired && ' This form is no longer in use, so you will choose another.'}
        </ConfirmDialog>
      }
    >
      Your unsubmitted answers from {formatMoment(editedAt, deviceZone())} are still here.
    </Notice>
  );
}
