import { z } from 'zod';
import {
  forEachTable,
  TABLE_LABELS,
  TABLE_NAMES,
} from '../../../src/shared/office/quickbase/app-tables.ts';
import { findingsOf } from '../../../src/shared/office/quickbase/mapping-problems.ts';
import type { Mapping } from '../../../src/shared/office/quickbase/mapping.ts';
import { proposeChoices, proposeTables } from '../../../src/shared/office/quickbase/proposal.ts';
import {
  adoptionSchema,
  shapeOf,
  surveyRequestSchema,
  type Proposal,
  type SurveyRequest,
} from '../../../src/shared/office/quickbase/survey.ts';
import { HttpError } from '../_shared/caller.ts';
import { readConnection } from '../_shared/connection.ts';
import { defineHandler, type Context } from '../_shared/handler.ts';
import { applyChoices, listTables, surveyApp } from '../_shared/quickbase-app.ts';
import { OutOfTime, QuickBaseError } from '../_shared/quickbase-client.ts';

const requestSchema = z.union([
  z.object({ propose: surveyRequestSchema }),
  z.object({ adopt: adoptionSchema }),
]);

/** Shows an admin a QuickBase app with a proposed match, and adopts the match that they confirm. */
export const quickBaseSetup = defineHandler(async (context) => {
  const { caller, database, request } = context;
  if (caller.role !== 'admin') throw new HttpError(403, 'Admin access required');
  const { data: body } = requestSchema.safeParse(await request.json().catch(() => null));
  if (body === undefined) throw new HttpError(400, 'Send {"propose"} or {"adopt"} as JSON.');

  const { realm, token } = context.environment.quickbase;
  if (realm === '' || token === '')
    throw new HttpError(400, 'Set the secrets QUICKBASE_REALM and QUICKBASE_USER_TOKEN first.');

  const inUse = (await readConnection(database))?.mapping ?? null;
  try {
    if ('propose' in body)
      return await propose(context, body.propose, inUse ?? context.environment.mapping);
    const mapping = await adopt(context, body.adopt, inUse);
    await database.run('quickbase_confirm_mapping', {
      new_mapping: mapping,
      admin_id: caller.userId,
    });
    return mapping;
  } catch (error) {
    // QuickBase's 401 is about the company's token. Passed on, it would look like the admin's.
    if (error instanceof QuickBaseError || error instanceof OutOfTime)
      throw new HttpError(400, error.message);
    throw error;
  }
});

async function propose(
  { quickbase }: Context,
  { app, tables }: SurveyRequest,
  present: Mapping,
): Promise<Proposal> {
  const listed = await listTables(quickbase, app);
  const survey = await surveyApp(quickbase, listed, {
    ...proposeTables(listed, present),
    ...tables,
  });
  return { app, survey, choices: proposeChoices(survey, present) };
}

async function adopt(
  { quickbase, database, environment }: Context,
  { app, choices, seen }: z.infer<typeof adoptionSchema>,
  inUse: Mapping | null,
): Promise<Mapping> {
  const ids = forEachTable((table) => choices.tables[table].id);
  const survey = await surveyApp(quickbase, await listTables(quickbase, app), ids);
  // This also catches an interrupted attempt, whose tables and fields would otherwise be created twice.
  if (shapeOf(survey) !== seen)
    throw new HttpError(
      400,
      'Its tables or fields have changed since you looked. Look at the app again.',
    );
  const problem = findingsOf(survey, choices).find(({ level }) => level === 'problem');
  if (problem) throw new HttpError(400, `${TABLE_LABELS[problem.table]}: ${problem.text}`);

  // Record ids repeat across tables, so after a switch, existing work would point at the wrong records.
  const worked = await database.read('quickbase_worked_sources', {}, z.array(z.string()));
  const moved = TABLE_NAMES.find(
    (table) => worked.includes(table) && inUse?.tables[table].id !== ids[table],
  );
  if (moved)
    throw new HttpError(
      400,
      `Cards and forms refer to the records of ${TABLE_LABELS[moved]}, so it cannot be changed to another table.`,
    );

  return applyChoices(quickbase, app, survey, choices, inUse ?? environment.mapping);
}
