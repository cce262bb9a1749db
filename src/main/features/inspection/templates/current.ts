// The office's choice of the JSA and the DVIR that tickets open.
import { stepKindSchema, type StepKind } from '#shared/inspection/forms/current-templates.ts';
import { KIND_LABELS } from '#shared/inspection/forms/kinds.ts';
import { templatesTable } from '#shared/inspection/forms/tables.ts';
import { InvalidError } from '#shared/platform/errors.ts';
import type { Database } from '#main/db/open.ts';
import { getRow } from '#main/db/rows.ts';
import type { Command } from '#main/features/platform/accounts/author.ts';
import type { ChangedRow } from '#main/sync/change.ts';
import { changeTo } from '../forms/filed-rows.ts';

/** The changes that unmark the template that was current before this one. */
export async function formerChoices(
  db: Database,
  id: string,
  kind: StepKind,
): Promise<ChangedRow[]> {
  const rows = await db
    .selectFrom('form_templates')
    .select(['id', 'version'])
    .where('chosen_as', '=', kind)
    .where('id', '<>', id)
    .execute();
  return rows.map((row) => changeTo(templatesTable, row, { chosen_as: null }));
}

export const makeCurrent: Command<'templates.makeCurrent'> = async ({ db, record }, { id }) => {
  const template = await getRow(db, 'form_templates', id, 'template');
  const kind = stepKindSchema.safeParse(template.kind).data;
  if (kind === undefined || !template.is_active || template.deleted_at !== null)
    throw new InvalidError('Tickets can only open a JSA or a DVIR that is in use.');
  if (template.chosen_as === kind) return;

  await record({
    kind: 'template.make_current',
    table: templatesTable,
    rowId: id,
    baseVersion: template.version,
    fields: { chosen_as: kind },
    others: await formerChoices(db, id, kind),
    summary: {
      title: 'Choose the form that tickets open',
      details: [{ label: KIND_LABELS[kind], value: template.name }],
    },
  });
};
