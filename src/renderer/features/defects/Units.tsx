import { SearchRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import type { Unit } from '../../../shared/defects/calls.ts';
import { searchFor } from '../../../shared/search.ts';
import { formatFullMoment } from '../../../shared/time/wall-time.ts';
import { useCall } from '../../bridge/use-call.ts';
import { DataTable, type Column } from '../../components/DataTable.tsx';
import { deviceZone } from '../../components/device-zone.ts';
import { EmptyState } from '../../components/EmptyState.tsx';
import { useLayout } from '../../components/layout.ts';
import { Loaded } from '../../components/Loaded.tsx';
import { Page } from '../../components/Page.tsx';
import { Tag } from '../../components/Tag.tsx';
import { TextLink } from '../../components/TextLink.tsx';
import { RecordList } from '../records/RecordList.tsx';
import { DefectList } from './DefectList.tsx';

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

/** One truck's or crane's history. */
export function UnitPage({ id }: { id: string }): ReactElement {
  const layout = useLayout();
  const unit = useCall('defects.units', null).data?.find((listed) => listed.id === id);
  return (
    <Page
      title={unit?.name ?? 'Unit'}
      subtitle={
        unit?.serial_number ? `Serial number ${unit.serial_number}` : 'Its defects and inspections'
      }
      width="wide"
      backTo="/admin/defects?units"
    >
      <h2 className={layout.heading}>Defects</h2>
      <DefectList view="all" unitId={id} />
      <h2 className={layout.heading}>Inspections</h2>
      <RecordList filter={{ equipment_id: id }} />
    </Page>
  );
}
