import type { ReactElement } from 'react';
import { useCall } from '../../bridge/use-call.ts';
import { useLayout } from '../../components/layout.ts';
import { Page } from '../../components/Page.tsx';
import { useFailureToast } from '../../components/use-failure-toast.ts';
import { RecordList } from '../records/RecordList.tsx';
import { DefectList } from './DefectList.tsx';

/** One truck's or crane's history. */
export function UnitPage({ id }: { id: string }): ReactElement {
  const layout = useLayout();
  const unit = useFailureToast(useCall('defects.units', null))?.find((listed) => listed.id === id);
  return (
    <Page
      title={unit?.name ?? 'Unit'}
      subtitle={
        unit?.serial_number ? `Serial number ${unit.serial_number}` : 'Its defects and inspections'
      }
      width="wide"
      backTo="/admin/defects"
    >
      <h2 className={layout.heading}>Defects</h2>
      <DefectList view="all" unitId={id} />
      <h2 className={layout.heading}>Inspections</h2>
      <RecordList filter={{ equipment_id: id }} />
    </Page>
  );
}
