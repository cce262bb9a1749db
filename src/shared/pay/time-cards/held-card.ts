// A card that arrived after its owner was deactivated, and waits for the office's decision.
import { z } from 'zod';
import { id, instant } from '../../platform/values.ts';

const timesSchema = z.object({
  clock_in: instant,
  clock_out: instant.nullable(),
  break_minutes: z.number(),
  hours: z.number(),
});
export type HeldTimes = z.infer<typeof timesSchema>;

export const heldCardSchema = z.object({
  id,
  version: z.number(),
  name: z.string(),
  time_zone: z.string(),
  notes: z.string().nullable(),
  /** The times that count until the office decides. Null if the whole card is held. */
  counted: timesSchema.nullable(),
  /** The times that would count if it is accepted. Null if the change voids the card. */
  asked: timesSchema.nullable(),
  /** The ticket and job that accepting would put it on, if they differ. */
  moves_to: z.string().nullable(),
});
export type HeldCard = z.infer<typeof heldCardSchema>;
