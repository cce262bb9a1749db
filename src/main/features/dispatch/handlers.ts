import { sql } from 'kysely';
import type { dispatchCalls } from '../../../shared/dispatch/calls.ts';
import { AppError } from '../../../shared/errors.ts';
import type { Handlers } from '../feature.ts';
import { writeAsAdmin } from '../users/author.ts';
import { readBoard, readBoardTicket, ticketsInQueue } from './board.ts';
import { listClashes } from './clashes.ts';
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

  'dispatch.refusals': (_input, { workspace }) => readRefusals(workspace.store.db),

  'dispatch.clashes': (_input, { workspace }) => listClashes(workspace.store.db),
  'dispatch.settleClash': (input, context) =>
    writeAsAdmin(context, (author) => settleClash(author, input)),
};
