import { z } from 'zod';
import { MAX_ADDRESS_LENGTH, placeSchema } from '../../platform/places/place.ts';
import { choice, reference, text, value } from '../../platform/schema/fields.ts';
import { defineTable, ITS_TICKET, OWN_WORK } from '../../platform/schema/table.ts';
import { payRuleSchema } from '../../platform/settings/pay-rule.ts';
import { calendarDate, id, instant, timeZone } from '../../platform/values.ts';
import { TIME_KINDS } from './kinds.ts';

/** The flag of a card that came from someone who had been deactivated, until an admin decides. */
export const UNACCEPTED = 'unaccepted';

const location = value('A location', placeSchema.nullable().catch(null), {
  max: MAX_ADDRESS_LENGTH,
});

export const cardsTable = defineTable('time_cards', {
  audience: OWN_WORK,
  desks: ['payroll'],
  ages: { by: ['work_date', 'created_at'], unless: { clock_out: null }, with: ITS_TICKET },
  fields: {
    ticket_id: reference('Ticket', 'service_tickets'),
    job_id: reference('Job', 'jobs'),
    clock_in: value('In', instant),
    clock_out: value('Out', instant.nullable()),
    break_minutes: value('Break', z.number()),
    time_zone: value('A time zone', timeZone.catch('UTC'), { max: 100 }),
    work_date: value('Date', calendarDate),
    kind: choice('Kind of Time', TIME_KINDS, 'on_site'),
    notes: text('Notes', 10_000),
    in_location: location,
    out_location: location,
    voided_at: value('Voided', instant.nullable()),
    void_reason: text('The reason', 1000),
  },
  columns: {
    ...payRuleSchema.shape,
    user_id: id,
    total_hours: z.number().nullable(),
    /** Its total is from before minutes were counted. */
    keeps_total: z.boolean(),
    /** It overlapped another card before meals were shared between cards. It may have been paid, so it counts as it did. */
    keeps_overlap: z.boolean(),
    ticket_job_id: id.nullable(),
    flags: z.array(z.string()),
    /** A change from a deactivated user, to the times or to void the card. It waits here until an admin decides. */
    held_edit: z.looseObject({}).nullable(),
  },
});

export const revisionsTable = defineTable('card_revisions', {
  audience: OWN_WORK,
  desks: ['payroll'],
  ages: { by: ['edited_at'], with: { card_id: 'time_cards' } },
  columns: {
    card_id: id,
    history_id: z.number(),
    kind: z.enum(['edit', 'correction', 'entry', 'overruled']).catch('edit'),
    editor_name: z.string(),
    reason: z.string().nullable(),
    old_values: z.looseObject({}),
    new_values: z.looseObject({}),
    edited_at: instant,
  },
});
