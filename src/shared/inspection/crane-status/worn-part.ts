import type { Hoist } from '../../register/equipment/tables.ts';
import { nounOf } from '../../register/hooks-and-ropes/fittings.ts';
import type { Part } from '../../register/hooks-and-ropes/parts.ts';
import type { DefectColumns } from '../defects/defect.ts';
import type { CraneFile } from './calls.ts';
import { componentOfFinding } from './verdicts.ts';

export interface WornPart {
  hoist: Hoist;
  part: Part;
  /** "hook", "rope" or "chain". */
  noun: string;
}

/** The hook, rope or chain that a finding is about, unless a new one has been recorded since. */
export function wornPartOf(file: CraneFile, finding: DefectColumns): WornPart | null {
  const found = componentOfFinding(file, finding);
  if (found === null) return null;
  const { hoist, part } = found;
  const isNew = part.fitted_on !== null && (part.created_at ?? '') > finding.reported_at;
  return isNew ? null : { hoist, part, noun: nounOf(part.kind, hoist) };
}
