import { z } from 'zod';
import { call, nothing } from '../../platform/call.ts';
import { requiredText } from '../../platform/schema/fields.ts';
import { id } from '../../platform/values.ts';
import { tagOutsTable } from './tables.ts';

export const tagOutCalls = {
  /** Newest first. For a merged crane, each names the crane that it was merged into. */
  'tagOuts.inForce': call(nothing, z.array(tagOutsTable.row), ['tag_outs', 'equipment', 'sites']),
  'tagOuts.add': call(z.object({ id, entry: tagOutsTable.entry }), nothing),
  /** The customer was told to stop using the crane, and refuses. `told` is their name. */
  'tagOuts.refuse': call(
    z.object({
      id,
      equipment_id: id,
      reason: tagOutsTable.fields.reason.entry,
      told: requiredText('The name', 200, {
        whenBlank: 'Enter the name of the person who refused.',
      }).entry,
    }),
    nothing,
  ),
  /** Releases only the tag-outs in `ids`, which the user was shown. Any others stay in force. */
  'tagOuts.release': call(
    z.object({
      ids: z.array(id).min(1),
      note: requiredText('The note', 1000, { whenBlank: 'Say how the crane was tested.' }).entry,
    }),
    nothing,
  ),
};
