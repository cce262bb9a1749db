import { z } from 'zod';
import { call, nothing } from '../call.ts';
import { id } from '../values.ts';

/** Input that nobody has touched for this long is dropped. */
export const UNSAVED_INPUT_DAYS = 28;

export const unsavedInputSchema = z.object({
  /** Only the fields that the user changed. */
  edits: z.record(z.string(), z.unknown()),
  /** What those fields held before the user changed them. */
  originals: z.record(z.string(), z.unknown()).optional(),
  /** What the fields that start from the clock held when the user began. */
  clockValues: z.record(z.string(), z.unknown()).optional(),
  /** The id for a record that the form creates, so that saving twice cannot create two. */
  newId: id,
  /** The version of the record that the user saw when they began. */
  version: z.number().optional(),
  /** What a reminder calls the form. */
  title: z.string().optional(),
});
export type UnsavedInput = z.infer<typeof unsavedInputSchema>;

export const unsavedInputCalls = {
  /** By each form's key. */
  'unsavedInput.list': call(nothing, z.record(z.string(), unsavedInputSchema)),
  /** Null drops it. */
  'unsavedInput.set': call(
    z.object({ key: z.string(), input: unsavedInputSchema.nullable() }),
    nothing,
  ),
};
