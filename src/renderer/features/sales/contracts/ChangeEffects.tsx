import type { ReactNode } from 'react';
import type { CallInput } from '#shared/contract.ts';
import { countOf } from '#shared/platform/count-of.ts';
import { formatDate } from '#shared/platform/wall-time.ts';
import { contractCalls, type Effects } from '#shared/sales/contracts/calls.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { Notice } from '#renderer/components/Notice.tsx';
import { useToday } from '#renderer/components/use-now.ts';

const CHANGES_SHOWN = 4;

function describeChange({ from, to, count }: Effects['changes'][number]): string {
  const inspections = countOf(count, 'inspection');
  if (from === null) return `${inspections} will be due on ${formatDate(to ?? '')}.`;
  if (to === null) return `${inspections} on ${formatDate(from)} will no longer be due.`;
  return `${inspections} will move from ${formatDate(from)} to ${formatDate(to)}.`;
}

/** What saving the form as it stands would change. */
export function ChangeEffects(props: Omit<CallInput<'contracts.effects'>, 'today'>): ReactNode {
  const input = { ...props, today: useToday() };
  const isComplete = contractCalls['contracts.effects'].input.safeParse(input).success;
  const { data } = useCall('contracts.effects', input, { enabled: isComplete });
  if (data === undefined || data.changes.length === 0) return null;

  const later = data.changes.length - CHANGES_SHOWN;
  const lines = [
    ...data.changes.slice(0, CHANGES_SHOWN).map(describeChange),
    ...(later > 0 ? [`And ${countOf(later, 'later date')} in the next 12 months.`] : []),
    ...data.tickets.map(({ ticket_number, is_withdrawn }) =>
      is_withdrawn
        ? `Ticket #${ticket_number} has a crew, and will be withdrawn.`
        : `Ticket #${ticket_number} keeps its date and crew.`,
    ),
  ];
  return (
    <Notice tone={data.changes.some(({ to }) => to === null) ? 'warning' : 'info'}>
      <b>When you save:</b> {['', ...lines].join('\n')}
    </Notice>
  );
}
