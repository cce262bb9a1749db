import { Button, Field, Input } from '@fluentui/react-components';
import { useState, type ReactElement, type SyntheticEvent } from 'react';
import type { NumberClash } from '#shared/office/dispatch/clashes.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { Panel } from '#renderer/components/Panel.tsx';
import { keepFocusInDialog } from '#renderer/components/keep-focus.ts';
import { useLayout } from '#renderer/components/layout.ts';
import { ClashSide } from './ClashSide.tsx';

export function NumberClashCard({ clash }: { clash: NumberClash }): ReactElement {
  const layout = useLayout();
  const { id, row_id, version, noun, can_keep_both } = clash;
  const [number, setNumber] = useState('');
  const outcomes = { success: 'Number changed', failure: 'Failed to settle the clash' };
  const updateTicket = useAction('service_tickets.update', outcomes);
  const updateJob = useAction('jobs.update', outcomes);
  const settle = useAction('dispatch.settleClash', { failure: outcomes.failure });

  function renumber(event: SyntheticEvent): void {
    keepFocusInDialog(event);
    if (noun === 'job') updateJob.run({ id: row_id, version, changes: { job_number: number } });
    else updateTicket.run({ id: row_id, version, changes: { ticket_number: number } });
  }

  return (
    <Panel as="article" heading={`${clash.subject}: two ${noun}s have this number`}>
      <ClashSide source="Numbered in the app" value={clash.ours} />
      <Field label="New number for it">
        <div className={layout.row}>
          <Input
            value={number}
            onChange={(_event, { value }) => setNumber(value)}
            onKeyDown={(event) => event.key === 'Enter' && renumber(event)}
          />
          <Button onClick={renumber}>Change Its Number</Button>
        </div>
      </Field>
      <ClashSide
        source={can_keep_both ? 'In QuickBase' : 'Had the number first'}
        value={clash.theirs}
      />
      <div className={layout.spread} onClickCapture={keepFocusInDialog}>
        <p className={layout.muted}>
          If they are the same work,{' '}
          {can_keep_both ? 'delete one in QuickBase.' : 'discard yours under the sync status.'}
        </p>
        {can_keep_both && (
          <Button onClick={() => settle.run({ id, takesLostValue: false })}>Keep Both</Button>
        )}
      </div>
    </Panel>
  );
}
