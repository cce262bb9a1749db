import { ProhibitedFilled } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { LEVEL_LABELS, statusUnder, type TagOut } from '../../shared/tag-outs/tables.ts';
import { useCall } from '../bridge/use-call.ts';
import { Tag } from './Tag.tsx';
import { useFailureToast } from './use-failure-toast.ts';

export function useTagOuts(): TagOut[] {
  return useFailureToast(useCall('tagOuts.inForce', null)) ?? [];
}

/** Goes wherever a crane is named. Nothing, for one that is in service. With several, the gravest. */
export function UnitStatus({ id }: { id: string | null | readonly string[] }): ReactNode {
  const ids = [id].flat();
  const status = statusUnder(useTagOuts().filter(({ equipment_id }) => ids.includes(equipment_id)));
  return (
    status && (
      <Tag tone={status === 'restricted' ? 'warning' : 'error'}>
        <ProhibitedFilled /> {LEVEL_LABELS[status]}
      </Tag>
    )
  );
}
