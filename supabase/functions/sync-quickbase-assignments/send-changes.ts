import { z } from 'zod';
import { BUILT_IN_FIELDS } from '../../../src/shared/office/quickbase/app-tables.ts';
import type { Mapping } from '../../../src/shared/office/quickbase/mapping.ts';
import {
  recordIdOf,
  toRecord,
  type QuickBaseRecord,
} from '../../../src/shared/office/quickbase/records.ts';
import { text } from '../../../src/shared/office/quickbase/typed-values.ts';
import { keysFor } from '../_shared/references.ts';
import { writeAssignment } from './assignment-fields.ts';
import { writeJob } from './job-fields.ts';
import { stopIfSpent, type Run } from './run.ts';

const rowsSchema = z.array(
  z.object({
    id: z.string(),
    quickbase_record_id: z.number().nullable(),
    number: z.string(),
    fields: z.looseObject({}),
  }),
);
type Row = z.infer<typeof rowsSchema>[number];
type KeyOf = (recordId: unknown) => unknown;

interface Destination {
  source: 'jobs' | 'assignments';
  table: string;
  noun: string;
  toRecord(fields: Row['fields'], mapping: Mapping, jobKeyOf: KeyOf): QuickBaseRecord;
}

/** Jobs first, so that a new ticket can name its new job. */
export const DESTINATIONS: Destination[] = [
  {
    source: 'jobs',
    table: 'jobs',
    noun: 'Job',
    toRecord: (fields, { tables }) => toRecord(tables.jobs, writeJob(fields)),
  },
  {
    source: 'assignments',
    table: 'service_tickets',
    noun: 'Ticket',
    toRecord: (fields, mapping, jobKeyOf) =>
      toRecord(mapping.tables.assignments, {
        ...writeAssignment(fields, mapping),
        job: jobKeyOf(fields.quickbase_job_id),
      }),
  },
];

/** Writes to QuickBase the rows that were made here, and the fields that changed here. */
export async function sendChanges(run: Run, destination: Destination): Promise<void> {
  for (;;) {
    const rows = await run.database.read(
      'quickbase_offer_rows',
      { target: destination.table },
      rowsSchema,
    );
    const last = rows.at(-1);
    if (last === undefined) return;

    stopIfSpent(run);
    const known = rows.filter((row) => row.quickbase_record_id !== null);
    const fresh = rows.filter((row) => row.quickbase_record_id === null);
    const groups = [known, fresh].filter((group) => group.length > 0);
    for (const group of groups)
      await sendRows(run, destination, group, group === groups.at(-1) ? last.id : null);
  }
}

/** `rows` are either all new or all in QuickBase already. The next batch starts after `through`. */
async function sendRows(
  run: Run,
  destination: Destination,
  rows: Row[],
  through: string | null,
): Promise<void> {
  const isNew = rows[0]?.quickbase_record_id === null;
  const { source, table, noun } = destination;
  const { id: to, fields, keyField } = run.mapping.tables[source];
  const jobKeyOf = await keysFor(
    run,
    'jobs',
    rows.map((row) => row.fields.quickbase_job_id),
  );
  const { recordId } = BUILT_IN_FIELDS;

  // A new row merges on our key, so that a repeat doubles nothing. A known one goes by its record
  // id: merging on the key would bring a deleted record back.
  const { records, rowErrors } = await run.quickbase.upsert({
    to,
    data: rows.map((row) => ({
      ...(!isNew && { [recordId]: { value: row.quickbase_record_id } }),
      [fields.key]: { value: row.id },
      ...destination.toRecord(row.fields, run.mapping, jobKeyOf),
    })),
    // Always say which field to merge on, because the table's own key may be another field.
    mergeFieldId: isNew ? fields.key : recordId,
    fieldsToReturn: [recordId, fields.key, keyField ?? []].flat(),
  });

  const written = new Map(records.map((record) => [record[fields.key]?.value, record]));
  const sent = rows
    .filter((_, index) => !rowErrors.has(index))
    .map((row) => {
      const record = written.get(row.id);
      return {
        ...row,
        unwritten: unwrittenFields(row, destination, run.mapping),
        record_id: record && recordIdOf(record),
        key: keyField && text(record?.[keyField]?.value),
      };
    });
  const errors = [...rowErrors].map(
    ([index, cause]) =>
      `${noun} ${rows[index]?.number} was not ${isNew ? 'created' : 'updated'} in QuickBase: ${cause}`,
  );
  await run.database.run('quickbase_confirm_rows', {
    run_lease: run.lease,
    page: { source, table, sent, errors, through },
  });
  if (rowErrors.size > 0) {
    const causes = [...rowErrors].map(([index, cause]) => [rows[index]?.id ?? '', cause] as const);
    await noteRefusals(run, destination, { causes: Object.fromEntries(causes) });
  }
  run.recordsHandled += rows.length;
}

/** The row's changed fields that QuickBase was not given, as when its own is a lookup. */
function unwrittenFields({ fields }: Row, destination: Destination, mapping: Mapping): string[] {
  return Object.keys(fields).filter((name) => {
    const alone = destination.toRecord({ [name]: fields[name] }, mapping, (recordId) => recordId);
    return Object.keys(alone).length === 0;
  });
}

/** Records refusals for the office to see: a cause for each row id, or one cause for all unsent rows. */
export async function noteRefusals(
  run: Run,
  { table }: Destination,
  refused: { causes: Record<string, string> } | { cause: string },
): Promise<void> {
  await run.database.run('quickbase_note_refusals', {
    run_lease: run.lease,
    page: { table, ...refused },
  });
}
