import { z } from 'zod';

export const placeOfWorkSchema = z.object({
  customer: z.string().nullable(),
  site: z.string().nullable(),
  job: z.string().nullable(),
  ticket: z.string().nullable(),
  /** As the ticket names it. */
  equipment: z.string().nullable(),
});
export type PlaceOfWork = z.infer<typeof placeOfWorkSchema>;
