// A hoist has a hook and a rope from the start, whether or not anyone has entered them.
import { componentKindSchema, type ComponentKind } from '#shared/register/hooks-and-ropes/sizes.ts';
import { componentsTable, type Component } from '#shared/register/hooks-and-ropes/tables.ts';
import { mirroredId } from '#main/db/mirrored-id.ts';
import type { Database } from '#main/db/open.ts';
import { selectRows } from '#main/db/read-row.ts';
import { among } from '#main/db/search.ts';

/** Of a hoist's first part, and of one that format 2 counted. The twin of `private.numbered_part_id`. */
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
  const known = new Set(entered.map(({ id }) => id));
  const firsts = hoistIds.flatMap((id) =>
    componentKindSchema.options.map((kind) => blankPart(id, kind)),
  );
  return [...entered, ...firsts.filter(({ id }) => !known.has(id))];
}
