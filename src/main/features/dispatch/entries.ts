// Makes and edits tickets and jobs, in the caller's transaction.
import { sql, type SqlBool } from 'kysely';
import { labelOfField, type JobEntry, type TicketEntry } from '../../../shared/dispatch/entries.ts';
import { AppError } from '../../../shared/errors.ts';
import type { ChangeSummary } from '../../../shared/sync/calls.ts';
import type { Database } from '../../db/open.ts';
import { anyTable, readRow, toStoredRow, type StoredRow } from '../../sync/stored-rows.ts';
import { findJob } from '../tickets/jobs.ts';
import { jobsTable, ticketsTable } from '../tickets/tables.ts';
import type { Author } from '../users/as-admin.ts';
import { nameOf } from '../users/names.ts';

export const TICKET = { noun: 'ticket', table: ticketsTable, number: 'ticket_number' } as const;
export const JOB = { noun: 'job', table: jobsTable, number: 'job_number' } as const;
export type Subject = typeof TICKET | typeof JOB;
type Fields = Partial<TicketEntry & JobEntry>;

export function subjectOf(tableName: string): Subject {
  return tableName === JOB.table.name ? JOB : TICKET;
}

/** A second tap on Save names the same row, and adds nothing. */
export async function createEntry(
  { workspace, writer, now }: Author,
  subject: Subject,
  id: string,
  fields: Fields,
): Promise<void> {
  const { db } = writer;
  if (await readRow(db, subject.table.name, id)) return;
  await checkNumberIsFree(db, subject, id, fields);

  const stamps = { created_at: now.toISOString(), dispatched_at: now.toISOString() };
  await workspace.sync.record(writer, {
    kind: `${subject.noun}.create`,
    format: 1,
    table: subject.table,
    rowId: id,
    baseVersion: 0,
    fields,
    derived: { id, version: 0, ...(subject === TICKET && stamps) },
    after: await prerequisitesOf(db, fields.job_id),
    summary: await summarize(db, `New ${subject.noun}`, fields),
  });
}

export async function updateEntry(
  { workspace, writer, now }: Author,
  subject: Subject,
  { id, version, changes }: { id: string; version: number; changes: Fields },
): Promise<void> {
  const { db } = writer;
  const row = await readEntry(db, subject, id);
  const fields: Fields = Object.fromEntries(
    Object.entries(toStoredRow(changes)).filter(([field, value]) => row[field] !== value),
  );
  if (Object.keys(fields).length === 0) return;
  await checkNumberIsFree(db, subject, id, fields);

  await workspace.sync.record(writer, {
    kind: `${subject.noun}.update`,
    format: 1,
    table: subject.table,
    rowId: id,
    baseVersion: version,
    fields,
    derived: subject === TICKET ? { dispatched_at: now.toISOString() } : {},
    after: [...importOf(row), ...(await prerequisitesOf(db, fields.job_id))],
    summary: await summarize(db, `Change to ${subject.noun} ${row[subject.number]}`, fields),
  });
}

export async function readEntry(db: Database, subject: Subject, id: string): Promise<StoredRow> {
  const row = await readRow(db, subject.table.name, id);
  if (row === null || row.deleted_at !== null)
    throw new AppError('not_found', `That ${subject.noun} has been deleted.`);
  return row;
}

function importOf(row: StoredRow | null): string[] {
  return typeof row?.import_id === 'string' ? [row.import_id] : [];
}

/** The rows whose unsent changes bring this job to the server. */
async function prerequisitesOf(db: Database, jobId: string | null | undefined): Promise<string[]> {
  return jobId ? [jobId, ...importOf(await readRow(db, jobsTable.name, jobId))] : [];
}

/** The id of another ticket or job with that number, whatever its case. */
export async function holderOfNumber(
  db: Database,
  { table, number: column }: Subject,
  number: string,
  besidesId: string,
): Promise<string | null> {
  const other = await anyTable(db)
    .selectFrom(table.name)
    .select('id')
    .where(sql<SqlBool>`${sql.ref(column)} = ${number} collate nocase`)
    .where('deleted_at', 'is', null)
    .where('id', '<>', besidesId)
    .executeTakeFirst();
  return other ? String(other.id) : null;
}

async function checkNumberIsFree(
  db: Database,
  subject: Subject,
  id: string,
  fields: Fields,
): Promise<void> {
  const number = fields[subject.number];
  if (number !== undefined && (await holderOfNumber(db, subject, number, id)) !== null)
    throw new AppError('invalid', `There is already a ${subject.noun} ${number}.`);
}

async function summarize(db: Database, title: string, fields: Fields): Promise<ChangeSummary> {
  const { assigned_to, job_id } = fields;
  const named = {
    ...fields,
    ...(assigned_to && { assigned_to: await nameOf(db, assigned_to) }),
    ...(job_id && { job_id: (await findJob(db, job_id))?.job_number }),
  };
  const details = Object.entries(named).map(([field, value]) => ({
    label: labelOfField(field),
    value: value ?? '-',
  }));
  return { title, details };
}
