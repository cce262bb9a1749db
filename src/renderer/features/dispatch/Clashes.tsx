import { Button } from '@fluentui/react-components';
import { memo, useState, type ReactElement, type ReactNode } from 'react';
import type { Clash } from '../../../shared/dispatch/calls.ts';
import { labelOfField } from '../../../shared/dispatch/entries.ts';
import { PRIORITY_LABELS, STATUS_LABELS } from '../../../shared/tickets/ticket.ts';
import { formatDate } from '../../../shared/time/wall-time.ts';
import { useAction } from '../../bridge/use-action.ts';
import { useCall } from '../../bridge/use-call.ts';
import { countOf } from '../../components/count-of.ts';
import { Details } from '../../components/Details.tsx';
import { keepFocusInDialog } from '../../components/keep-focus.ts';
import { useLayout } from '../../components/layout.ts';
import { Modal } from '../../components/Modal.tsx';
import { Notice } from '../../components/Notice.tsx';
import { Panel } from '../../components/Panel.tsx';
import { useFailureToast } from '../../components/use-failure-toast.ts';

const SHOWN_AT_ONCE = 20;
const WORDS: Record<string, Record<string, string>> = {
  priority: PRIORITY_LABELS,
  status: STATUS_LABELS,
};

/** Fields that two sides changed at once. Each stays until someone has chosen a value. */
export const Clashes = memo(function Clashes(): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const clashes = useFailureToast(useCall('dispatch.clashes', null)) ?? [];
  if (clashes.length === 0 && !isOpen) return null;

  return (
    <Notice tone="warning" action={<Button onClick={() => setIsOpen(true)}>Review</Button>}>
      {countOf(clashes.length, 'change')} clashed with an edit made elsewhere.
      {isOpen && (
        <Modal title="Clashing edits" isWide onClose={() => setIsOpen(false)}>
          {clashes.length === 0 && <p>All are settled.</p>}
          {clashes.slice(0, SHOWN_AT_ONCE).map((clash) => (
            <ClashItem key={clash.id} clash={clash} />
          ))}
        </Modal>
      )}
    </Notice>
  );
});

function ClashItem({ clash }: { clash: Clash }): ReactElement {
  const layout = useLayout();
  const settle = useAction('dispatch.settleClash', { failure: 'Failed to settle the clash' });
  const { id, subject, field, is_deleted } = clash;

  function inWords(label: string | null): string {
    if (label === null) return field === 'assigned_to' ? 'Unassigned' : 'Blank';
    if (field === 'due_date') return formatDate(label, 'EEE, MMM d, yyyy');
    return WORDS[field]?.[label] ?? label;
  }
  // An employee with no account has a name in QuickBase, but nothing that an edit here could set.
  const canBeTaken = !is_deleted && (clash.lost_value !== null || clash.lost_label === null);

  return (
    <Panel as="article" heading={`${subject}: ${labelOfField(field)}`}>
      <Details
        items={[
          {
            label: `Now, from ${clash.kept_by}`,
            value: is_deleted ? 'Deleted' : inWords(clash.kept_label),
          },
          { label: `Set aside, from ${clash.lost_by}`, value: inWords(clash.lost_label) },
        ]}
      />
      <div className={layout.row} onClickCapture={keepFocusInDialog}>
        <Button onClick={() => settle.run({ id, takesLostValue: false })}>Keep It As It Is</Button>
        {canBeTaken && (
          <Button onClick={() => settle.run({ id, takesLostValue: true })}>
            Use the Other Value
          </Button>
        )}
      </div>
    </Panel>
  );
}
