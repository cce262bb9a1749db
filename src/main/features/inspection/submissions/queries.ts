import { sql, type Selectable } from 'kysely';
import { z } from 'zod';
import type { ParsedInput } from '#shared/contract.ts';
import { answersSchema } from '#shared/inspection/forms/answers.ts';
import { templateSchema } from '#shared/inspection/forms/template.ts';
import type { Submission, SubmissionSummary } from '#shared/inspection/submissions/submission.ts';
import { SUBMIT } from '#shared/inspection/submissions/tables.ts';
import { AppError } from '#shared/platform/errors.ts';
import { originalId } from '#shared/platform/files/attachment.ts';
import { toPage, type Page } from '#shared/platform/paging.ts';
import type { Database } from '#main/db/open.ts';
import { findRow } from '#main/db/rows.ts';
import { among, idsOf } from '#main/db/search.ts';
import type { Tables } from '#main/db/tables.ts';
import { namesOfUnits } from '#main/features/register/equipment/names.ts';
import { namesFor } from '#main/features/work/tickets/names.ts';
import { unsentChangesOf } from '#main/sync/overlay.ts';
import { defectsOfForm } from '../defects/queries.ts';
import { withSharedLines } from './question-sets.ts';

const AWAITS_ACCEPTANCE =
  'It arrived after its sender was deactivated, and waits for an admin under Held Work.';
const DECLINED = 'It arrived after its sender was deactivated, and the office declined it.';

/** Must be written exactly as in the index `submissions_by_date`, or SQLite will not use it. */
export const FORM_DATE = sql<string>`coalesce(form_date, substr(submitted_at, 1, 10))`;

export const HEADING = [
  'id',
  'template_name',
  'ticket_id',
  'job_id',
  'equipment_id',
  'other_units',
  'form_date',
  'submitted_at',
] as const;
type Heading = Pick<Selectable<Tables['form_submissions']>, (typeof HEADING)[number]>;

export async function listSubmissions(
  db: Database,
  userId: string,
  { limit, ticket_id }: ParsedInput<'submissions.list'>,
): Promise<Page<SubmissionSummary>> {
  const rows = await db
    .selectFrom('form_submissions')
    .select(HEADING)
    .where('user_id', '=', userId)
    .$if(ticket_id !== undefined, (query) => query.where('ticket_id', '=', ticket_id ?? ''))
    .orderBy('submitted_at', 'desc')
    .limit(limit + 1)
    .execute();
  return toPage(rows.map(await summarizerFor(db, rows)), limit);
}

export async function readSubmission(
  db: Database,
  userId: string,
  id: string,
): Promise<Submission> {
  const row = await findRow(db, 'form_submissions', id);
  if (row?.user_id !== userId || !row.template || !row.answers)
    throw new AppError('not_found', 'You have no such submission.');
  return {
    ...(await summarizerFor(db, [row]))(row),
    user_id: row.user_id,
    equipment_id: row.equipment_id,
    settled_kind: row.settled_kind,
    defects: await defectsOfForm(db, id),
    template: templateSchema.parse(await withSharedLines(db, JSON.parse(row.template))),
    answers: answersSchema.parse(JSON.parse(row.answers)),
  };
}

/** Looks up what the summaries of all these rows need, at once. */
export async function summarizerFor(
  db: Database,
  rows: Heading[],
): Promise<(row: Heading) => SubmissionSummary> {
  const ids = idsOf(rows);
  const names = await namesFor(db, rows);
  const units = await namesOfUnits(db, rows.flatMap(unitsIn));
  const unsent = await unsentChangesOf(db, ids);
  const files = await db
    .selectFrom('attachments')
    .select(['id', 'record_id', 'state', 'problem'])
    .where(among('record_id', ids))
    .execute();
  // A photo counts as delivered once its small copy has arrived.
  const arrived = new Set(
    files.filter(({ state }) => state === 'uploaded').map(({ id }) => originalId(id)),
  );
  const uploads = files.filter(
    ({ id, state }) => state === 'pending' && !arrived.has(originalId(id)),
  );
  const deliveryRows = await db
    .selectFrom('submission_deliveries')
    .selectAll()
    .where(among('id', ids))
    .execute();
  const deliveries = new Map(deliveryRows.map((delivery) => [delivery.id, delivery]));

  function locate(id: string): Pick<SubmissionSummary, 'whereabouts' | 'hold_up'> {
    const operation = unsent.find(({ row_id, kind }) => row_id === id && kind === SUBMIT);
    if (operation) return { whereabouts: 'device', hold_up: operation.reason };
    const upload = uploads.find(({ record_id }) => record_id === id);
    if (upload)
      return {
        whereabouts: 'device',
        hold_up:
          `The server has the answers. A file has yet to upload. ${upload.problem ?? ''}`.trim(),
      };

    const delivery = deliveries.get(id);
    if (delivery?.hold)
      return {
        whereabouts: 'server',
        hold_up: delivery.hold === 'declined' ? DECLINED : AWAITS_ACCEPTANCE,
      };
    if (delivery?.state === 'delivered')
      return {
        whereabouts: delivery.quickbase_record_id === null ? 'server' : 'quickbase',
        hold_up: null,
      };
    if (delivery?.state === 'awaiting_files')
      return { whereabouts: 'server', hold_up: 'Waiting for a file to arrive.' };
    return { whereabouts: 'server', hold_up: delivery?.last_error ?? null };
  }

  return (row) => {
    const { ticket, job } = names(row);
    return {
      ...row,
      ...locate(row.id),
      ticket,
      job_number: job?.job_number ?? null,
      unit:
        unitsIn(row)
          .flatMap((id) => units.get(id) ?? [])
          .join(', ') || null,
      form_date: row.form_date ?? row.submitted_at.slice(0, 10),
    };
  };
}

function unitsIn({ equipment_id, other_units }: Heading): string[] {
  return [equipment_id ?? [], readList(other_units)].flat();
}

const listSchema = z.array(z.string());

export function readList(stored: string | null): string[] {
  return stored === null ? [] : listSchema.parse(JSON.parse(stored));
}
