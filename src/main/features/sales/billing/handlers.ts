import { sql } from 'kysely';
import type { ParsedInput } from '#shared/contract.ts';
import { toPage } from '#shared/platform/paging.ts';
import type { billingCalls } from '#shared/sales/billing/calls.ts';
import { billingTable } from '#shared/sales/billing/export-rows.ts';
import { billingRunsTable, billingsTable, type BillingRun } from '#shared/sales/billing/tables.ts';
import type { Database } from '#main/db/open.ts';
import { fromStored } from '#main/db/read-row.ts';
import { getRow } from '#main/db/rows.ts';
import { ordering } from '#main/db/sort.ts';
import type { Handlers } from '#main/features/feature.ts';
import { asAdmin, type Author } from '#main/features/platform/accounts/author.ts';
import { referencesIn } from '#main/features/platform/crud/changes.ts';
import { detailsOf } from '#main/features/platform/crud/summary.ts';
import { deviceIdOf } from '#main/settings.ts';
import { isConfirmed, noSuchRun } from '#main/features/platform/sync/confirmed-run.ts';
import { issueRun } from './issue.ts';
import { readQueue } from './queue.ts';

const IS_CONFIRMED = isConfirmed('billing_runs');
const RUN_SORT_KEYS = { run: 'number', total: 'total', issuer: 'issuer_name', issued: 'issued_at' };

export const billingHandlers: Handlers<typeof billingCalls> = {
  'billing.queue': (input, { db, now, platform }) =>
    readQueue(db, { ownDevice: deviceIdOf(platform.settings), now }, input),
  'billing.setTerms': asAdmin(setTerms),
  'billing.issue': issueRun,

  async 'billing.runs'({ sort, limit }, { db }) {
    const runs = await db
      .selectFrom('billing_runs')
      .select([
        'id',
        'number',
        'issuer_name',
        'issued_at',
        'total',
        IS_CONFIRMED.as('is_confirmed'),
      ])
      .orderBy(ordering(sort, RUN_SORT_KEYS, sql`number desc`))
      .limit(limit + 1)
      .execute();
    return toPage(
      runs.map((run) => ({ ...run, is_confirmed: Boolean(run.is_confirmed) })),
      limit,
    );
  },

  'billing.run': ({ id }, { db }) => confirmedRun(db, id),

  async 'billing.file'({ id, format }, { db }) {
    const run = await confirmedRun(db, id);
    const { spreadsheet } = await import('#main/features/platform/files/spreadsheet.ts');
    return spreadsheet(`billing-run-${run.number}`, 'Billing', billingTable(run), format);
  },
};

async function confirmedRun(db: Database, id: string): Promise<BillingRun> {
  const run = await db
    .selectFrom('billing_runs')
    .selectAll()
    .where('id', '=', id)
    .where(IS_CONFIRMED)
    .executeTakeFirstOrThrow(noSuchRun);
  return fromStored(billingRunsTable, run);
}

async function setTerms(
  { db, record }: Author,
  { id, changes: given }: ParsedInput<'billing.setTerms'>,
): Promise<void> {
  const billing = await getRow(db, 'billings', id, 'completed ticket');
  const ticket = await getRow(db, 'service_tickets', id, 'ticket');
  const wasBilled = await db
    .selectFrom('billing_lines')
    .select('id')
    .where('ticket_id', '=', id)
    .executeTakeFirst();
  // One customer's purchase order must not go on another's bill.
  const isForAnother =
    wasBilled && given.customer_id !== undefined && given.customer_id !== billing.customer_id;
  const changes = isForAnother ? { ...given, po_number: given.po_number ?? null } : given;
  await record({
    kind: 'billing.set_terms',
    table: billingsTable,
    rowId: id,
    baseVersion: billing.version,
    fields: changes,
    derived: { is_waiting: true, predates_billing: false },
    after: referencesIn(billingsTable, changes),
    summary: {
      title: `Billing of ticket #${ticket.ticket_number}`,
      details: await detailsOf(db, billingsTable, changes),
    },
  });
}
