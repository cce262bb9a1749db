import { sql } from 'kysely';
import { stepOf } from '#shared/inspection/forms/kinds.ts';
import { toTemplateLines } from '#shared/inspection/forms/template.ts';
import type { FaultQuestion, usualFindingCalls } from '#shared/inspection/usual-findings/calls.ts';
import { usualFindingsTable } from '#shared/inspection/usual-findings/tables.ts';
import type { Database } from '#main/db/open.ts';
import { selectRows } from '#main/db/read-row.ts';
import type { Handlers } from '#main/features/feature.ts';
import { definedTemplates } from '../forms/definitions.ts';
import { templatesWithKinds } from '../forms/kinds.ts';
import { pulledLines } from '../forms/templates.ts';

export const usualFindingHandlers: Handlers<typeof usualFindingCalls> = {
  'usualFindings.list': (_input, { db }) =>
    selectRows(
      db,
      usualFindingsTable,
      sql`true`,
      'part collate nocase, wording collate nocase, id',
    ),
  'usualFindings.questions': (_input, { db }) => faultQuestions(db),
};

async function faultQuestions(db: Database): Promise<FaultQuestion[]> {
  const templates = (await definedTemplates(db)).map(({ name, kind, definition }) => ({
    name,
    kind,
    lines: definition.sections.flatMap(({ questions }) =>
      questions.map(({ key, label, type }) => ({ id: key, label, type })),
    ),
  }));
  for (const { key, name, kind } of await templatesWithKinds(db))
    templates.push({
      name,
      kind: stepOf(kind),
      lines: toTemplateLines(await pulledLines(db, key)),
    });

  const questions = new Map<string, FaultQuestion>();
  for (const { name, kind, lines } of templates)
    for (const { id: key, label, type } of lines) {
      const is_of_vehicles = kind === 'dvir';
      const place = `${is_of_vehicles} ${key}`;
      if ((type === 'condition' || type === 'reading') && !questions.has(place))
        questions.set(place, { key, label, template: name, is_of_vehicles });
    }
  return [...questions.values()];
}
