// Remembers the columns that were matched by hand.
import { fieldSchema } from '#shared/office/import/calls.ts';
import { layoutOf, type RememberedMatch } from '#shared/office/import/columns.ts';
import type { Table } from '#shared/office/import/selection.ts';
import type { Database } from '#main/db/open.ts';
import type { Author } from '#main/features/platform/accounts/author.ts';

export async function rememberedMatches(db: Database): Promise<RememberedMatch[]> {
  const rows = await db
    .selectFrom('import_matches')
    .selectAll()
    .orderBy('matched_at', 'desc')
    .execute();
  return rows.map(({ layout, key, field }) => ({
    layout,
    key,
    field: fieldSchema.nullable().parse(field),
  }));
}

export async function rememberMatches({ db, now }: Author, tables: Table[]): Promise<void> {
  for (const { header } of tables.filter(({ isRead }) => isRead)) {
    const layout = layoutOf(header.columns);
    // A remembered match is saved again, since one made now may have taken its field.
    for (const { key, field } of header.columns.filter(({ source }) => source !== 'header')) {
      await db
        .replaceInto('import_matches')
        .values({ layout, key, field, matched_at: now.toISOString() })
        .execute();
    }
  }
}
