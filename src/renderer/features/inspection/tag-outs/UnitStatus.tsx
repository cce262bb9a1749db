import { ProhibitedFilled, WarningFilled } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { warningLabel, type Alert } from '#shared/inspection/crane-status/alerts.ts';
import { statusLabel, statusUnder, type TagOut } from '#shared/inspection/tag-outs/tables.ts';
import { useCall, useCallData } from '#renderer/bridge/use-call.ts';
import { Tag } from '#renderer/components/Tag.tsx';

export function useTagOuts(): TagOut[] {
  return useCallData('tagOuts.inForce', null) ?? [];
}

export function useAlerts(): Alert[] {
  return useCallData('cranes.alerts', null) ?? [];
}

/** Shown wherever a crane is named. Empty for a crane in service. For several cranes, shows the worst status. */
export function UnitStatus({ id }: { id: string | null | readonly string[] }): ReactNode {
  const ids = [id].flat();
  const tagOuts = useTagOuts().filter(({ equipment_id }) => ids.includes(equipment_id));
  const status = statusUnder(tagOuts);
  const alerts = useAlerts().filter(({ crane_id }) => ids.includes(crane_id));
  // A desk takes a few seconds to judge a large fleet. Until then no crane may look clear.
  const isChecking = useCall('cranes.alerts', null).isPending;
  const warning = status === 'out_of_service' ? null : warningLabel(alerts);
  return (
    <>
      {status && (
        <Tag tone={status === 'restricted' ? 'warning' : 'error'}>
          <ProhibitedFilled /> {statusLabel(tagOuts)}
        </Tag>
      )}
      {isChecking && id !== null && <Tag>Checking…</Tag>}
      {warning && (
        <Tag tone={alerts.some(({ is_unsafe }) => is_unsafe) ? 'error' : 'warning'}>
          <WarningFilled /> {warning}
        </Tag>
      )}
    </>
  );
}
