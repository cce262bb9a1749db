import { sql } from 'kysely';
import { AppError } from '../../../shared/errors.ts';
import type { RelationshipOption } from '../../../shared/forms/calls.ts';
import {
  templateSchema,
  toTemplateLine,
  type Template,
  type TemplateLine,
  type TemplateName,
} from '../../../shared/forms/template.ts';
import { PICKER_SIZE, toPage, type Page } from '../../../shared/paging.ts';
import type { Database } from '../../db/open.ts';
import { matching } from '../../db/search.ts';
import { freshTemplates } from './fresh-templates.ts';
import { withCurrentKind } from './kinds.ts';

const BY_NAME = sql`name collate nocase`;

export async function activeTemplates(db: Database, now: Date): Promise<TemplateName[]> {
  const fresh = await freshTemplates(db, now)
    .select(['id', 'name', 'version', 'kind'])
    .orderBy(BY_NAME)
    .execute();
  if (fresh.length > 0) return Promise.all(fresh.map((named) => withCurrentKind(db, named)));

  const rows = await db
    .selectFrom('form_templates')
    .selectAll()
    .where('is_active', '=', 1)
    .where('deleted_at', 'is', null)
    .orderBy(BY_NAME)
    .execute();
  return rows.map((row) => ({
    id: String(row.quickbase_record_id),
    name: row.name,
    version: row.template_version,
    kind: row.kind,
  }));
}

export async function loadTemplate(db: Database, id: string, now: Date): Promise<Template> {
  const heading = (await activeTemplates(db, now)).find((template) => template.id === id);
  if (heading === undefined) throw new AppError('not_found', 'That form is no longer in use.');

  const fresh = await freshTemplates(db, now)
    .select('lines')
    .where('id', '=', id)
    .executeTakeFirst();
  if (fresh !== undefined)
    return templateSchema.parse({ ...heading, lines: JSON.parse(fresh.lines) as unknown });

  const rows = await db
    .selectFrom('form_template_lines')
    .selectAll()
    .where('template_id', '=', id)
    .where('is_active', '=', 1)
    .where('deleted_at', 'is', null)
    .orderBy('display_order')
    .orderBy('quickbase_record_id')
    .execute();
  return { ...heading, lines: rows.map(toTemplateLine) };
}

/** A line on the equipment table offers active units: of one kind, if its default names one. */
export async function optionsFor(
  db: Database,
  line: TemplateLine,
  search: string,
): Promise<Page<RelationshipOption>> {
  const options = db
    .selectFrom('relationship_options as option')
    .select(['option.key', 'option.label'])
    .where('option_source', '=', line.option_source ?? '')
    .where('option.deleted_at', 'is', null)
    .where(matching(search, ['option.key', 'option.label']))
    .orderBy(sql`label collate nocase`)
    .limit(PICKER_SIZE + 1);
  if (!line.lists_equipment)
    return toPage(await options.select(sql<null>`null`.as('equipment_id')).execute(), PICKER_SIZE);

  const kind = /truck|crane/.exec(line.default_value?.toLowerCase() ?? '')?.[0];
  const units = await options
    .innerJoin('equipment', 'equipment.quickbase_record_id', 'option.quickbase_record_id')
    .select('equipment.id as equipment_id')
    .where('equipment.is_active', '=', 1)
    .where('equipment.deleted_at', 'is', null)
    .$if(kind !== undefined, (query) => query.where('equipment.kind', '=', kind ?? ''))
    .execute();
  return toPage(units, PICKER_SIZE);
}
