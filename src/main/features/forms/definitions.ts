// The templates that are made in the app.
import { sql } from 'kysely';
import { AppError } from '../../../shared/errors.ts';
import type { Definition } from '../../../shared/forms/definition.ts';
import { SHIPPED } from '../../../shared/forms/shipped/index.ts';
import { templatesTable } from '../../../shared/forms/tables.ts';
import type { TemplateName } from '../../../shared/forms/template.ts';
import type { Database } from '../../db/open.ts';
import { selectRows } from '../../db/read-row.ts';

type Defined = TemplateName & { definition: Definition };

/** Those in use: first those that come with the app, in their own order. */
export async function definedTemplates(db: Database): Promise<Defined[]> {
  const rows = await selectRows(
    db,
    templatesTable,
    sql`quickbase_record_id is null and is_active and deleted_at is null`,
    "key not like 'c0000000%', key",
  );
  return rows.flatMap(({ key, name, template_version, kind, definition: published }) => {
    const definition = published ?? SHIPPED[key];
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
