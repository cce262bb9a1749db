import type { ReactElement } from 'react';
import { craneName } from '#shared/register/equipment/identity.ts';
import { useCallData } from '#renderer/bridge/use-call.ts';
import { OfficePage } from '#renderer/components/Page.tsx';
import { layout } from '#renderer/components/layout.ts';
import { RecordList } from '#renderer/features/inspection/form-archive/RecordList.tsx';
import { UnitStatus } from '#renderer/features/inspection/tag-outs/UnitStatus.tsx';
import { DefectList } from './DefectList.tsx';

export function UnitPage({ id }: { id: string }): ReactElement {
  const unit = useCallData('cranes.get', { id })?.crane;
  return (
    <OfficePage
      title={unit ? craneName(unit) : 'Unit'}
      subtitle={
        unit?.serial_number ? `Serial number ${unit.serial_number}` : 'Its defects and inspections'
      }
      backTo="/admin/defects"
      action={<UnitStatus id={id} />}
    >
      <h2 className={layout.heading}>Defects</h2>
      <DefectList view="all" unitId={id} />
      <h2 className={layout.heading}>Inspections</h2>
      <RecordList filter={{ equipment_id: id }} />
    </OfficePage>
  );
}
