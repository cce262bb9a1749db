import { z } from 'zod';
import { call, nothing } from '../../platform/call.ts';
import { dateRangeSchema } from '../../platform/date-range.ts';
import { listLimit, pageOf } from '../../platform/paging.ts';
import { placeSchema } from '../../platform/places/place.ts';
import { datedRuleSchema } from '../../platform/settings/pay-rule.ts';
import { calendarDate, id, instant, timeZone } from '../../platform/values.ts';
import { jobNameSchema } from '../../work/jobs/job.ts';
import { ticketNameSchema } from '../../work/tickets/ticket.ts';
import { timeKindSchema } from './kinds.ts';
import { cardsTable, revisionsTable } from './tables.ts';

export const timesSchema = cardsTable.row.pick({
  clock_in: true,
  clock_out: true,
  break_minutes: true,
});

const cardColumnsSchema = cardsTable.row.omit({
  rounding_minutes: true,
  deduct_breaks: true,
  workweek_start: true,
  user_id: true,
  keeps_total: true,
  keeps_overlap: true,
  ticket_job_id: true,
  flags: true,
  held_edit: true,
});

const timeCardSchema = cardColumnsSchema.extend({
  ticket: ticketNameSchema.nullable(),
  job: jobNameSchema.nullable(),
  is_editable: z.boolean(),
  /** Minutes that another card pays, which make `total_hours` less than the time between In and Out. */
  shared_minutes: z.number(),
  meal_minutes: z.number(),
  is_held: z.boolean(),
  /** It is held because its sender had been deactivated. */
  awaits_acceptance: z.boolean(),
});
export type TimeCard = z.infer<typeof timeCardSchema>;

export const listedCardSchema = timeCardSchema.extend({
  overlaps_another: z.boolean(),
  /** The total of all the owner's cards on this date, including any that are not in this list. */
  day_hours: z.number(),
  /** `corrected` if the office made the last change. Null for a card that was never changed. */
  history: z.enum(['edited', 'corrected', 'changed_since_correction']).nullable(),
});
export type ListedCard = z.infer<typeof listedCardSchema>;

const summarySchema = z.object({
  period: dateRangeSchema,
  totalHours: z.number(),
  daysWorked: z.number(),
  entries: z.number(),
  workweeks: z.array(z.object({ week: dateRangeSchema, hours: z.number(), shared: z.number() })),
  /** The rule of the period's first day, then each that follows it within the period. */
  rules: z.array(datedRuleSchema),
});
export type PayPeriodSummary = z.infer<typeof summarySchema>;

const entrySchema = z.object({
  times: timesSchema,
  kind: timeKindSchema.optional(),
  ticket_id: id.nullable(),
  job_id: id.nullable(),
  in_location: placeSchema.nullable(),
  out_location: placeSchema.nullable(),
  notes: cardsTable.fields.notes.typed,
});
export type CardEntry = z.infer<typeof entrySchema>;

const revisionSchema = revisionsTable.row
  .pick({ id: true, kind: true, editor_name: true, reason: true, edited_at: true })
  .extend({
    changes: z.array(z.object({ label: z.string(), before: z.string(), after: z.string() })),
  });
export type Revision = z.infer<typeof revisionSchema>;

const clockOutSchema = z.object({
  id,
  /** The real end of a card that was left running. */
  at: instant.optional(),
  /** A new break length, for when the saved break is longer than the whole card. */
  break_minutes: z.number().optional(),
  /** What was typed on the card's form, which opened on `version`. */
  edit: z.object({ version: z.number(), changes: entrySchema.partial() }).optional(),
  /** A card to begin in the same minute. */
  next: z
    .object({ id, ticket_id: id.nullable(), kind: timeKindSchema.optional(), time_zone: timeZone })
    .optional(),
});

export function reasonSchema(whenBlank: string): z.ZodType<string, string> {
  return cardsTable.fields.void_reason.typed.pipe(z.string().trim().min(1, whenBlank));
}

const CARD_TABLES = ['time_cards', 'service_tickets', 'jobs'];

export const timeCardCalls = {
  /** For the pay period that `date` is in. */
  'timeCards.summary': call(z.object({ date: calendarDate }), summarySchema, [
    ...CARD_TABLES,
    'company_settings',
  ]),
  'timeCards.current': call(nothing, timeCardSchema.nullable(), CARD_TABLES),
  'timeCards.list': call(
    z.object({ limit: listLimit, period: dateRangeSchema.optional(), ticket_id: id.optional() }),
    pageOf(listedCardSchema),
    [...CARD_TABLES, 'card_revisions'],
  ),
  /** The user's other cards that these times would overlap. */
  'timeCards.overlapping': call(
    z.object({ id, times: timesSchema }),
    z.array(timeCardSchema),
    CARD_TABLES,
  ),
  'timeCards.get': call(z.object({ id: z.string() }), timeCardSchema),
  /** Newest first. */
  'timeCards.history': call(z.object({ id }), z.array(revisionSchema), [
    ...CARD_TABLES,
    'card_revisions',
  ]),
  /** The form makes the id, so that a second tap on Save cannot create a second card. */
  'timeCards.create': call(entrySchema.extend({ id, time_zone: timeZone }), nothing),
  /** `changes` holds only what the user changed since the form opened on `version`. */
  'timeCards.update': call(
    z.object({ id, version: z.number(), changes: entrySchema.partial() }),
    nothing,
  ),
  /** Clocks out at the current minute. If the card would be very long or too short, it returns a question instead. */
  'timeCards.clockOut': call(clockOutSchema, z.enum(['done', 'needs_real_end', 'needs_break'])),
  'timeCards.void': call(
    z.object({ id, reason: reasonSchema('Say why this card is void.') }),
    nothing,
  ),
};
