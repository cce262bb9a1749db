import { sql, type Expression, type Selectable, type SqlBool } from 'kysely';
import { z } from 'zod';
import { AppError, messageOf } from '../../../shared/errors.ts';
import { answersSchema } from '../../../shared/forms/answers.ts';
import { templateSchema } from '../../../shared/forms/template.ts';
import type { FormRecord, RecordFilter, RecordSummary } from '../../../shared/records/calls.ts';
import type { Database } from '../../db/open.ts';
import type { Tables } from '../../db/tables.ts';
import type { Workspace } from '../../workspace.ts';
import { UNIT_NAME } from '../defects/units.ts';
import { HEADING, summarizerFor } from '../forms/submissions.ts';
import { DISPLAY_NAME } from '../users/names.ts';

const contentSchema = z.object({ template: templateSchema, answers: answersSchema });

export function matchingFilter(filter: RecordFilter): Expression<SqlBool> {
  const { since, before, has_failed, ...exact } = filter;
  const conditions = [
    ...Object.entries(exact).map(([column, value]) => value && sql`${sql.ref(column)} = ${value}`),
    since && sql`submitted_at >= ${since}`,
    before && sql`submitted_at < ${before}`,
    has_failed && sql`id in (select id from submission_deliveries where state = 'failed')`,
  ];
  return sql`${sql.join([sql`true`, ...conditions.filter(Boolean)], sql` and `)}`;
}

/** Newest first. */
export async function findRecords(
  db: Database,
  condition: Expression<SqlBool>,
  limit: number,
): Promise<(RecordSummary & { user_id: string })[]> {
  const rows = await db
    .selectFrom('form_submissions')
    .select([...HEADING, 'user_id'])
    .select([
      sql<string>`coalesce((select ${DISPLAY_NAME} from profiles where id = user_id), '')`.as(
        'technician',
      ),
      sql<string | null>`(select ${UNIT_NAME} from equipment where id = equipment_id)`.as('unit'),
    ])
    .where(condition)
    .orderBy('submitted_at', 'desc')
    .limit(limit)
    .execute();
  const summarize = await summarizerFor(db, rows);
  return rows.map((row) => ({ ...row, ...summarize(row) }));
}

/** With their answers, oldest first. */
export async function readRecords(
  workspace: Workspace,
  condition: Expression<SqlBool>,
): Promise<FormRecord[]> {
  const records: FormRecord[] = [];
  for (const summary of await findRecords(workspace.store.db, condition, Number.MAX_SAFE_INTEGER)) {
    const stored = await workspace.store.db
      .selectFrom('form_submissions')
      .select(['id', 'template', 'answers'])
      .where('id', '=', summary.id)
      .executeTakeFirstOrThrow();
    records.unshift({ ...summary, ...(await contentOf(workspace, stored)) });
  }
  return records;
}

async function contentOf(
  { session }: Workspace,
  {
    id,
    template,
    answers,
  }: Pick<Selectable<Tables['form_submissions']>, 'id' | 'template' | 'answers'>,
): Promise<z.infer<typeof contentSchema>> {
  if (template !== null && answers !== null) {
    return contentSchema.parse({
      template: JSON.parse(template) as unknown,
      answers: JSON.parse(answers) as unknown,
    });
  }

  const [found] = await session
    .exchange({
      send: (client) => client.from('form_submissions').select('template, answers').eq('id', id),
      expect: z.array(z.unknown()),
    })
    .catch((error: unknown) => {
      throw new AppError(
        'backend',
        `Someone else's answers take a connection. ${messageOf(error)}`,
      );
    });
  const content = contentSchema.safeParse(found);
  if (content.success) return content.data;
  throw new AppError(
    'not_found',
    'The server has no answers for that form that this app can read.',
  );
}
