import { z } from 'zod';
import { clashesTable } from '#shared/office/dispatch/tables.ts';
import { AppError } from '#shared/platform/errors.ts';
import { readValue } from '#main/db/read-row.ts';
import type { Command } from '#main/features/platform/accounts/author.ts';
import { updateOf } from '#main/features/platform/crud/changes.ts';
import { ticketUpdate } from '#main/features/work/tickets/save.ts';
import { unsettledClashes } from './clashes.ts';
import { labelOf, readClashingRecords } from './clashing-records.ts';
import { listInDispute, planIn } from './plan-clashes.ts';

export const settleClash: Command<'dispatch.settleClash'> = async (
  author,
  { id, takesLostValue, others },
) => {
  const { db, record } = author;
  const unsettled = await unsettledClashes(db);
  const chosen = unsettled.find((clash) => clash.id === id);
  if (chosen === undefined) return;
  const { row_id, field, lost_value, twin_id } = chosen;
  const subject = (await readClashingRecords(db, [row_id])).get(row_id);

  // A clash of numbers has no losing value to restore.
  const isEdit = takesLostValue && twin_id === null;
  if (isEdit) {
    if (subject === undefined) throw new AppError('not_found', 'That record has been deleted.');
    const edit = { id: row_id, version: Number(subject.fields.version) };
    const list = listInDispute(chosen);
    if (list) {
      await record(
        await ticketUpdate(author, { ...edit, changes: planIn(list, lost_value) ?? {} }),
      );
    } else {
      const value = readValue(subject.table.fields[field]?.stored ?? z.string(), lost_value);
      await record(await updateOf(author, subject.table, { ...edit, changes: { [field]: value } }));
    }
  }

  for (const clash of unsettled.filter((row) => row === chosen || others.includes(row.id))) {
    await record({
      kind: 'clash.dismiss',
      table: clashesTable,
      rowId: clash.id,
      baseVersion: clash.version,
      fields: {},
      derived: { is_dismissed: true },
      after: isEdit ? [row_id] : [],
      summary: {
        title: 'Settle a clash',
        details: [
          {
            label: subject?.subject ?? 'A record',
            value: subject ? labelOf(subject, field) : field,
          },
        ],
      },
    });
  }
};
