import { z } from 'zod';
import { toRecord } from '../../../src/shared/quickbase/records.ts';
import { BUILT_IN_FIELDS } from '../../../src/shared/quickbase/tables.ts';
import { sharedFieldsSchema, writeAssignment } from './assignment-fields.ts';
import { stopIfSpent, type Run } from './run.ts';

const unsentSchema = z.array(
  z.object({
    id: z.string(),
    quickbase_record_id: z.number(),
    ticket_number: z.string(),
    fields: sharedFieldsSchema.partial(),
  }),
);
type UnsentTickets = z.infer<typeof unsentSchema>;

/** Writes to QuickBase the ticket fields that changed here, and no others. */
export async function sendTicketChanges(run: Run): Promise<void> {
  let after_id: string | null = null;
  for (;;) {
    const tickets: UnsentTickets = await run.database.read(
      'quickbase_unsent_tickets',
      { after_id },
      unsentSchema,
    );
    const last = tickets.at(-1);
    if (last === undefined) return;

    stopIfSpent(run);
    await sendPage(run, tickets);
    after_id = last.id;
  }
}

async function sendPage(run: Run, tickets: UnsentTickets): Promise<void> {
  const table = run.mapping.tables.assignments;
  // By record id, not by our key: merging on the key would bring a deleted assignment back.
  const data = tickets.map((ticket) => ({
    [BUILT_IN_FIELDS.recordId]: { value: ticket.quickbase_record_id },
    ...toRecord(table, { ...writeAssignment(ticket.fields, run.mapping), key: ticket.id }),
  }));
  const { rowErrors } = await run.quickbase.upsert({ to: table.id, data });

  const sent = tickets.filter((_, index) => !rowErrors.has(index));
  const errors = [...rowErrors].map(([index, cause]) => {
    return `Ticket ${tickets[index]?.ticket_number} was not updated in QuickBase: ${cause}`;
  });
  await run.database.run('quickbase_confirm_tickets', {
    run_lease: run.lease,
    page: { sent, errors },
  });
  run.recordsHandled += sent.length;
}
