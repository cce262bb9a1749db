import {
  BUILT_IN_FIELDS,
  type TableName,
} from '../../../src/shared/office/quickbase/app-tables.ts';
import { recordIdOf, type QuickBaseRecord } from '../../../src/shared/office/quickbase/records.ts';
import { text } from '../../../src/shared/office/quickbase/typed-values.ts';
import { messageOf } from '../../../src/shared/platform/errors.ts';
import { QuickBaseError } from '../_shared/quickbase-client.ts';
import { recordIdsFor } from '../_shared/references.ts';
import type { Run } from './run.ts';
import type { Source } from './sources.ts';

/** As `quickbase_save_page` takes them: each with its row, what is wrong with it, or both. */
export async function readRecords(
  run: Run,
  source: Source,
  records: QuickBaseRecord[],
): Promise<object[]> {
  // If a hidden Employee ID field were read as blank, every ticket would be unassigned.
  const hidden = [BUILT_IN_FIELDS.recordId, ...source.fieldIds].find((id) =>
    records.some((record) => !(id in record)),
  );
  if (hidden !== undefined)
    throw new QuickBaseError(`QuickBase no longer shows field ${hidden} to the token.`, 403);

  const { parent, parentField } = source;
  if (parent === undefined || parentField === undefined)
    return records.map((record) => readRecord(source, record, []));

  const references = records.map((record) => record[parentField]?.value);
  const recordIdFor = await recordIdsFor(run, parent.name as TableName, references);
  return records.map((record, index) => {
    const value = recordIdFor(references[index]);
    const problems =
      value === undefined
        ? [`It names "${text(references[index])}", which is not among the ${parent.name}.`]
        : [];
    return readRecord(source, { ...record, [parentField]: { value } }, problems);
  });
}

function readRecord(source: Source, record: QuickBaseRecord, problems: string[]): object {
  const record_id = recordIdOf(record);
  const knownAs = source.nameOf(record)?.slice(0, 80);
  const name = `${source.name} record ${record_id}${knownAs ? ` (${knownAs})` : ''}`.toWellFormed();
  const key = source.keyField && text(record[source.keyField]?.value);
  try {
    const row = source.toRow(record, (problem) => problems.push(problem));
    return { record_id, name, key, row, error: problems.join(' ') || undefined };
  } catch (error) {
    return { record_id, name, key, error: problems[0] ?? messageOf(error) };
  }
}
