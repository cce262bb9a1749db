import type { ReactElement } from 'react';
import type { Unit } from '#shared/inspection/defects/calls.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { Loaded } from '#renderer/components/Loaded.tsx';
import { Tag } from '#renderer/components/Tag.tsx';
import { DataTable } from '#renderer/components/table/DataTable.tsx';
import type { Column } from '#renderer/components/table/column.ts';

const COLUMNS: Column<Unit>[] = [
  { title: 'Unit', value: 'name', to: ({ id }) => `/admin/defects?unit=${id}` },
  { title: 'Kind', value: ({ kind, is_active }) => (is_active ? kind : `${kind}, out of use`) },
  { title: 'Serial number', value: 'serial_number' },
  { title: 'Last inspected', kind: 'moment', value: 'last_inspected_at', blank: 'Never' },
  {
    title: 'Defects',
    value: 'open_defects',
    cell: ({ open_defects }) =>
      open_defects > 0 ? <Tag tone="error">{open_defects} open</Tag> : 'None open',
  },
];

export function Units(): ReactElement {
  return (
    <Loaded query={useCall('defects.units', null)}>
      {(units) => (
        <DataTable
          label="Trucks and cranes"
          columns={COLUMNS}
          rows={units}
          search="Search"
          empty="No unit matches"
        />
      )}
    </Loaded>
  );
}
