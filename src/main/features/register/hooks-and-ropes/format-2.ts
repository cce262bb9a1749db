// In format 2, hooks and ropes were columns on their hoist. The server still accepts those operations unchanged. This converts
// them to rows of `components`, for showing on the device until they are sent.
import { localDate, systemZone } from '#shared/platform/wall-time.ts';
import {
  SIZES,
  sizeNameSchema,
  type ComponentKind,
} from '#shared/register/hooks-and-ropes/sizes.ts';
import type { Database } from '#main/db/open.ts';
import { findRow } from '#main/db/rows.ts';
import { parseStoredRow, toStoredRow, type StoredRow } from '#main/sync/stored-rows.ts';
import type { Operation, RowChange } from '#main/sync/tables.ts';
import { blankPart, numberedPartId } from './queries.ts';

const PARTS = [
  { kind: 'hook', counter: 'hook_changes', identifier: 'hook_id' },
  { kind: 'rope_or_chain', counter: 'rope_changes', identifier: 'rope_id' },
] as const;

export const RETIRED_HOIST_COLUMNS = [
  ...PARTS.flatMap(({ counter, identifier }) => [counter, identifier]),
  ...sizeNameSchema.options,
];

export async function partChangesOf(
  db: Database,
  change: RowChange,
  operation: Pick<Operation, 'table_name' | 'edited_at'>,
): Promise<RowChange[]> {
  const patch = parseStoredRow(change.patch);
  // Sizes that came from a form were first readings, not original sizes.
  const isOfForm = operation.table_name === 'form_submissions';
  const changes: RowChange[] = [];
  for (const { kind, counter, identifier } of PARTS) {
    const sizes = sizeNameSchema.options.filter((name) => !isOfForm && SIZES[name].kind === kind);
    const values = toStoredRow({
      ...Object.fromEntries(sizes.map((name) => [name, patch[name]])),
      identifier: patch[identifier],
      unit: sizes.some((name) => patch[name]) ? 'in' : undefined,
    });
    const isNew = Number(patch[counter]) > 0;
    const isBlankHoist = 'id' in patch && Object.values(values).every((value) => value === null);
    if (!isNew && (isBlankHoist || Object.keys(values).length === 0)) continue;

    const number = isNew ? Number(patch[counter]) : await latestNumber(db, change.row_id, kind);
    const part = blankPart(change.row_id, kind, number);
    // An edit held only the changed values, so the rest are copied from the previous part.
    const before = isNew
      ? await findRow(db, 'components', numberedPartId(change.row_id, kind, number - 1))
      : undefined;
    const carried = (['identifier', 'unit', ...sizes] as const).map(
      (name) => [name, before?.[name] ?? null] as const,
    );
    const fitted_on = isNew ? localDate(operation.edited_at, systemZone()) : null;
    const patches: StoredRow[] = [
      toStoredRow({ ...part, ...Object.fromEntries(carried), fitted_on }),
      values,
    ];
    for (const one of patches)
      changes.push({
        table_name: 'components',
        row_id: part.id,
        base_version: 0,
        patch: JSON.stringify(one),
      });
  }
  return changes;
}

async function latestNumber(db: Database, hoistId: string, kind: ComponentKind): Promise<number> {
  const parts = await db
    .selectFrom('components')
    .select(['id', 'number'])
    .where('hoist_id', '=', hoistId)
    .execute();
  const counted = parts.filter(({ id, number }) => id === numberedPartId(hoistId, kind, number));
  return Math.max(0, ...counted.map(({ number }) => number));
}
