import { Button } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import { formatDate } from '#shared/platform/wall-time.ts';
import { DUE_LABELS, type DueEntry, type DueState } from '#shared/sales/contracts/calls.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { LinkButton } from '#renderer/components/LinkButton.tsx';
import { Modal } from '#renderer/components/Modal.tsx';
import { Tag } from '#renderer/components/Tag.tsx';
import { NoteDialog } from '#renderer/components/form/NoteDialog.tsx';
import { layout } from '#renderer/components/layout.ts';
import type { Tone } from '#renderer/components/tones.ts';
import { RecordDialog } from '#renderer/features/inspection/form-archive/RecordDialog.tsx';
import { MakeTicketsButton } from './MakeTicketsButton.tsx';

export const DUE_TONES: Record<DueState, Tone | 'neutral'> = {
  overdue: 'error',
  not_inspected: 'warning',
  due: 'neutral',
  scheduled: 'info',
  done: 'success',
  skipped: 'neutral',
};

interface Props {
  title: string;
  entries: DueEntry[];
  onClose: () => void;
}

export function DueDialog({ title, entries, onClose }: Props): ReactElement {
  const [skipping, setSkipping] = useState<string | null>(null);
  const [recordId, setRecordId] = useState<string | null>(null);
  const skip = useAction('dues.skip', { failure: 'Failed to save' });
  if (recordId !== null) return <RecordDialog id={recordId} onClose={() => setRecordId(null)} />;
  if (skipping !== null)
    return (
      <NoteDialog
        title={`Skip ${title}`}
        call="dues.skip"
        name="reason"
        keepAs={`skip ${skipping}`}
        label="Why"
        submit="Skip It"
        input={(reason) => ({ id: skipping, reason })}
        onClose={() => setSkipping(null)}
      />
    );

  return (
    <Modal title={title} onClose={onClose}>
      {entries.map(
        (
          { state, template_name, date, note, due_id, ticket_id, record_id, needs_ticket },
          index,
        ) => (
          <div key={index} className={layout.tightStack}>
            <p className={layout.row}>
              <Tag tone={DUE_TONES[state]}>{DUE_LABELS[state]}</Tag> {template_name},{' '}
              {formatDate(date)}
            </p>
            {note && <p className={layout.muted}>{note}</p>}
            {needs_ticket && <p>It is on no ticket that can be worked.</p>}
            {due_id === null && state === 'due' && (
              <p className={layout.muted}>Its ticket will be made closer to the date.</p>
            )}
            <div className={layout.row}>
              {due_id && needs_ticket && (
                <MakeTicketsButton label="Make a Ticket" filter={{ due_id }} />
              )}
              {record_id && <Button onClick={() => setRecordId(record_id)}>Open the Record</Button>}
              {ticket_id && (
                <LinkButton to={`/admin/dispatch?ticket=${ticket_id}`}>Open the Ticket</LinkButton>
              )}
              {due_id && state !== 'done' && state !== 'skipped' && (
                <Button onClick={() => setSkipping(due_id)}>Skip</Button>
              )}
              {due_id && state === 'skipped' && (
                <Button onClick={() => skip.run({ id: due_id, reason: null })}>Make It Due</Button>
              )}
            </div>
          </div>
        ),
      )}
    </Modal>
  );
}
