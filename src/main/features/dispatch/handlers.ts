import { sql } from 'kysely';
import type { dispatchCalls } from '../../../shared/dispatch/calls.ts';
import { AppError } from '../../../shared/errors.ts';
import { linkDefect } from '../defects/office.ts';
import type { Handlers } from '../feature.ts';
import { searchJobs } from '../tickets/jobs.ts';
import { writeAsAdmin } from '../users/as-admin.ts';
import { readBoard, readBoardTicket, ticketsInQueue } from './board.ts';
import { listClashes } from './clashes.ts';
import { createEntry, JOB, TICKET, updateEntry } from './entries.ts';
import { readRefusals } from './refusals.ts';
import { settleClash } from './settle-clash.ts';
import { listTechnicians } from './technicians.ts';

export const dispatchHandlers: Handlers<typeof dispatchCalls> = {
  'dispatch.technicians': (_input, { workspace }) => listTechnicians(workspace.store.db),
  'dispatch.board': (input, { workspace }) => readBoard(workspace.store.db, input),
  'dispatch.queue': (input, { workspace }) => ticketsInQueue(workspace.store.db, input),

  'dispatch.ticket': ({ id }, { workspace }) =>
    workspace.store.db
      .selectFrom('service_tickets')
      .selectAll()
      .where('id', '=', id)
      .executeTakeFirstOrThrow(() => new AppError('not_found', 'There is no such ticket.')),
  'dispatch.boardTicket': ({ id }, { workspace }) => readBoardTicket(workspace.store.db, id),

  async 'dispatch.nextTicketNumber'(_input, { workspace }) {
    const { highest } = await workspace.store.db
      .selectFrom('service_tickets')
      .select(sql<number | null>`max(cast(ticket_number as integer))`.as('highest'))
      .where(sql`length(ticket_number)`, '<=', 15)
      .executeTakeFirstOrThrow();
    return String(Math.max(0, highest ?? 0) + 1);
  },

  'dispatch.createTicket': ({ id, entry, defect_id }, context) =>
    writeAsAdmin(context, async (author) => {
      await createEntry(author, TICKET, id, entry);
      if (defect_id !== undefined) await linkDefect(author, defect_id, id);
    }),
  'dispatch.updateTicket': (edit, context) =>
    writeAsAdmin(context, (author) => updateEntry(author, TICKET, edit)),

  'dispatch.jobs': ({ search, limit }, { workspace }) =>
    searchJobs(workspace.store.db, search, limit),
  'dispatch.createJob': ({ id, entry }, context) =>
    writeAsAdmin(context, (author) => createEntry(author, JOB, id, entry)),
  'dispatch.updateJob': (edit, context) =>
    writeAsAdmin(context, (author) => updateEntry(author, JOB, edit)),

  'dispatch.refusals': (_input, { workspace }) => readRefusals(workspace.store.db),

  'dispatch.clashes': (_input, { workspace }) => listClashes(workspace.store.db),
  'dispatch.settleClash': (input, context) =>
    writeAsAdmin(context, (author) => settleClash(author, input)),
};
