import { NIL } from 'uuid';
import { wornPartOf, type WornPart } from '#shared/inspection/crane-status/worn-part.ts';
import type { DefectColumns } from '#shared/inspection/defects/defect.ts';
import { useCall } from '#renderer/bridge/use-call.ts';

/** Undefined while the finding's crane is being read. */
export function useWornPart(finding: DefectColumns): WornPart | null | undefined {
  const { data, isPending } = useCall('cranes.get', { id: finding.equipment_id ?? NIL });
  if (isPending) return undefined;
  return data ? wornPartOf(data, finding) : null;
}
