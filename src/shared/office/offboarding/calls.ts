import { z } from 'zod';
import { workCountsSchema, workFileSchema } from '../../field/sync-center/calls.ts';
import { heldCardSchema } from '../../pay/time-cards/held-card.ts';
import { call, nothing } from '../../platform/call.ts';
import { id, instant } from '../../platform/values.ts';
import { leftWorkTable } from './tables.ts';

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
export const offboardingCalls = {
  'offboarding.heldWork': call(nothing, heldWorkSchema, [
    'time_cards',
    'form_submissions',
    'submission_deliveries',
    'left_work',
    'service_tickets',
    'jobs',
    'profiles',
  ]),
  'offboarding.decideCard': call(decisionSchema.extend({ version: z.number() }), nothing),
  'offboarding.decideForm': call(decisionSchema, nothing),
  'offboarding.seeLeftWork': call(z.object({ id }), nothing),
  /** Deactivated people whose records are still on this computer. */
  'offboarding.onThisComputer': call(nothing, z.array(z.object({ id, name: z.string() })), [
    'profiles',
    'user_roles',
    'session',
  ]),
  /** These two send a deactivated user's work to the server, where it is held. They need a connection. */
  'offboarding.takeIn': call(z.object({ id }), workCountsSchema),
  'offboarding.loadWork': call(workFileSchema, workCountsSchema),
};
