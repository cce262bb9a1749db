import { z } from 'zod';
import { calendarDate, id, instant } from '../../platform/values.ts';
import { placeOfWorkSchema } from '../../work/jobs/place-of-work.ts';

/** What a PDF prints above a form's answers. */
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
