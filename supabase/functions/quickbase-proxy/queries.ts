import { z } from 'zod';
import {
  BUILT_IN_FIELDS,
  TABLE_NAMES,
  type TableName,
} from '../../../src/shared/office/quickbase/app-tables.ts';
import { fieldIdsOf } from '../../../src/shared/office/quickbase/mapping.ts';
import {
  queryResultSchema,
  querySchema,
  type Query,
} from '../../../src/shared/office/quickbase/query.ts';
import { readOptionSource } from '../../../src/shared/office/quickbase/templates.ts';
import { readBody, refuse, type UserContext } from './request.ts';
import { criteriaOf, type Criterion } from './where.ts';

/** Keeps an answer well inside a function's memory. `totalRecords` says if there is more. */
const LONGEST_PAGE = 1000;

const OFFICE_ONLY: TableName[] = ['employees', 'assignments'];

export async function proxyQuery(context: UserContext, body: unknown): Promise<object> {
  const { caller, mapping, quickbase } = context;
  const query = readBody(querySchema, body);
  const criteria = criteriaOf(query.where ?? '');
  const table = TABLE_NAMES.find((name) => mapping.tables[name].id === query.from);

  const allowed = await readableFields(context, table, query.from);
  const select = query.select?.length ? query.select : allowed;
  const used = [...select, ...[...criteria, ...(query.sortBy ?? [])].map(({ fieldId }) => fieldId)];
  const forbidden = used.find((fieldId) => !allowed.includes(fieldId));
  if (forbidden !== undefined) refuse(`Field ${forbidden} of table ${query.from} is not allowed.`);

  const top = Math.min(query.options?.top || LONGEST_PAGE, LONGEST_PAGE);
  let sent: Query = { ...query, select, options: { ...query.options, top } };
  if (caller.role !== 'admin' && (table === 'submissionHeaders' || table === 'submissionLines')) {
    sent = pinToUser(sent, criteria, mapping.tables[table].fields.userId, caller.userId);
  }

  const response = await quickbase.request('POST', '/records/query', sent);
  return queryResultSchema.parse(await response.json());
}

/** The mapping's fields. Of any other table, only those that a relationship line shows. */
async function readableFields(
  { caller, mapping, database }: UserContext,
  table: TableName | undefined,
  tableId: string,
): Promise<number[]> {
  const { created, modified, recordId } = BUILT_IN_FIELDS;
  const sources = await database.read('quickbase_option_sources', {}, z.array(z.string()));
  const related = sources
    .map(readOptionSource)
    .filter((source) => source.tableId === tableId)
    .flatMap(({ keyField, displayField }) => [keyField, displayField]);
  const isOpen = table !== undefined && (caller.role === 'admin' || !OFFICE_ONLY.includes(table));
  if (!isOpen && related.length === 0) refuse(`Table ${tableId} is not allowed.`);

  const mapped = isOpen
    ? [
        created,
        modified,
        mapping.tables[table].keyField ?? recordId,
        ...Object.values(fieldIdsOf(mapping.tables[table])),
      ]
    : [];
  return [...new Set([recordId, ...mapped, ...related])];
}

function pinToUser(query: Query, criteria: Criterion[], userField: number, userId: string): Query {
  const namesAnother = criteria.some(
    ({ fieldId, operator, value }) =>
      fieldId === userField && (operator !== 'EX' || value !== userId),
  );
  if (namesAnother) refuse('You can read only your own submissions.');

  const own = `{${userField}.EX.'${userId}'}`;
  return { ...query, where: criteria.length === 0 ? own : `${own}AND(${query.where})` };
}
