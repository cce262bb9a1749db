import { sql } from 'kysely';
import type { ParsedInput } from '../../../shared/contract.ts';
import { AppError } from '../../../shared/errors.ts';
import type { Definition } from '../../../shared/forms/definition.ts';
import { stepOf } from '../../../shared/forms/kinds.ts';
import { REPORT_ID } from '../../../shared/forms/shipped/index.ts';
import { definitionOf, templatesTable } from '../../../shared/forms/tables.ts';
import type { TemplateLine } from '../../../shared/forms/template.ts';
import { editedSchema, type templateCalls } from '../../../shared/templates/calls.ts';
import { withExactLimits } from '../../../shared/templates/exact-limits.ts';
import { problemsOf } from '../../../shared/templates/problems.ts';
import { fromStored, selectRows } from '../../db/read-row.ts';
import { findRow, getRow } from '../../db/rows.ts';
import type { Handlers } from '../feature.ts';
import { IS_WANTED } from '../forms/definitions.ts';
import { loadTemplate } from '../forms/templates.ts';
import { asAdmin, asUser, type Author } from '../users/author.ts';
import { checkNotNeeded } from './in-use.ts';

export const templateHandlers: Handlers<typeof templateCalls> = {
  async 'templates.own'(_input, { db }) {
    const rows = await selectRows(
      db,
      templatesTable,
      sql`quickbase_record_id is null and deleted_at is null and ${IS_WANTED}`,
      'name collate nocase',
    );
    return rows.flatMap((row) => {
      const definition = definitionOf(row);
      if (definition === undefined) return [];
      const questions = definition.sections.flatMap((section) => section.questions).length;
      return {
        ...row,
        version: row.template_version,
        is_of_cranes: definition.purpose !== null,
        questions,
      };
    });
  },

  async 'templates.get'({ id }, { db, now }) {
    const row = fromStored(templatesTable, await getRow(db, 'form_templates', id, 'template'));
    const own = definitionOf(row);
    return {
      ...row,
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
    ({ id, label, type, is_required, help_text, default_value, lists_equipment }) => ({
      key: id,
      label,
      is_required,
      // Any other list is a table of QuickBase's.
      type: type === 'relationship' && !lists_equipment ? ('text' as const) : type,
      help_text: help_text ?? undefined,
      default_value: default_value ?? undefined,
    }),
  );
  return { format: 3, purpose: null, sections: [{ title: 'Questions', questions }] };
}

async function publish(
  { db, record }: Author,
  { id, name, kind, is_active, from_version, definition }: ParsedInput<'templates.publish'>,
): Promise<void> {
  const problems = problemsOf(definition);
  if (problems.length > 0) throw new AppError('invalid', problems.join('\n'));
  const stored = await findRow(db, 'form_templates', id);
  if (id === REPORT_ID || typeof stored?.quickbase_record_id === 'number')
    throw new AppError('invalid', 'That template cannot be changed here. Make a copy.');
  if (Number(stored?.template_version ?? 0) !== from_version)
    throw new AppError(
      'invalid',
      `Version ${stored?.template_version} has been published meanwhile. Discard your changes to see it, or publish them as a copy.`,
    );

  const settled_kind = definition.purpose === null ? kind : 'inspection';
  await checkNotNeeded(db, stored, {
    is_active,
    kind: stepOf(settled_kind),
    isOfCranes: definition.purpose !== null,
  });
  const template_version = String(from_version + 1);
  await record({
    kind: 'template.publish',
    table: templatesTable,
    rowId: id,
    baseVersion: stored?.version ?? 0,
    fields: {
      name,
      template_version,
      settled_kind,
      is_active,
      definition: withExactLimits(definition),
    },
    // Another desk's version can have the same number as the one that this desk changed.
    unstored: { follows: stored ? fromStored(templatesTable, stored).definition : null },
    derived: { kind: stepOf(settled_kind), ...(stored ? {} : { id, key: id, version: 0 }) },
    summary: {
      title: 'Publish a template',
      details: [{ label: name, value: `Version ${template_version}` }],
    },
  });
}
