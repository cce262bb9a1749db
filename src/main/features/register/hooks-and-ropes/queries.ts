// A hoist has a hook and a rope from the start, whether or not anyone has entered them.
import { AppError } from '#shared/platform/errors.ts';
import { hoistsTable } from '#shared/register/equipment/tables.ts';
import type { Register } from '#shared/register/hooks-and-ropes/parts.ts';
import { componentKindSchema, type ComponentKind } from '#shared/register/hooks-and-ropes/sizes.ts';
import { componentsTable, type Component } from '#shared/register/hooks-and-ropes/tables.ts';
import { mirroredId } from '#main/db/mirrored-id.ts';
import type { Database } from '#main/db/open.ts';
import { selectRows } from '#main/db/read-row.ts';
import { among, idsOf } from '#main/db/search.ts';
import { survivingCrane, familyOf } from '../equipment/merged-cranes.ts';

/**
 * The id of a hoist's original part, or of a replacement that was recorded in format 2.
 * The server has this rule too, as `private.numbered_part_id`. findings-agreement.test.ts checks that they agree.
 */
export function numberedPartId(hoistId: string, kind: ComponentKind, number: number): string {
  return mirroredId(hoistId, `${kind} ${number}`);
}

export function blankPart(hoist_id: string, kind: ComponentKind, number = 0): Component {
  const id = numberedPartId(hoist_id, kind, number);
  return {
    ...componentsTable.blank,
    id,
    version: 0,
    hoist_id,
    kind,
    number,
    created_at: null,
    author_name: null,
  };
}

export async function componentsOf(db: Database, hoistIds: string[]): Promise<Component[]> {
  const entered = await selectRows(db, componentsTable, among('hoist_id', hoistIds));
  const known = new Set(idsOf(entered));
  const firsts = hoistIds.flatMap((id) =>
    componentKindSchema.options.map((kind) => blankPart(id, kind)),
  );
  return [...entered, ...firsts.filter(({ id }) => !known.has(id))];
}

/** The hoists and parts of a crane, with those of any that were merged into it. */
export async function readRegister(db: Database, craneId: string): Promise<Register> {
  const crane = await survivingCrane(db, craneId);
  if (crane === null) throw new AppError('not_found', 'That crane is not on this device.');
  const hoists = await selectRows(
    db,
    hoistsTable,
    among('equipment_id', await familyOf(db, crane.id)),
  );
  return {
    hoists,
    components: await componentsOf(db, idsOf(hoists)),
  };
}
