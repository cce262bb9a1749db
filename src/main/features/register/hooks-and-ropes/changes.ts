import {
  componentsTable,
  type Component,
  type ComponentEntry,
} from '#shared/register/hooks-and-ropes/tables.ts';
import type { Author } from '#main/features/platform/accounts/author.ts';
import { changeOfFields, creationOf, updateOf } from '#main/features/platform/crud/changes.ts';
import type { Change } from '#main/sync/change.ts';
import { readRow } from '#main/sync/stored-rows.ts';

/**
 * Edits one entry. A hoist's original part has no row until someone edits it. The row is created blank and then
 * edited, so that two people can do this at once without losing either's changes.
 */
export async function changesToEntry(
  author: Author,
  entry: Component,
  changes: Partial<ComponentEntry>,
): Promise<Change[]> {
  const { id, version, hoist_id, kind } = entry;
  if (await readRow(author.db, 'components', id)) {
    const update = await updateOf(author, componentsTable, { id, version, changes });
    return update ? [update] : [];
  }
  const given = Object.entries(changes).filter(([, value]) => value !== null);
  const creation = await creationOf(author, componentsTable, { id, entry: { hoist_id, kind } });
  if (creation === null || given.length === 0) return [];
  return [
    creation,
    await changeOfFields(author, componentsTable, { id, version }, Object.fromEntries(given)),
  ];
}
