import { z } from 'zod';
import { call, nothing } from '../../platform/call.ts';
import { id } from '../../platform/values.ts';
import { hoistsTable } from '../equipment/tables.ts';
import { partAnswerSchema } from './merging.ts';
import { componentsTable } from './tables.ts';

/** The user has confirmed a size that looked like a typo. */
const is_confirmed = z.boolean().default(false);

export const componentCalls = {
  /** Replaces a hoist's hook, or its rope or chain. With no date, it was fitted today. */
  'components.fit': call(
    z.object({
      id,
      entry: componentsTable.entry,
      /** For a hoist that changes from rope to chain, or back. */
      medium: hoistsTable.fields.medium.entry.optional(),
      is_confirmed,
    }),
    nothing,
  ),
  /** Merges the crane `id` into its duplicate, using the office's answers about their hoists and parts. */
  'components.mergeCranes': call(
    z.object({
      id,
      into: id,
      /** Maps each hoist of the crane `id` to the same hoist on the other crane, if it has one. */
      same_hoists: z.record(id, id),
      parts: z.array(partAnswerSchema),
    }),
    nothing,
  ),
  /** Corrects what is known of a part. It starts no new baseline. */
  'components.correct': call(
    z.object({ hoist_id: id, id, changes: componentsTable.changes, is_confirmed }),
    nothing,
  ),
};
