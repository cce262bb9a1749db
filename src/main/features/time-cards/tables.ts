import { sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import { cardColumnsSchema, revisionKindSchema } from '../../../shared/time/calls.ts';
import { payRuleSchema } from '../../../shared/time/pay-rule.ts';
import { id, instant, timeZone } from '../../../shared/values.ts';
import { syncedColumns, type SyncedTable } from '../../sync/rules.ts';
import { remakeCard } from './remake.ts';

export const timeCardsTable = {
  name: 'time_cards',
  columns: cardColumnsSchema.extend({
    ...payRuleSchema.shape,
    /** Its total is from before minutes were counted, as are all from a server that is not updated. */
    keeps_total: z.boolean().default(true),
    ticket_job_id: id.nullable().default(null),
    user_id: id,
    flags: z.array(z.string()),
    // A zone that this device does not know must not hide the card.
    time_zone: timeZone.catch('UTC'),
  }),
  remake: remakeCard,
  // Someone who is deactivated while on the clock must still be able to clock out.
  keptWhen: (userId) =>
    sql<SqlBool>`user_id = ${userId} and clock_out is null and voided_at is null`,
} satisfies SyncedTable;

export const revisionsTable = {
  name: 'card_revisions',
  columns: syncedColumns.extend({
    card_id: id,
    history_id: z.number(),
    kind: revisionKindSchema.catch('edit'),
    editor_name: z.string(),
    reason: z.string().nullable(),
    old_values: z.looseObject({}),
    new_values: z.looseObject({}),
    edited_at: instant,
  }),
};

export const timeCardTables = [timeCardsTable, revisionsTable];
