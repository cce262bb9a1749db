import { Button } from '@fluentui/react-components';
import type { MouseEvent, ReactElement } from 'react';
import type { FieldClash } from '#shared/office/dispatch/clashes.ts';
import { formatDate } from '#shared/platform/wall-time.ts';
import { PRIORITY_LABELS, STATUS_LABELS } from '#shared/work/tickets/ticket.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { Panel } from '#renderer/components/Panel.tsx';
import { keepFocusInDialog } from '#renderer/components/keep-focus.ts';
import { layout } from '#renderer/components/layout.ts';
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

/** The visits that every side has. They are listed apart, so that the one in dispute stands out. */
function agreedVisits({ field, now, set_aside, is_deleted }: FieldClash): string[] {
  if (field !== 'visits' || is_deleted) return [];
  // Counted, because a plan can have two visits that read the same.
  const count = (visit: string, label: string | null): number =>
    visitsIn(label).filter((other) => other === visit).length;
  return visitsIn(now.label).filter((visit) =>
    set_aside.every(({ label }) => count(visit, label) === count(visit, now.label)),
  );
}

function visitsIn(label: string | null): string[] {
  return label?.split('; ') ?? [];
}

export function FieldClashCard({ clash }: { clash: FieldClash }): ReactElement {
  const settle = useAction('dispatch.settleClash', { failure: 'Failed to settle the clash' });
  const { subject, field, now, set_aside, is_deleted } = clash;

  const agreed = agreedVisits(clash);

  function describe(label: string | null): string {
    if (agreed.length === 0) return inWords(field, label);
    const disputed = visitsIn(label).filter((visit) => !agreed.includes(visit));
    return disputed.join('\n') || 'No other visit';
  }

  function choose(event: MouseEvent, id: string, takesLostValue: boolean): void {
    keepFocusInDialog(event);
    settle.run({ id, takesLostValue, others: clash.ids });
  }

  return (
    <Panel as="article" heading={`${subject}: ${clash.field_label}`}>
      <ClashSide
        source={now.by === null ? 'Now, after a later edit' : `Now, from ${now.by}`}
        value={is_deleted ? 'Deleted' : describe(now.label)}
      >
        <Button onClick={(event) => choose(event, clash.id, false)}>Keep It As It Is</Button>
      </ClashSide>
      {set_aside.map(({ id, label, by, can_be_taken }) => (
        <ClashSide key={id} source={`Set aside, from ${by}`} value={describe(label)}>
          {can_be_taken && (
            <Button onClick={(event) => choose(event, id, true)}>
              {set_aside.length === 1 ? 'Use the Other Value' : 'Use This Value'}
            </Button>
          )}
        </ClashSide>
      ))}
      {agreed.length > 0 && <p className={layout.muted}>Either way: {agreed.join('; ')}.</p>}
    </Panel>
  );
}
