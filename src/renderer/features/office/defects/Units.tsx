import { SearchRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import type { Unit } from '#shared/inspection/defects/calls.ts';
import { deviceZone } from '#shared/platform/device-zone.ts';
import { searchFor } from '#shared/platform/search.ts';
import { formatFullMoment } from '#shared/platform/wall-time.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { DataTable, type Column } from '#renderer/components/DataTable.tsx';
import { EmptyState } from '#renderer/components/EmptyState.tsx';
import { Loaded } from '#renderer/components/Loaded.tsx';
import { Tag } from '#renderer/components/Tag.tsx';
import { TextLink } from '#renderer/components/TextLink.tsx';

const COLUMNS: Column<Unit>[] = [
  {
    title: 'Unit',
    cell: ({ id, name }) => <TextLink to={`/admin/defects?unit=${id}`}>{name}</TextLink>,
  },
  { title: 'Kind', cell: ({ kind, is_active }) => (is_active ? kind : `${kind}, out of use`) },
  { title: 'Serial number', cell: ({ serial_number }) => serial_number },
  {
    title: 'Last inspected',
    cell: ({ last_inspected_at: at }) =>
      at === null ? 'Never' : formatFullMoment(at, deviceZone()),
  },
  {
    title: 'Defects',
    cell: ({ open_defects }) =>
      open_defects > 0 ? <Tag tone="error">{open_defects} open</Tag> : 'None open',
  },
];

export function Units({ search }: { search: string }): ReactElement {
  const isMatch = searchFor(search);
  return (
    <Loaded query={useCall('defects.units', null)} failure="Failed to load data">
      {(units) => {
        const found = units.filter(({ name, kind, serial_number }) =>
          isMatch([name, kind, serial_number].join(' ')),
        );
        return found.length === 0 ? (
          <EmptyState icon={SearchRegular} title="No unit matches" />
        ) : (
          <DataTable label="Trucks and cranes" columns={COLUMNS} rows={found} isDense />
        );
      }}
    </Loaded>
  );
}
