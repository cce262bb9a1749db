import { EDITED_TABLES, type EditedTable, type crudCalls } from '#shared/platform/crud/calls.ts';
import type { Handlers } from '#main/features/feature.ts';
import { asAdmin, asUser, atDesk } from '../accounts/author.ts';
import { creationOf, updateOf, type Creation, type Update } from './changes.ts';

function handlersOf(table: EditedTable): object {
  const { by, desk } = table.editing;
  const asEditor: typeof asAdmin = (work) => (by === 'office' ? atDesk(desk, work) : asUser(work));
  return {
    [`${table.name}.create`]: asEditor(async (author, input: Creation) =>
      author.record(await creationOf(author, table, input)),
    ),
    [`${table.name}.update`]: asEditor(async (author, input: Update) =>
      author.record(await updateOf(author, table, input)),
    ),
  };
}

export const crudHandlers = Object.assign({}, ...EDITED_TABLES.map(handlersOf)) as Handlers<
  typeof crudCalls
>;
