import type { ReactElement } from 'react';
import { craneName } from '#shared/register/equipment/identity.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { Page } from '#renderer/components/Page.tsx';
import { useLayout } from '#renderer/components/layout.ts';
import { useFailureToast } from '#renderer/components/use-failure-toast.ts';
import { RecordList } from '#renderer/features/inspection/form-archive/RecordList.tsx';
import { UnitStatus } from '#renderer/features/inspection/tag-outs/UnitStatus.tsx';
import { DefectList } from './DefectList.tsx';

/** One truck's or crane's history. */
export function UnitPage({ id }: { id: string }): ReactElement {
  const layout = useLayout();
  const unit = useFailureToast(useCall('cranes.get', { id }))?.crane;
  return (
    <Page
      title={unit ? craneName(unit) : 'Unit'}
      subtitle={
        unit?.serial_number ? `Serial number ${unit.serial_number}` : 'Its defects and inspections'
      }
      width="full"
      backTo="/admin/defects"
      action={<UnitStatus id={id} />}
    >
      <h2 className={layout.heading}>Defects</h2>
      <DefectList view="all" unitId={id} />
      <h2 className={layout.heading}>Inspections</h2>
      <RecordList filter={{ equipment_id: id }} />
    </Page>
  );
}
