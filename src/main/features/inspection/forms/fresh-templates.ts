// Templates fetched straight from QuickBase. They are used in place of the synced ones, without overwriting them, until a sync
// changes any template or a day has passed.
import { subDays } from 'date-fns';
import { sql, type SelectQueryBuilder } from 'kysely';
import type { Template } from '#shared/inspection/forms/template.ts';
import type { Database } from '#main/db/open.ts';
import type { Writer } from '#main/db/store.ts';
import type { Tables } from '#main/db/tables.ts';

const MIRROR_STATE = sql<string>`
  (select total(version) from form_templates) || ' ' || (select total(version) from form_template_lines)
`;

export async function storeFreshTemplates(
  writer: Writer,
  templates: Template[],
  now: Date,
): Promise<void> {
  await writer.db.deleteFrom('fresh_templates').execute();
  for (const { lines, ...heading } of templates) {
    const row = {
      ...heading,
      lines: JSON.stringify(lines),
      mirror_state: MIRROR_STATE,
      fetched_at: now.toISOString(),
    };
    await writer.db.insertInto('fresh_templates').values(row).execute();
  }
  writer.touch('form_templates');
}

export function freshTemplates(
  db: Database,
  now: Date,
): SelectQueryBuilder<Tables, 'fresh_templates', object> {
  return db
    .selectFrom('fresh_templates')
    .where('mirror_state', '=', MIRROR_STATE)
    .where('fetched_at', '>', subDays(now, 1).toISOString());
}
