import { z } from 'zod';
import { call, nothing } from '../../platform/call.ts';
import { workCountsSchema, workFileSchema } from '../../platform/sync/calls.ts';
import { id, instant } from '../../platform/values.ts';
import { leftWorkTable } from './tables.ts';

const timesSchema = z.object({
  clock_in: instant,
  clock_out: instant.nullable(),
  break_minutes: z.number(),
  hours: z.number(),
});
export type HeldTimes = z.infer<typeof timesSchema>;

const heldCardSchema = z.object({
  id,
  version: z.number(),
  name: z.string(),
  time_zone: z.string(),
  notes: z.string().nullable(),
  /** What counts meanwhile. Null for a card that is held whole. */
  counted: timesSchema.nullable(),
  /** What accepting would count. Null for a voiding. */
  asked: timesSchema.nullable(),
  /** The ticket and job that accepting would put it on, if they differ. */
  moves_to: z.string().nullable(),
});
export type HeldCard = z.infer<typeof heldCardSchema>;

const heldWorkSchema = z.object({
  cards: z.array(heldCardSchema),
  forms: z.array(
    z.object({
      id,
      name: z.string(),
      template_name: z.string(),
      submitted_at: instant,
      is_declined: z.boolean(),
    }),
  ),
  left: z.array(leftWorkTable.row.extend({ name: z.string() })),
});
export type HeldWork = z.infer<typeof heldWorkSchema>;

const decisionSchema = z.object({ id, is_accepted: z.boolean() });

/** For admins. */
export const leaverCalls = {
  'leavers.heldWork': call(nothing, heldWorkSchema, [
    'time_cards',
    'form_submissions',
    'submission_deliveries',
    'left_work',
    'service_tickets',
    'jobs',
    'profiles',
  ]),
  'leavers.decideCard': call(decisionSchema.extend({ version: z.number() }), nothing),
  'leavers.decideForm': call(decisionSchema, nothing),
  'leavers.seeLeftWork': call(z.object({ id }), nothing),
  /** Deactivated people whose records are still on this computer. */
  'leavers.onThisComputer': call(nothing, z.array(z.object({ id, name: z.string() })), [
    'profiles',
    'user_roles',
    'session',
  ]),
  /** These two send a leaver's work to the server, where it is held. They need a connection. */
  'leavers.takeIn': call(z.object({ id }), workCountsSchema),
  'leavers.loadWork': call(workFileSchema, workCountsSchema),
};
