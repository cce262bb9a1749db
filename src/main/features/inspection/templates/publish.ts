import type { ParsedInput } from '#shared/contract.ts';
import { stepKindSchema } from '#shared/inspection/forms/current-templates.ts';
import { stepOf } from '#shared/inspection/forms/kinds.ts';
import { REPORT_ID } from '#shared/inspection/forms/shipped/index.ts';
import { templatesTable } from '#shared/inspection/forms/tables.ts';
import { withExactLimits } from '#shared/inspection/templates/exact-limits.ts';
import { findNameProblem } from '#shared/inspection/templates/names.ts';
import { problemsOf } from '#shared/inspection/templates/problems.ts';
import { InvalidError } from '#shared/platform/errors.ts';
import { fromStored } from '#main/db/read-row.ts';
import { findRow } from '#main/db/rows.ts';
import type { Author } from '#main/features/platform/accounts/author.ts';
import { offeredTemplates } from '../forms/templates.ts';
import { formerChoices } from './current.ts';
import { checkNotNeeded } from './in-use.ts';
import { PUBLISH, templateNames } from './list.ts';

export async function publish(
  { db, now, record }: Author,
  {
    id,
    name,
    kind,
    is_active,
    is_current,
    from_version,
    definition,
  }: ParsedInput<'templates.publish'>,
): Promise<void> {
  const problems = problemsOf(definition);
  if (problems.length > 0) throw new InvalidError(problems.join('\n'));
  const stored = await findRow(db, 'form_templates', id);
  if (id === REPORT_ID || typeof stored?.quickbase_record_id === 'number')
    throw new InvalidError('That template cannot be changed here. Make a copy.');
  if (Number(stored?.template_version ?? 0) !== from_version)
    throw new InvalidError(
      `Version ${stored?.template_version} has been published meanwhile. Discard your changes to see it, or publish them as a copy.`,
    );
  const nameProblem = findNameProblem({ id, name }, await templateNames(db));
  if (nameProblem !== null) throw new InvalidError(nameProblem);

  const settled_kind = definition.purpose === null ? kind : 'inspection';
  await checkNotNeeded(db, stored, {
    is_active,
    kind: stepOf(settled_kind),
    isOfCranes: definition.purpose !== null,
  });
  const step = is_active && is_current ? stepKindSchema.safeParse(settled_kind).data : undefined;
  const current = (await offeredTemplates(db, now)).find(
    (one) => one.is_current && one.kind === step,
  );
  // Publishing a new version is not a choice of the current template, so it must not undo another desk's choice.
  const chosen_as = current?.id === id ? undefined : step;
  const template_version = String(from_version + 1);
  await record({
    kind: PUBLISH,
    table: templatesTable,
    rowId: id,
    baseVersion: stored?.version ?? 0,
    fields: {
      name,
      template_version,
      settled_kind,
      is_active,
      definition: withExactLimits(definition),
      ...(chosen_as && { chosen_as }),
    },
    others: chosen_as && (await formerChoices(db, id, chosen_as)),
    // Another desk's version can have the same number as the one that this desk changed.
    unstored: { follows: stored ? fromStored(templatesTable, stored).definition : null },
    derived: {
      kind: stepOf(settled_kind),
      ...(!is_active && { chosen_as: null }),
      ...(stored ? {} : { id, key: id, version: 0 }),
    },
    summary: {
      title: 'Publish a template',
      details: [{ label: name, value: `Version ${template_version}` }],
    },
  });
}
