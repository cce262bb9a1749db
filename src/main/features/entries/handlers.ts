import { EDITED_TABLES, type EditedTable, type entryCalls } from '../../../shared/entries/calls.ts';
import type { Change } from '../../sync/change.ts';
import type { CallContext, Handlers } from '../feature.ts';
import { writeAsAdmin, writeAsUser, type Author } from '../users/author.ts';
import { creationOf, updateOf } from './changes.ts';

function handlerOf<Input>(
  table: EditedTable,
  changeOf: (author: Author, table: EditedTable, input: Input) => Promise<Change | null>,
): (input: Input, context: CallContext) => Promise<void> {
  const write = table.editing.by === 'office' ? writeAsAdmin : writeAsUser;
  return (input, context) =>
    write(context, async (author) => {
      const change = await changeOf(author, table, input);
      if (change !== null) await author.workspace.sync.record(author.writer, change);
    });
}

export const entryHandlers = Object.assign(
  {},
  ...EDITED_TABLES.map((table) => ({
    [`${table.name}.create`]: handlerOf(table, creationOf),
    [`${table.name}.update`]: handlerOf(table, updateOf),
  })),
) as Handlers<typeof entryCalls>;
