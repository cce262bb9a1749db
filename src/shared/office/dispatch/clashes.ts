import { z } from 'zod';
import { id } from '../../platform/values.ts';
import type { clashesTable } from './tables.ts';

export type ClashRow = z.infer<typeof clashesTable.row>;

const common = { id, row_id: id, subject: z.string() };

/** One field of one record, however many edits of it clashed. */
const fieldClashSchema = z.object({
  ...common,
  kind: z.literal('field'),
  field: z.string(),
  field_label: z.string(),
  /** Every clash that this choice settles. */
  ids: z.array(id),
  is_deleted: z.boolean(),
  /** `by` is null if the field has been edited again since. */
  now: z.object({ label: z.string().nullable(), by: z.string().nullable() }),
  set_aside: z.array(
    z.object({ id, label: z.string().nullable(), by: z.string(), can_be_taken: z.boolean() }),
  ),
});
export type FieldClash = z.infer<typeof fieldClashSchema>;

/** Two tickets, or two jobs, with one number. `row_id` is the one that a desk numbered. */
const numberClashSchema = z.object({
  ...common,
  kind: z.literal('number'),
  noun: z.string(),
  version: z.number(),
  ours: z.string(),
  theirs: z.string(),
  /** False if ours has not reached the server yet, because the server will refuse the duplicate number. */
  can_keep_both: z.boolean(),
});
export type NumberClash = z.infer<typeof numberClashSchema>;

export const clashSchema = z.discriminatedUnion('kind', [fieldClashSchema, numberClashSchema]);
export type Clash = z.infer<typeof clashSchema>;

/** What a field holds. A technician or a job has an id for its value, and a name for its label. */
export interface FieldValue {
  value: string | null;
  label: string | null;
}

/** The choice for one field: what it holds now, and each other value once. `rows` are oldest first. */
export function choiceAmong(
  rows: readonly ClashRow[],
  now: FieldValue,
  isDeleted: boolean,
): Pick<FieldClash, 'now' | 'set_aside'> {
  const keyOf = ({ value, label }: FieldValue): string | null => value ?? label;
  const byValue = Map.groupBy(rows, (row) =>
    keyOf({ value: row.lost_value, label: row.lost_label }),
  );
  if (!isDeleted) byValue.delete(keyOf(now));

  const set_aside = [...byValue.values()].flatMap((same) =>
    same.slice(0, 1).map(({ id, lost_value, lost_label }) => ({
      id,
      label: lost_label,
      by: [...new Set(same.map((row) => row.lost_by))].join(' and '),
      // An employee with no account has a name in QuickBase, but cannot be chosen here.
      can_be_taken:
        !isDeleted && (lost_value !== null || (lost_label === null && now.value !== null)),
    })),
  );
  const label = isDeleted ? null : now.label;
  const by = rows.findLast((row) => row.kept_label === label)?.kept_by ?? null;
  return { now: { label, by }, set_aside };
}
