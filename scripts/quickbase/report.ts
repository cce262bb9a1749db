import { BUILT_IN_FIELDS, forEachTable } from '#shared/office/quickbase/app-tables.ts';
import { findingsOf, type Finding } from '#shared/office/quickbase/mapping-problems.ts';
import { fieldIdsOf, type Mapping } from '#shared/office/quickbase/mapping.ts';
import { planOf } from '#shared/office/quickbase/plan.ts';
import { listTables, surveyApp } from '../../supabase/functions/_shared/quickbase-app.ts';
import type { QuickBaseClient } from '../../supabase/functions/_shared/quickbase-client.ts';

export function describeFinding({ table, field, text }: Finding): string {
  return `${field ? `${table}.${field}` : table}: ${text}`;
}

/** Prints each way in which the realm is not what the mapping says, and returns the exit code. */
export async function reportMismatches(
  quickbase: QuickBaseClient,
  mapping: Mapping,
): Promise<number> {
  const { appId, tables } = mapping;
  const listed = appId
    ? await listTables(quickbase, appId)
    : Object.values(tables).map(({ id, keyField }) => ({
        id,
        name: id,
        keyFieldId: keyField ?? BUILT_IN_FIELDS.recordId,
      }));
  const survey = await surveyApp(
    quickbase,
    listed,
    forEachTable((table) => tables[table].id),
  );
  const choices = {
    ...mapping,
    tables: forEachTable((table) => ({ id: tables[table].id, fields: fieldIdsOf(tables[table]) })),
  };

  const notUnique = planOf(survey, choices).flatMap(({ table, fields }) =>
    fields
      .filter(({ existing, becomesUnique }) => existing && becomesUnique)
      .map(({ name, label }) => `${table}.${name}: "${label}" is not unique.`),
  );
  const mismatches = findingsOf(survey, choices)
    .filter(({ level }) => level !== 'note')
    .map(describeFinding)
    .concat(notUnique);
  console.log(mismatches.join('\n') || 'The realm matches the mapping.');
  return mismatches.length === 0 ? 0 : 1;
}
