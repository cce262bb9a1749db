import { sql, type SqlBool } from 'kysely';
import type { TemplateWithKind } from '#shared/inspection/forms/calls.ts';
import { KIND_LABELS, stepOf, type SettledKind } from '#shared/inspection/forms/kinds.ts';
import { templatesTable } from '#shared/inspection/forms/tables.ts';
import type { TemplateName } from '#shared/inspection/forms/template.ts';
import type { Database } from '#main/db/open.ts';
import { getRow } from '#main/db/rows.ts';
import type { Command } from '#main/features/platform/accounts/author.ts';

/** True for a row of `form_submissions` that may be printed for a customer. */
export const IS_FOR_CUSTOMER = sql<SqlBool>`settled_kind is 'inspection'`;

/** False for a deactivated user's form that is waiting for the office, or that was declined. */
export const IS_ACCEPTED = sql<SqlBool>`form_submissions.id not in (select id from submission_deliveries where hold is not null)`;

/** Null if the template has not been synced yet, or nobody has chosen its kind. */
export async function settledKindOf(db: Database, templateId: string): Promise<SettledKind | null> {
  const row = await db
    .selectFrom('form_templates')
    .select('settled_kind')
    .where('key', '=', templateId)
    .executeTakeFirst();
  return row?.settled_kind ?? null;
}

/** Uses the kind that the server has, in place of the one in a draft or in a template just fetched from QuickBase. */
export async function withCurrentKind<Named extends TemplateName>(
  db: Database,
  template: Named,
): Promise<Named> {
  const row = await db
    .selectFrom('form_templates')
    .select('kind')
    .where('key', '=', template.id)
    .executeTakeFirst();
  return { ...template, ...row };
}

/** QuickBase's templates that are in use, by name. */
export async function templatesWithKinds(db: Database): Promise<TemplateWithKind[]> {
  return db
    .selectFrom('form_templates')
    .select(['id', 'key', 'name', 'template_version as version', 'settled_kind as kind'])
    .select((template) =>
      template
        .selectFrom('form_template_lines as line')
        .select(sql<number>`count(*)`.as('count'))
        .whereRef('line.template_id', '=', 'form_templates.key')
        .where('line.is_active', '=', 1)
        .where('line.deleted_at', 'is', null)
        .$asScalar()
        .$notNull()
        .as('questions'),
    )
    .where('is_active', '=', 1)
    .where('deleted_at', 'is', null)
    .where('quickbase_record_id', 'is not', null)
    .orderBy(sql`name collate nocase`)
    .execute();
}

export const setKind: Command<'forms.setKind'> = async ({ db, record }, { id, kind }) => {
  const template = await getRow(db, 'form_templates', id, 'template');

  await record({
    kind: 'template.set_kind',
    table: templatesTable,
    rowId: id,
    baseVersion: template.version,
    fields: { settled_kind: kind },
    derived: { kind: stepOf(kind) },
    summary: {
      title: "Set a form's kind",
      details: [{ label: template.name, value: KIND_LABELS[kind] }],
    },
  });
};
