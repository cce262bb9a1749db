import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { ticketLabel } from '#shared/work/tickets/ticket.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import type { Choice } from '#renderer/components/ChoiceButtons.tsx';
import { SearchPicker } from '#renderer/components/SearchPicker.tsx';
import { useFailureToast } from '#renderer/components/use-failure-toast.ts';
import { useToday } from '#renderer/components/use-now.ts';

const MATCHES_SHOWN = 20;
const NO_TICKET = { value: '', label: 'No ticket' };

interface Props {
  initial: { id: string; ticket_number: string; title: string } | null;
  onChange: (ticketId: string | null) => void;
}

/** Any of the company's tickets, found by what is typed. */
export function TicketPicker({ initial, onChange }: Props): ReactElement {
  const [search, setSearch] = useState('');
  const [chosen, setChosen] = useState(initial ? choiceOf(initial) : undefined);
  const found = useFailureToast(
    useCall(
      'dispatch.queue',
      { queue: 'all', today: useToday(), search, limit: MATCHES_SHOWN },
      { placeholderData: keepPreviousData, enabled: search !== '' },
    ),
  );

  const items = search === '' ? [NO_TICKET] : (found?.items ?? []).map(choiceOf);
  return (
    <SearchPicker
      placeholder="Type a number or a title..."
      noMatch="No ticket found."
      matches={{ items, hasMore: search === '' || (found?.hasMore ?? false) }}
      chosen={chosen}
      onSearch={setSearch}
      onChange={(id) => {
        setChosen(id === '' ? undefined : items.find(({ value }) => value === id));
        onChange(id || null);
      }}
    />
  );
}

function choiceOf(ticket: NonNullable<Props['initial']>): Choice<string> {
  return { value: ticket.id, label: ticketLabel(ticket) };
}
