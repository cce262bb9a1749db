import { sql } from 'kysely';
import type { ParsedInput } from '../../../shared/contract.ts';
import type { Clash } from '../../../shared/dispatch/calls.ts';
import { labelOfField } from '../../../shared/dispatch/entries.ts';
import type { Database } from '../../db/open.ts';
import type { Author } from '../users/as-admin.ts';
import { JOB, readEntry, TICKET, updateEntry } from './entries.ts';
import { clashesTable } from './tables.ts';

export async function listClashes(db: Database): Promise<(Clash & { version: number })[]> {
  const rows = await db
    .selectFrom('clashes')
    .leftJoin('service_tickets as ticket', 'ticket.id', 'clashes.row_id')
    .leftJoin('jobs as job', 'job.id', 'clashes.row_id')
    .selectAll('clashes')
    .select([
      sql<string>`coalesce('Ticket #' || ticket_number, 'Job ' || job_number, 'A record')`.as(
        'subject',
      ),
      sql<string | null>`coalesce(ticket.deleted_at, job.deleted_at)`.as('deleted_at'),
    ])
    .where('is_dismissed', '=', 0)
    .where('clashes.is_removed', '=', 0)
    .orderBy('clashes.created_at')
    .orderBy('subject')
    .orderBy('field')
    .execute();
  return rows.map((row) => ({ ...row, is_deleted: row.deleted_at !== null }));
}

export async function settleClash(
  author: Author,
  { id, takesLostValue }: ParsedInput<'dispatch.settleClash'>,
): Promise<void> {
  const { workspace, writer } = author;
  const clash = (await listClashes(writer.db)).find((listed) => listed.id === id);
  if (clash === undefined) return;

  if (takesLostValue) {
    const subject = clash.table_name === JOB.table.name ? JOB : TICKET;
    const { version } = await readEntry(writer.db, subject, clash.row_id);
    await updateEntry(author, subject, {
      id: clash.row_id,
      version: Number(version),
      changes: { [clash.field]: clash.lost_value },
    });
  }

  await workspace.sync.record(writer, {
    kind: 'clash.dismiss',
    format: 1,
    table: clashesTable,
    rowId: id,
    baseVersion: clash.version,
    fields: {},
    derived: { is_dismissed: true },
    after: takesLostValue ? [clash.row_id] : [],
    summary: {
      title: 'Settle a clash',
      details: [{ label: clash.subject, value: labelOfField(clash.field) }],
    },
  });
}
