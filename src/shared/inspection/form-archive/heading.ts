import { z } from 'zod';
import { calendarDate, id, instant } from '../../platform/values.ts';

export const placeOfWorkSchema = z.object({
  customer: z.string().nullable(),
  site: z.string().nullable(),
  job: z.string().nullable(),
  ticket: z.string().nullable(),
  /** As the ticket names it. */
  equipment: z.string().nullable(),
});
export type PlaceOfWork = z.infer<typeof placeOfWorkSchema>;

/** What a paper says above a form's answers. */
export const formHeadingSchema = z.object({
  id,
  user_id: id,
  template_name: z.string(),
  technician: z.string(),
  form_date: calendarDate,
  submitted_at: instant,
  place: placeOfWorkSchema,
  units: z.array(z.object({ name: z.string(), serial_number: z.string().nullable() })),
});
export type FormHeading = z.infer<typeof formHeadingSchema>;
