import { SearchRegular } from '@fluentui/react-icons';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import type { RecordFilter, RecordSummary } from '#shared/inspection/form-archive/calls.ts';
import { deviceZone } from '#shared/platform/device-zone.ts';
import { formatDate, formatFullMoment } from '#shared/platform/wall-time.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { DataTable, type Column } from '#renderer/components/DataTable.tsx';
import { EmptyState } from '#renderer/components/EmptyState.tsx';
import { Loaded } from '#renderer/components/Loaded.tsx';
import { TextLink } from '#renderer/components/TextLink.tsx';
import { usePaging } from '#renderer/components/use-paging.tsx';
import { PLACES } from '../submissions/Whereabouts.tsx';
import { FlagTags } from './FormFlags.tsx';
import { RecordDialog } from './RecordDialog.tsx';

export function RecordList({ filter }: { filter: RecordFilter }): ReactElement {
  const { limit, showMore } = usePaging();
  const [openId, setOpenId] = useState<string | null>(null);
  const records = useCall(
    'formArchive.search',
    { filter, limit },
    { placeholderData: keepPreviousData },
  );

  const columns: Column<RecordSummary>[] = [
    {
      title: 'Form',
      cell: ({ id, template_name }) => (
        <TextLink onClick={() => setOpenId(id)}>{template_name}</TextLink>
      ),
    },
    { title: 'Date', cell: ({ form_date }) => formatDate(form_date, 'MMM\u00a0d,\u00a0yyyy') },
    {
      title: 'Submitted',
      cell: ({ submitted_at }) => formatFullMoment(submitted_at, deviceZone()),
    },
    { title: 'Technician', cell: ({ technician }) => technician },
    { title: 'Job', cell: ({ job_number }) => job_number },
    { title: 'Ticket', cell: ({ ticket }) => ticket && `#${ticket.ticket_number}` },
    { title: 'Equipment', cell: ({ unit }) => unit },
    { title: 'Flags', cell: ({ flags }) => <FlagTags flags={flags} /> },
    {
      title: 'Delivery',
      cell: ({ whereabouts, hold_up }) =>
        [PLACES[whereabouts].label, hold_up].filter(Boolean).join('. '),
    },
  ];

  return (
    <Loaded query={records} failure="Failed to load data">
      {({ items, hasMore }) => (
        <>
          {items.length === 0 ? (
            <EmptyState icon={SearchRegular} title="No form matches" />
          ) : (
            <DataTable label="Submissions" columns={columns} rows={items} isDense />
          )}
          {hasMore && showMore}
          {openId !== null && <RecordDialog id={openId} onClose={() => setOpenId(null)} />}
        </>
      )}
    </Loaded>
  );
}
