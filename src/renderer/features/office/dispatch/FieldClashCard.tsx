import { Button } from '@fluentui/react-components';
import type { MouseEvent, ReactElement } from 'react';
import type { FieldClash } from '#shared/office/dispatch/clashes.ts';
import { formatDate } from '#shared/platform/wall-time.ts';
import { PRIORITY_LABELS, STATUS_LABELS } from '#shared/work/tickets/ticket.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { Panel } from '#renderer/components/Panel.tsx';
import { keepFocusInDialog } from '#renderer/components/keep-focus.ts';
import { ClashSide } from './ClashSide.tsx';

const WORDS: Record<string, Record<string, string>> = {
  priority: PRIORITY_LABELS,
  status: STATUS_LABELS,
};

function inWords(field: string, label: string | null): string {
  if (label === null) return field === 'assigned_to' ? 'Unassigned' : 'Blank';
  if (field === 'due_date') return formatDate(label, 'EEE, MMM d, yyyy');
  return WORDS[field]?.[label] ?? label;
}

export function FieldClashCard({ clash }: { clash: FieldClash }): ReactElement {
  const settle = useAction('dispatch.settleClash', { failure: 'Failed to settle the clash' });
  const { subject, field, now, set_aside, is_deleted } = clash;

  function choose(event: MouseEvent, id: string, takesLostValue: boolean): void {
    keepFocusInDialog(event);
    settle.run({ id, takesLostValue, others: clash.ids });
  }

  return (
    <Panel as="article" heading={`${subject}: ${clash.field_label}`}>
      <ClashSide
        source={now.by === null ? 'Now, after a later edit' : `Now, from ${now.by}`}
        value={is_deleted ? 'Deleted' : inWords(field, now.label)}
      >
        <Button onClick={(event) => choose(event, clash.id, false)}>Keep It As It Is</Button>
      </ClashSide>
      {set_aside.map(({ id, label, by, can_be_taken }) => (
        <ClashSide key={id} source={`Set aside, from ${by}`} value={inWords(field, label)}>
          {can_be_taken && (
            <Button onClick={(event) => choose(event, id, true)}>
              {set_aside.length === 1 ? 'Use the Other Value' : 'Use This Value'}
            </Button>
          )}
        </ClashSide>
      ))}
    </Panel>
  );
}
