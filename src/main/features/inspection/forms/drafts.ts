import { sql } from 'kysely';
import type { ParsedInput } from '#shared/contract.ts';
import { withoutReview } from '#shared/inspection/defects/review.ts';
import { answersSchema, type Answers } from '#shared/inspection/forms/answers.ts';
import type { Draft, FormTarget, StartedDraft } from '#shared/inspection/forms/calls.ts';
import { withCrewSignatures } from '#shared/inspection/forms/crew-signatures.ts';
import { asTyped, defaultAnswers, inspectorAnswers } from '#shared/inspection/forms/filling.ts';
import { asSaved, withCoverage } from '#shared/inspection/forms/signatures.ts';
import {
  templateSchema,
  type Template,
  type TemplateKind,
} from '#shared/inspection/forms/template.ts';
import { newId } from '#shared/platform/values.ts';
import { ticketsTable } from '#shared/work/tickets/tables.ts';
import type { Database } from '#main/db/open.ts';
import { selectRow } from '#main/db/read-row.ts';
import { findRow } from '#main/db/rows.ts';
import type { Writer } from '#main/db/store.ts';
import type { FormDraftsTable } from '#main/db/tables.ts';
import type { Author } from '#main/features/platform/accounts/author.ts';
import { namesFor } from '#main/features/work/tickets/names.ts';
import { withCurrentKind } from './kinds.ts';
import { loadTemplate } from './templates.ts';

export const DRAFT_CRANE = sql<string | null>`template ->> '$.crane.id'`;
export const DRAFT_AMENDS = sql<string | null>`template ->> '$.crane.amends'`;
const DRAFT_KIND = sql<TemplateKind>`coalesce(
  (select kind from form_templates where key = form_drafts.template_id), template ->> 'kind'
)`;

export async function toDraft(db: Database, row: FormDraftsTable): Promise<Draft> {
  const stored = await withCurrentKind(db, templateSchema.parse(JSON.parse(row.template)));
  return {
    id: row.id,
    edited_at: row.edited_at,
    // When a refused form becomes a draft again, the driver's review is built again too.
    template: withoutReview(stored),
    answers: asTyped(answersSchema.parse(JSON.parse(row.answers))),
  };
}

/** A draft with an answer in it keeps its template, whatever the office has changed since. */
export async function openDraft(
  db: Database,
  input: ParsedInput<'forms.open'>,
  { now, userId, userName }: Pick<Author, 'now' | 'userId' | 'userName'>,
): Promise<Draft> {
  const { time_zone, ...target } = input;
  const existing = await findDraftFor(db, target);
  if (existing?.edited_at) return toDraft(db, existing);

  const crew = (await selectRow(db, ticketsTable, target.ticket_id))?.crew_names ?? {};
  const others = Object.entries(crew).filter(([person]) => person !== userId);
  const template = withCrewSignatures(await loadTemplate(db, target.template_id, now), others);
  const answers = {
    ...defaultAnswers(template, now, time_zone),
    ...inspectorAnswers(template, userName),
  };
  return storeDraft(db, {
    ...target,
    id: existing?.id ?? newId(),
    template,
    answers,
    edited_at: null,
  });
}

export function findDraftFor(
  db: Database,
  target: FormTarget,
): Promise<FormDraftsTable | undefined> {
  return db
    .selectFrom('form_drafts')
    .selectAll()
    .where('template_id', '=', target.template_id)
    .where('ticket_id', 'is', target.ticket_id)
    .where('job_id', 'is', target.job_id)
    .orderBy('edited_at', 'desc')
    .executeTakeFirst();
}

export async function storeDraft(db: Database, draft: Draft & FormTarget): Promise<Draft> {
  const { id, template_id, ticket_id, job_id, edited_at } = draft;
  const content = {
    template: JSON.stringify({ ...draft.template, format: 3 } satisfies Template),
    answers: JSON.stringify(draft.answers),
  };
  const row = { id, template_id, ticket_id, job_id, edited_at, ...content };
  await db.replaceInto('form_drafts').values(row).execute();
  return toDraft(db, row);
}

/** Every draft with an answer in it, even one whose ticket or template has since gone. */
export async function startedDrafts(db: Database): Promise<StartedDraft[]> {
  const rows = await db
    .selectFrom('form_drafts')
    .select(['id', 'template_id', 'ticket_id', 'job_id', 'edited_at'])
    .select(
      sql<string>`concat_ws(', ', template ->> 'name', template ->> '$.crane.name')`.as(
        'template_name',
      ),
    )
    .select([DRAFT_KIND.as('kind'), DRAFT_CRANE.as('crane_id'), DRAFT_AMENDS.as('amends')])
    .where('edited_at', 'is not', null)
    .$narrowType<{ edited_at: string }>()
    .orderBy('edited_at', 'desc')
    .execute();
  const names = await namesFor(db, rows);
  return rows.map((row) => {
    const { ticket, job } = names(row);
    return { ...row, ticket, job_number: job?.job_number ?? null };
  });
}

export function findDraft(db: Database, id: string): Promise<FormDraftsTable | undefined> {
  return findRow(db, 'form_drafts', id);
}

export async function saveDraft(
  writer: Writer,
  id: string,
  given: Answers,
  now: Date,
): Promise<void> {
  const row = await findDraft(writer.db, id);
  if (row === undefined) return;

  const draft = await toDraft(writer.db, row);
  const answers = asSaved(draft.template, withCoverage(draft.template, given, draft.answers));
  await writer.db
    .updateTable('form_drafts')
    .set({ answers: JSON.stringify(answers), edited_at: now.toISOString() })
    .where('id', '=', id)
    .execute();
  writer.touch('form_drafts');
}

export async function putOnTicket(
  writer: Writer,
  { id, ticket_id }: ParsedInput<'forms.putOnTicket'>,
): Promise<void> {
  await writer.db
    .updateTable('form_drafts')
    .set({ ticket_id })
    .where('id', '=', id)
    .where('ticket_id', 'is', null)
    .execute();
  writer.touch('form_drafts');
}

export async function deleteDraft(writer: Writer, id: string): Promise<void> {
  await writer.db.deleteFrom('form_drafts').where('id', '=', id).execute();
  await writer.db
    .deleteFrom('attachments')
    .where('record_id', '=', id)
    .where('state', '=', 'draft')
    .execute();
  writer.touch('form_drafts');
}

/** Turns a submission that the server refused back into the draft that it came from. */
export async function reopenAsDraft(
  writer: Writer,
  submissionId: string,
  now: Date,
): Promise<FormTarget> {
  const { template, answers, ...target } = await writer.db
    .selectFrom('form_submissions')
    .select(['template_id', 'ticket_id', 'job_id', 'template', 'answers'])
    .where('id', '=', submissionId)
    .$narrowType<{ template: string; answers: string }>()
    .executeTakeFirstOrThrow();
  await writer.db
    .replaceInto('form_drafts')
    .values({ ...target, id: submissionId, template, answers, edited_at: now.toISOString() })
    .execute();
  await writer.db
    .updateTable('attachments')
    .set({ state: 'draft' })
    .where('record_id', '=', submissionId)
    .execute();
  writer.touch('form_drafts');
  const { crane } = templateSchema.parse(JSON.parse(template));
  return { ...target, ...(crane && { crane_id: crane.id, amends: crane.amends }) };
}
