// The templates that are made in the app.
import { sql, type SqlBool } from 'kysely';
import type { Definition } from '#shared/inspection/forms/definition.ts';
import { DVIR_ID, JSA_ID } from '#shared/inspection/forms/shipped/index.ts';
import { definitionOf, templatesTable } from '#shared/inspection/forms/tables.ts';
import type { TemplateName } from '#shared/inspection/forms/template.ts';
import { AppError } from '#shared/platform/errors.ts';
import type { Database } from '#main/db/open.ts';
import { selectRows } from '#main/db/read-row.ts';

type Defined = TemplateName & { definition: Definition };

/** False for a built-in JSA or DVIR that was never edited, if the company uses one from QuickBase in its place. */
export const IS_WANTED = sql<SqlBool>`not (key in (${JSA_ID}, ${DVIR_ID}) and definition is null and chosen_as is null and exists (
  select 1 from form_templates as theirs where theirs.quickbase_record_id is not null and theirs.kind = form_templates.kind
) and exists (
  select 1 from form_templates as other
  where other.id <> form_templates.id and other.kind = form_templates.kind and other.is_active and other.deleted_at is null
))`;

/** The templates in use, with the built-in ones first. */
export async function definedTemplates(db: Database): Promise<Defined[]> {
  const rows = await selectRows(
    db,
    templatesTable,
    sql`quickbase_record_id is null and is_active and deleted_at is null and ${IS_WANTED}`,
    "key not like 'c0000000%', key",
  );
  return rows.flatMap((row) => {
    const [{ key, name, template_version, kind }, definition] = [row, definitionOf(row)];
    return definition ? { id: key, name, version: template_version, kind, definition } : [];
  });
}

export async function craneTemplates(db: Database): Promise<Defined[]> {
  return (await definedTemplates(db)).filter(({ definition }) => definition.purpose !== null);
}

export async function loadCraneTemplate(db: Database, id: string): Promise<Defined> {
  const template = (await craneTemplates(db)).find((candidate) => candidate.id === id);
  if (template === undefined) throw new AppError('not_found', 'That form is no longer in use.');
  return template;
}
