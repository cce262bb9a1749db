import { sql, type Selectable, type SqlBool } from 'kysely';
import type { OfferedTemplate, RelationshipOption } from '#shared/inspection/forms/calls.ts';
import { currentOf, stepKindSchema } from '#shared/inspection/forms/current-templates.ts';
import { expand } from '#shared/inspection/forms/form-lines.ts';
import {
  templateSchema,
  toTemplateLines,
  type Template,
  type TemplateLine,
  type TemplateName,
} from '#shared/inspection/forms/template.ts';
import { AppError } from '#shared/platform/errors.ts';
import { PICKER_SIZE, toPage, type Page } from '#shared/platform/paging.ts';
import type { Database } from '#main/db/open.ts';
import { matching } from '#main/db/search.ts';
import type { Tables } from '#main/db/tables.ts';
import { PLACED_UNIT_NAME } from '#main/features/register/equipment/names.ts';
import { craneTemplates, definedTemplates, IS_WANTED } from './definitions.ts';
import { freshTemplates } from './fresh-templates.ts';
import { withCurrentKind } from './kinds.ts';

async function activeTemplates(db: Database, now: Date): Promise<TemplateName[]> {
  const fresh = await freshTemplates(db, now).select(['id', 'name', 'version', 'kind']).execute();
  const pulled = await db
    .selectFrom('form_templates')
    .select(['key as id', 'name', 'template_version as version', 'kind'])
    .where('is_active', '=', 1)
    .where('deleted_at', 'is', null)
    .where(IS_WANTED)
    // Templates that were made in the app are never in QuickBase's list, so they are always included.
    .$if(fresh.length > 0, (templates) => templates.where('quickbase_record_id', 'is', null))
    .execute();
  const ofCranes = (await craneTemplates(db)).map(({ id }) => id);
  const all = [
    ...pulled.filter(({ id }) => !ofCranes.includes(id)),
    ...(await Promise.all(fresh.map((named) => withCurrentKind(db, named)))),
  ];
  return all.sort((left, right) => left.name.localeCompare(right.name, 'en'));
}

export async function offeredTemplates(db: Database, now: Date): Promise<OfferedTemplate[]> {
  const choices = await db.selectFrom('form_templates').select(['key', 'chosen_as']).execute();
  const chosenAs = new Map(choices.map(({ key, chosen_as }) => [key, chosen_as]));
  const templates = (await activeTemplates(db, now)).map((template) => ({
    ...template,
    chosen_as: chosenAs.get(template.id) ?? null,
  }));
  const current = stepKindSchema.options.map((kind) => currentOf(templates, kind));
  return templates.map((template) => ({ ...template, is_current: current.includes(template) }));
}

export async function loadTemplate(db: Database, id: string, now: Date): Promise<Template> {
  const heading = (await activeTemplates(db, now)).find((template) => template.id === id);
  if (heading === undefined) throw new AppError('not_found', 'That form is no longer in use.');

  const defined = (await definedTemplates(db)).find((template) => template.id === id);
  if (defined !== undefined) return { ...heading, lines: expand(defined.definition, null) };

  const fresh = await freshTemplates(db, now)
    .select('lines')
    .where('id', '=', id)
    .executeTakeFirst();
  if (fresh !== undefined)
    return templateSchema.parse({
      ...heading,
      format: 3,
      lines: JSON.parse(fresh.lines) as unknown,
    });
  return { ...heading, lines: toTemplateLines(await pulledLines(db, id)) };
}

/** The questions of a QuickBase template, in order. */
export function pulledLines(
  db: Database,
  id: string,
): Promise<Selectable<Tables['form_template_lines']>[]> {
  return db
    .selectFrom('form_template_lines')
    .selectAll()
    .where('template_id', '=', id)
    .where('is_active', '=', 1)
    .where('deleted_at', 'is', null)
    .orderBy('display_order')
    .orderBy('quickbase_record_id')
    .execute();
}

/** A line on the equipment table offers active units: of one kind, if its default names one. */
export async function optionsFor(
  db: Database,
  line: TemplateLine,
  search: string,
): Promise<Page<RelationshipOption>> {
  const source = line.option_source ?? '';
  const options = db
    .selectFrom('relationship_options')
    .select(['key', 'label', sql<string | null>`null`.as('equipment_id')])
    .where('option_source', '=', source)
    .where('deleted_at', 'is', null);

  const kind = /truck|crane/.exec(line.default_value?.toLowerCase() ?? '')?.[0];
  const units = db
    .selectFrom('equipment')
    .leftJoin('relationship_options as option', (join) =>
      join
        .onRef('option.quickbase_record_id', '=', 'equipment.quickbase_record_id')
        .on('option_source', '=', source)
        .on('option.deleted_at', 'is', null),
    )
    .select([
      sql<string>`coalesce(key, nullif(unit_number, ''), equipment.id)`.as('key'),
      sql<string>`coalesce(label, ${PLACED_UNIT_NAME})`.as('label'),
      sql<string | null>`equipment.id`.as('equipment_id'),
    ])
    // A QuickBase question stores the unit's QuickBase key, if the unit has one.
    .where(
      sql<SqlBool>`(key is not null or equipment.quickbase_record_id is null or ${source} = '')`,
    )
    .where('equipment.is_active', '=', 1)
    .where('equipment.service_state', '<>', 'retired')
    .where('equipment.merged_into', 'is', null)
    .where('equipment.deleted_at', 'is', null)
    .where('equipment.is_removed', '=', 0)
    .$if(kind !== undefined, (query) => query.where(sql`equipment.kind`, '=', kind));

  const found = await db
    .selectFrom((line.lists_equipment ? units : options).as('choice'))
    .selectAll()
    .where(matching(search, ['key', 'label']))
    .orderBy(sql`label collate nocase`)
    .limit(PICKER_SIZE + 1)
    .execute();
  return toPage(found, PICKER_SIZE);
}
