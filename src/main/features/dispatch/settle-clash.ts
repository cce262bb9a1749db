import type { ParsedInput } from '../../../shared/contract.ts';
import { labelOfField } from '../../../shared/dispatch/entries.ts';
import type { Author } from '../users/as-admin.ts';
import { unsettledClashes } from './clashes.ts';
import { readClashingRecords } from './clashing-records.ts';
import { readEntry, subjectOf, updateEntry } from './entries.ts';
import { clashesTable } from './tables.ts';

export async function settleClash(
  author: Author,
  { id, takesLostValue, others }: ParsedInput<'dispatch.settleClash'>,
): Promise<void> {
  const { workspace, writer } = author;
  const unsettled = await unsettledClashes(writer.db);
  const chosen = unsettled.find((clash) => clash.id === id);
  if (chosen === undefined) return;
  const { table_name, row_id, field, lost_value, twin_id } = chosen;

  // Two records with one number have no value that lost.
  const isEdit = takesLostValue && twin_id === null;
  if (isEdit) {
    const subject = subjectOf(table_name);
    const { version } = await readEntry(writer.db, subject, row_id);
    await updateEntry(author, subject, {
      id: row_id,
      version: Number(version),
      changes: { [field]: lost_value },
    });
  }

  const record = (await readClashingRecords(writer.db, [row_id])).get(row_id);
  for (const clash of unsettled.filter((row) => row === chosen || others.includes(row.id))) {
    await workspace.sync.record(writer, {
      kind: 'clash.dismiss',
      format: 1,
      table: clashesTable,
      rowId: clash.id,
      baseVersion: clash.version,
      fields: {},
      derived: { is_dismissed: true },
      after: isEdit ? [row_id] : [],
      summary: {
        title: 'Settle a clash',
        details: [{ label: record?.subject ?? 'A record', value: labelOfField(field) }],
      },
    });
  }
}
