import { sql } from 'kysely';
import type { Definition } from '#shared/inspection/forms/definition.ts';
import { definitionOf, templatesTable } from '#shared/inspection/forms/tables.ts';
import type { TemplateLine } from '#shared/inspection/forms/template.ts';
import { editedSchema, type templateCalls } from '#shared/inspection/templates/calls.ts';
import { fromStored } from '#main/db/read-row.ts';
import { findRow, getRow } from '#main/db/rows.ts';
import type { Handlers } from '#main/features/feature.ts';
import { asAdmin, asUser } from '#main/features/platform/accounts/author.ts';
import { loadTemplate, offeredTemplates } from '../forms/templates.ts';
import { makeCurrent } from './current.ts';
import { ownTemplates, templateNames } from './list.ts';
import { publish } from './publish.ts';
import { linesWithRoles, setRole } from './roles.ts';

export const templateHandlers: Handlers<typeof templateCalls> = {
  'templates.own': (_input, { db }) => ownTemplates(db),
  'templates.names': (_input, { db }) => templateNames(db),
  'templates.makeCurrent': asAdmin(makeCurrent),
  'templates.lines': ({ key }, { db }) => linesWithRoles(db, key),
  'templates.setRole': asAdmin(setRole),

  async 'templates.get'({ id }, { db, now }) {
    const row = fromStored(templatesTable, await getRow(db, 'form_templates', id, 'template'));
    const own = definitionOf(row);
    const offered = (await offeredTemplates(db, now)).find((one) => one.id === row.key);
    return {
      ...row,
      is_current: offered?.is_current ?? false,
      kind: row.settled_kind ?? 'internal',
      is_quickbases: own === undefined,
      from_version: own ? Number(row.template_version) : 0,
      definition: own ?? definitionOfLines((await loadTemplate(db, row.key, now)).lines),
    };
  },

  async 'templates.draft'({ about }, { db }) {
    const draft = await findRow(db, 'template_drafts', about);
    return draft ? editedSchema.parse(JSON.parse(draft.template)) : null;
  },

  'templates.drafts': (_input, { db }) =>
    db
      .selectFrom('template_drafts')
      .select(['id as about', sql<string>`template ->> 'name'`.as('name')])
      .execute(),

  'templates.saveDraft': asUser(async ({ db }, { about, template }) => {
    if (template === null) await db.deleteFrom('template_drafts').where('id', '=', about).execute();
    else
      await db
        .replaceInto('template_drafts')
        .values({ id: about, template: JSON.stringify(template) })
        .execute();
  }),

  'templates.publish': asAdmin(publish),
};

function definitionOfLines(lines: TemplateLine[]): Definition {
  const questions = lines.map(
    ({ id, label, type, is_required, help_text, default_value, lists_equipment, role }) => ({
      key: id,
      label,
      role,
      is_required,
      // Any other list comes from a QuickBase table.
      type: type === 'relationship' && !lists_equipment ? ('text' as const) : type,
      help_text: help_text ?? undefined,
      default_value: default_value ?? undefined,
    }),
  );
  return { format: 3, purpose: null, sections: [{ title: 'Questions', questions }] };
}
