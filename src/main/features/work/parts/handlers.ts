import { sql } from 'kysely';
import { PICKER_SIZE, toPage } from '#shared/platform/paging.ts';
import type { partCalls } from '#shared/work/parts/calls.ts';
import { returnVisitsTable } from '#shared/work/parts/tables.ts';
import { ticketsTable } from '#shared/work/tickets/tables.ts';
import { selectRows } from '#main/db/read-row.ts';
import { among } from '#main/db/search.ts';
import type { Handlers } from '#main/features/feature.ts';
import { asUser } from '#main/features/platform/accounts/author.ts';
import { findParts, returnVisitsOn, usesOn } from './queries.ts';
import { confirmQuoted, quotedOn, unrecorded } from './quoted.ts';

export const partHandlers: Handlers<typeof partCalls> = {
  'parts.find': async ({ search }, { db }) =>
    toPage(await findParts(db, search, PICKER_SIZE + 1), PICKER_SIZE),

  async 'parts.onTicket'({ ticket_id }, { db }) {
    const uses = await usesOn(db, ticket_id);
    const quoted = await quotedOn(db, ticket_id);
    return {
      uses: uses.map((use) => ({ ...use, is_quoted: quoted.some(({ id }) => id === use.id) })),
      to_confirm: unrecorded(quoted, uses),
      return_visits: await returnVisitsOn(db, [ticket_id]),
    };
  },

  'parts.confirm': asUser(confirmQuoted),

  async 'parts.returnVisits'(_input, { db }) {
    const visits = await selectRows(db, returnVisitsTable, sql`is_settled = 0`, 'created_at');
    const ids = visits.map(({ ticket_id }) => ticket_id);
    const tickets = await selectRows(db, ticketsTable, among('id', ids));
    return visits.flatMap((visit) => {
      const ticket = tickets.find(({ id }) => id === visit.ticket_id);
      return ticket ? { ...visit, ticket } : [];
    });
  },
};
