import { Button } from '@fluentui/react-components';
import { type ReactElement } from 'react';
import type { NumberClash } from '#shared/office/dispatch/clashes.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { Panel } from '#renderer/components/Panel.tsx';
import { PageForm } from '#renderer/components/form/PageForm.tsx';
import { TextField } from '#renderer/components/form/TextField.tsx';
import { useCallForm } from '#renderer/components/form/use-call-form.ts';
import { keepFocusInDialog } from '#renderer/components/keep-focus.ts';
import { layout } from '#renderer/components/layout.ts';
import { ClashSide } from './ClashSide.tsx';

export function NumberClashCard({ clash }: { clash: NumberClash }): ReactElement {
  const { id, row_id, version, noun, can_keep_both } = clash;
  const column = noun === 'job' ? 'job_number' : 'ticket_number';
  const form = useCallForm(noun === 'job' ? 'jobs.update' : 'service_tickets.update', {
    keepAs: `number clash ${id}`,
    values: { number: '' },
    input: ({ number }) => ({ id: row_id, version, changes: { [column]: number } }),
    success: 'Number changed',
  });
  const settle = useAction('dispatch.settleClash', { failure: 'Failed to settle the clash' });

  return (
    <Panel as="article" heading={`${clash.subject}: two ${noun}s have this number`}>
      <ClashSide source="Numbered in the app" value={clash.ours} />
      <PageForm form={form} submit="Change Its Number" actions={<></>}>
        <TextField label="New number for it" {...form.fieldAs('number', column)} />
      </PageForm>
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
