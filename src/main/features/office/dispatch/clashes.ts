import { sql } from 'kysely';
import {
  choiceAmong,
  type Clash,
  type ClashRow,
  type FieldClash,
  type NumberClash,
} from '#shared/office/dispatch/clashes.ts';
import { jobsTable } from '#shared/work/jobs/tables.ts';
import { ticketsTable } from '#shared/work/tickets/tables.ts';
import type { Database } from '#main/db/open.ts';
import { holderOf } from '#main/features/platform/crud/unique.ts';
import { UNSENT_STATES } from '#main/sync/tables.ts';
import {
  inWords,
  labelOf,
  readClashingRecords,
  valueOf,
  type ClashingRecord,
} from './clashing-records.ts';
import { listInDispute, withPlansInWords } from './plan-clashes.ts';

const NUMBERED = [
  [ticketsTable, 'ticket_number'],
  [jobsTable, 'job_number'],
] as const;

type Records = ReadonlyMap<string, ClashingRecord>;
type Twins = Pick<NumberClash, 'id' | 'row_id' | 'can_keep_both'> & { twin_id: string };

/** Oldest first. */
export function unsettledClashes(db: Database): Promise<ClashRow[]> {
  return db
    .selectFrom('clashes')
    .selectAll()
    .where('is_dismissed', '=', 0)
    .where('is_removed', '=', 0)
    .orderBy('created_at')
    .orderBy('field')
    .orderBy('lost_label')
    .execute();
}

export async function listClashes(db: Database): Promise<Clash[]> {
  const rows = await unsettledClashes(db);
  const twins = [
    ...rows.flatMap(({ id, row_id, twin_id }) =>
      twin_id === null ? [] : { id, row_id, twin_id, can_keep_both: true },
    ),
    ...(await unsentTwins(db)),
  ];
  const records = await readClashingRecords(db, [
    ...rows.map(({ row_id }) => row_id),
    ...twins.flatMap(({ row_id, twin_id }) => [row_id, twin_id]),
  ]);

  const byField = Map.groupBy(
    rows.filter(({ twin_id }) => twin_id === null),
    ({ row_id, field }) => `${row_id} ${field}`,
  );
  const fieldClashes: FieldClash[] = [];
  for (const group of byField.values()) {
    const clash = fieldClash(group, records);
    const list = group[0] && listInDispute(group[0]);
    if (clash) fieldClashes.push(list ? await withPlansInWords(db, clash, list, group) : clash);
  }
  return [...twins.flatMap((pair) => numberClash(pair, records) ?? []), ...fieldClashes].sort(
    (left, right) => left.subject.localeCompare(right.subject, 'en', { numeric: true }),
  );
}

/** Numbers that this desk used before it learned that they were taken. */
async function unsentTwins(db: Database): Promise<Twins[]> {
  const twins: Twins[] = [];
  for (const [table, column] of NUMBERED) {
    const numbered = await db
      .selectFrom('changed_rows')
      .select(['row_id', sql<string>`patch ->> ${column}`.as('number')])
      .distinct()
      .where('state', 'in', UNSENT_STATES)
      // An import reports its own taken numbers.
      .where('kind', '<>', 'import.batch')
      .where('table_name', '=', table.name)
      .where(sql`patch ->> ${column}`, 'is not', null)
      .execute();
    for (const { row_id, number } of numbered) {
      const twin_id = await holderOf(db, table, column, number, row_id);
      if (twin_id !== null) twins.push({ id: row_id, row_id, twin_id, can_keep_both: false });
    }
  }
  return twins;
}

/** Null until both records have been synced, and after either has been renumbered. */
function numberClash({ twin_id, ...pair }: Twins, records: Records): NumberClash | null {
  const [ours, theirs] = [records.get(pair.row_id), records.get(twin_id)];
  if (ours === undefined || ours.number.toUpperCase() !== theirs?.number.toUpperCase()) return null;
  return {
    ...pair,
    kind: 'number',
    subject: ours.subject,
    noun: ours.table.editing.noun,
    version: Number(ours.fields.version),
    ours: ours.outline,
    theirs: theirs.outline,
  };
}

/** Null while the record has yet to be pulled. */
function fieldClash(rows: ClashRow[], records: Records): FieldClash | null {
  const [first] = rows;
  const record = first && records.get(first.row_id);
  if (first === undefined || record === undefined) return null;
  const { id, row_id, field } = first;
  const worded = rows.map((row) => ({
    ...row,
    kept_label: inWords(record, field, row.kept_label),
    lost_label: inWords(record, field, row.lost_label),
  }));
  // A clash from an earlier release may be about a field that is gone.
  const now =
    field in record.fields ? valueOf(record, field) : { value: null, label: first.kept_label };
  return {
    kind: 'field',
    id,
    row_id,
    field,
    field_label: labelOf(record, field),
    ids: rows.map((row) => row.id),
    subject: record.subject,
    is_deleted: record.isDeleted,
    ...choiceAmong(worded, now, record.isDeleted),
  };
}
