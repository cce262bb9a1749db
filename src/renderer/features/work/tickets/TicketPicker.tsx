import { useState, type ReactElement } from 'react';
import { ticketLabel, type TicketName } from '#shared/work/tickets/ticket.ts';
import { useSteadyCall } from '#renderer/bridge/use-call.ts';
import type { Choice } from '#renderer/components/ChoiceButtons.tsx';
import { SearchPicker } from '#renderer/components/SearchPicker.tsx';
import type { FrameProps } from '#renderer/components/form/FieldFrame.tsx';
import { useFailureToast } from '#renderer/components/use-failure-toast.ts';
import { useToday } from '#renderer/components/use-now.ts';

const MATCHES_SHOWN = 20;
const NO_TICKET = { value: '', label: 'No ticket' };

interface Props extends FrameProps {
  value: TicketName | null;
  onChange: (ticket: TicketName | null) => void;
}

/** Any of the company's tickets, found by what is typed. */
export function TicketPicker({ value, onChange, ...frame }: Props): ReactElement {
  const [search, setSearch] = useState('');
  const found = useFailureToast(
    useSteadyCall(
      'dispatch.queue',
      { queue: 'all', today: useToday(), search, limit: MATCHES_SHOWN },
      { enabled: search !== '' },
    ),
  );

  const items = search === '' ? [NO_TICKET] : (found?.items ?? []).map(choiceOf);
  return (
    <SearchPicker
      {...frame}
      placeholder="Type a number or a title..."
      noMatch="No ticket found."
      matches={{ items, hasMore: search === '' || (found?.hasMore ?? false) }}
      chosen={value ? choiceOf(value) : undefined}
      onSearch={setSearch}
      onChange={(id) => onChange(found?.items.find((ticket) => ticket.id === id) ?? null)}
    />
  );
}

function choiceOf(ticket: TicketName): Choice<string> {
  return { value: ticket.id, label: ticketLabel(ticket) };
}
