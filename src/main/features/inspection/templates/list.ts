import { sql, type SqlBool } from 'kysely';
import { REPORT_ID } from '#shared/inspection/forms/shipped/index.ts';
import { definitionOf, templatesTable } from '#shared/inspection/forms/tables.ts';
import type { ListedTemplate } from '#shared/inspection/templates/calls.ts';
import type { Database } from '#main/db/open.ts';
import { selectRows } from '#main/db/read-row.ts';
import { UNSENT_STATES } from '#main/sync/tables.ts';
import { IS_WANTED } from '../forms/definitions.ts';

export const PUBLISH = 'template.publish';

/** The templates that are edited in the app, including retired ones. */
export async function ownTemplates(db: Database): Promise<ListedTemplate[]> {
  const rows = await selectRows(
    db,
    templatesTable,
    sql`quickbase_record_id is null and deleted_at is null and ${IS_WANTED}`,
    'name collate nocase',
  );
  const unsent = await db
    .selectFrom('outbox')
    .select(['row_id', 'state', 'reason'])
    .where('state', 'in', UNSENT_STATES)
    .where('kind', '=', PUBLISH)
    .execute();

  return rows.flatMap((row) => {
    const definition = definitionOf(row);
    if (definition === undefined) return [];
    const versions = unsent.filter(({ row_id }) => row_id === row.id);
    const refusal = versions.find(({ state }) => state === 'refused')?.reason ?? null;
    return {
      ...row,
      version: row.template_version,
      is_of_cranes: definition.purpose !== null,
      questions: definition.sections.flatMap((section) => section.questions).length,
      unsent: versions.length > 0 ? { refusal } : null,
    };
  });
}

/** The names of the app's own templates, and of the QuickBase templates in use. */
export function templateNames(db: Database): Promise<{ id: string; name: string }[]> {
  return db
    .selectFrom('form_templates')
    .select(['id', 'name'])
    .where('deleted_at', 'is', null)
    .where('id', '<>', REPORT_ID)
    .where(sql<SqlBool>`(is_active or quickbase_record_id is null) and ${IS_WANTED}`)
    .execute();
}
