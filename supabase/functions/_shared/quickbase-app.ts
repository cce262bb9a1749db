// The tables and fields of a company's QuickBase app: looking at them, and adding ours.
import { z } from 'zod';
import {
  BUILT_IN_FIELDS,
  TABLE_NAMES,
  type TableName,
} from '../../../src/shared/office/quickbase/app-tables.ts';
import { parseMapping, type Mapping } from '../../../src/shared/office/quickbase/mapping.ts';
import { planOf, type PlannedTable } from '../../../src/shared/office/quickbase/plan.ts';
import {
  CREATE,
  type Choices,
  type ListedTable,
  type Survey,
  type SurveyedTable,
} from '../../../src/shared/office/quickbase/survey.ts';
import { text } from '../../../src/shared/office/quickbase/typed-values.ts';
import { QuickBaseError, type QuickBaseClient } from './quickbase-client.ts';

const RECORDS_SAMPLED = 100;
/** Enough to show every status that is in use. */
const SAMPLES_KEPT = 20;
const SAMPLE_LENGTH = 80;

const tableSchema = z.object({
  id: z.string(),
  name: z.string(),
  keyFieldId: z.number().default(BUILT_IN_FIELDS.recordId),
});
const fieldSchema = z.object({
  id: z.number(),
  label: z.string().default(''),
  fieldType: z.string().default(''),
  mode: z.string().default(''),
  unique: z.boolean().default(false),
  required: z.boolean().default(false),
  properties: z
    .object({
      choices: z.array(z.coerce.string()).default([]),
      allowNewChoices: z.boolean().default(false),
      defaultValue: z.unknown().optional(),
      defaultToday: z.boolean().default(false),
      appendOnly: z.boolean().default(false),
    })
    .prefault({}),
});

async function ask<Answer>(
  quickbase: QuickBaseClient,
  schema: z.ZodType<Answer>,
  path: string,
  body?: object,
): Promise<Answer> {
  const response = await quickbase.request(body ? 'POST' : 'GET', path, body);
  return schema.parse(await response.json());
}

export function listTables(quickbase: QuickBaseClient, appId: string): Promise<ListedTable[]> {
  return ask(quickbase, z.array(tableSchema), `/tables?appId=${encodeURIComponent(appId)}`).catch(
    adviseOn(
      401,
      "Check the app's address and the token, and that the token is assigned to that app.",
    ),
  );
}

function create<Answer>(
  quickbase: QuickBaseClient,
  schema: z.ZodType<Answer>,
  path: string,
  body: object,
): Promise<Answer> {
  return ask(quickbase, schema, path, body).catch(
    adviseOn(403, 'Creating tables and fields takes the token of an administrator of the app.'),
  );
}

function adviseOn(status: number, advice: string): (error: unknown) => never {
  return (error) => {
    if (error instanceof QuickBaseError && error.status === status)
      throw new QuickBaseError(`${advice} (${error.message})`, status);
    throw error;
  };
}

/** `ids` says which table stands for each of ours. Only those among `listed` are looked at. */
export async function surveyApp(
  quickbase: QuickBaseClient,
  listed: ListedTable[],
  ids: Record<TableName, string>,
): Promise<Survey> {
  const tables = {} as Survey['tables'];
  let unreachable: QuickBaseError | undefined;
  for (const name of TABLE_NAMES) {
    const table = listed.find(({ id }) => id === ids[name]);
    try {
      tables[name] = table ? await surveyTable(quickbase, table) : null;
    } catch (error) {
      if (!(error instanceof QuickBaseError && [401, 404].includes(error.status ?? 0))) throw error;
      tables[name] = null;
      unreachable = error;
    }
  }
  // QuickBase answers alike for a missing table and a bad token. If it gave no table, it is the token.
  if (unreachable && Object.values(tables).every((table) => table === null)) throw unreachable;
  return { listed, tables };
}

async function surveyTable(quickbase: QuickBaseClient, table: ListedTable): Promise<SurveyedTable> {
  const { recordId, modifiedBy } = BUILT_IN_FIELDS;
  const all = await ask(quickbase, z.array(fieldSchema), `/fields?tableId=${table.id}`);
  const usable = all.filter(({ id }) => id === recordId || id > modifiedBy);
  const { records, total } = await quickbase.query({
    from: table.id,
    select: usable.map(({ id }) => id),
    sortBy: [{ fieldId: recordId, order: 'DESC' }],
    options: { top: RECORDS_SAMPLED },
  });

  const fields = usable.map(({ id, label, fieldType, mode, unique, required, properties }) => {
    const values = records.flatMap(
      (record) => text(record[id]?.value)?.slice(0, SAMPLE_LENGTH).toWellFormed() ?? [],
    );
    const fillsItself =
      id === recordId || mode !== '' || properties.defaultToday || !!properties.defaultValue;
    return {
      id,
      label,
      mode,
      type: fieldType,
      isUnique: unique,
      isAppendOnly: properties.appendOnly,
      isRequired: (required || id === table.keyFieldId) && !fillsItself,
      choices:
        properties.choices.length > 0 && !properties.allowNewChoices ? properties.choices : null,
      samples: [...new Set(values)].slice(0, SAMPLES_KEPT),
    };
  });
  return { ...table, records: total, fields };
}

/** Creates what the plan lists, and gives the mapping. Nothing is ever deleted or retyped. */
export async function applyChoices(
  quickbase: QuickBaseClient,
  appId: string,
  survey: Survey,
  choices: Choices,
  present: Mapping | null,
): Promise<Mapping> {
  const tables: Record<string, object> = {};
  for (const planned of planOf(survey, choices)) {
    const chosen = choices.tables[planned.table].id;
    const path = `/tables?appId=${encodeURIComponent(appId)}`;
    const id =
      chosen === CREATE
        ? (await create(quickbase, tableSchema, path, { name: planned.name })).id
        : chosen;
    const keyField = survey.tables[planned.table]?.keyFieldId ?? BUILT_IN_FIELDS.recordId;
    const readOnly = planned.fields.filter(({ isWritten }) => !isWritten).map(({ name }) => name);
    tables[planned.table] = {
      id,
      fields: await createFields(quickbase, id, planned),
      ...(keyField !== BUILT_IN_FIELDS.recordId && { keyField }),
      ...(readOnly.length > 0 && readOnly.length < planned.fields.length && { readOnly }),
    };
  }
  // They are record ids, which mean nothing in another table.
  const keepsTemplates = present?.tables.templates.id === choices.tables.templates.id;
  return parseMapping({
    ...choices,
    appId,
    tables,
    inspectionTemplates: keepsTemplates ? present.inspectionTemplates : [],
  });
}

async function createFields(
  quickbase: QuickBaseClient,
  tableId: string,
  { fields }: PlannedTable,
): Promise<Record<string, number>> {
  const ids: Record<string, number> = {};
  for (const { name, label, kind, existing, becomesUnique } of fields) {
    const { id } =
      existing ??
      (await create(quickbase, fieldSchema, `/fields?tableId=${tableId}`, {
        label,
        fieldType: kind,
      }));
    if (becomesUnique)
      await create(quickbase, z.unknown(), `/fields/${id}?tableId=${tableId}`, { unique: true });
    ids[name] = id;
  }
  return ids;
}
