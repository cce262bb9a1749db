import { z } from 'zod';
import {
  isReviewOf,
  REVIEW_LINE,
  REVIEW_NEEDED,
  unitsToReview,
  withReview,
} from '#shared/inspection/defects/review.ts';
import {
  answerAsText,
  answersSchema,
  attachmentsOf,
  type Answers,
} from '#shared/inspection/forms/answers.ts';
import type { Draft } from '#shared/inspection/forms/calls.ts';
import { latestToday } from '#shared/inspection/forms/dates.ts';
import { answeredLines, asSubmitted, equipmentOf } from '#shared/inspection/forms/filling.ts';
import { unitsOf } from '#shared/inspection/forms/named-equipment.ts';
import { ownDateOf } from '#shared/inspection/forms/own-date.ts';
import { findFormProblem } from '#shared/inspection/forms/problems.ts';
import { withCoverage } from '#shared/inspection/forms/signatures.ts';
import type { Template } from '#shared/inspection/forms/template.ts';
import { submissionsTable, SUBMIT } from '#shared/inspection/submissions/tables.ts';
import { AppError, InvalidError } from '#shared/platform/errors.ts';
import { localDate, systemZone } from '#shared/platform/wall-time.ts';
import type { UserSession } from '#main/backend/user-session.ts';
import type { Database } from '#main/db/open.ts';
import { findRow } from '#main/db/rows.ts';
import type { Author, Command } from '#main/features/platform/accounts/author.ts';
import { ticketDetails } from '#main/features/work/tickets/queries.ts';
import { queueAttachments } from '#main/sync/attachments.ts';
import { UPLOAD, type SyncRules } from '#main/sync/rules.ts';
import { defectsToReview } from '../defects/queries.ts';
import { submissionIdFor } from './carried-drafts.ts';
import { deleteDraft, findDraft, toDraft } from './drafts.ts';
import { filingOf } from './filing.ts';
import { settledKindOf } from './kinds.ts';
import { requireInk } from './signature-ink.ts';

/** Turns a draft into a submission, which has the same id unless another device has used that. */
export const submitForm: Command<'forms.submit'> = async (
  author,
  { id: draftId, answers: given },
) => {
  const { db, userId, now, record } = author;
  const draft = await findDraft(db, draftId);
  if (draft === undefined) {
    if (await findRow(db, 'form_submissions', draftId)) return;
    throw new AppError('not_found', 'This form was discarded in another window.');
  }

  const { template, answers } = await checkedForm(author, await toDraft(db, draft), given);
  const id = await submissionIdFor(db, draftId, answers);

  const answered = answeredLines(template.lines, answers);
  const fileIds = answered.flatMap(({ answer }) => attachmentsOf(answer).map((file) => file.id));
  const sentBefore = await filesOfForm(db, template.crane?.amends);
  const newFiles = fileIds.filter((fileId) => !sentBefore.includes(fileId));
  const queued = await queueAttachments(author, draftId, newFiles, id);
  // Its files are still uploaded from here, in case the device that submitted it never sends them.
  if (await findRow(db, 'form_submissions', id)) return deleteDraft(author, draftId);
  if (queued < newFiles.length) {
    throw new InvalidError('A file of this form is no longer on the device. Attach it again.');
  }

  const ticket = await findRow(db, 'service_tickets', draft.ticket_id);

  const otherUnits = unitsOf(template, answers).slice(1);
  const form_date = ownDateOf(template, answers, now) ?? localDate(now, systemZone());
  const { read_out, rows } = await filingOf(author, {
    id,
    ticket_id: draft.ticket_id,
    form_date,
    template,
    answers,
  });
  await record({
    kind: SUBMIT,
    table: submissionsTable,
    rowId: id,
    baseVersion: 0,
    fields: {
      ticket_id: draft.ticket_id,
      job_id: draft.job_id ?? ticket?.job_id ?? null,
      equipment_id: equipmentOf(template, answers),
      template_id: template.id,
      template_name: template.name,
      template: { ...template, definition: undefined, read_out },
      answers,
      submitted_at: now.toISOString(),
      form_date,
    },
    others: rows,
    after: template.crane && [
      template.crane.id,
      ...template.lines.flatMap(({ hoist }) => hoist?.id ?? []),
      ...template.lines.flatMap(({ component }) => component?.id ?? []),
    ],
    derived: {
      id,
      version: 0,
      user_id: userId,
      other_units: otherUnits.length > 0 ? otherUnits : null,
      template_kind: template.kind,
      settled_kind: await settledKindOf(db, template.id),
    },
    summary: {
      title: [template.name, template.crane?.name].filter(Boolean).join(', '),
      details: [
        ...(await ticketDetails(db, draft.ticket_id)),
        ...answered.map(({ line, answer }) => ({
          label: line.label,
          value: answerAsText(answer),
        })),
      ],
    },
  });
  await deleteDraft(author, draftId);
};

async function filesOfForm(db: Database, id: string | undefined): Promise<string[]> {
  const answers = answersSchema.parse(
    JSON.parse((await findRow(db, 'form_submissions', id ?? null))?.answers ?? '{}'),
  );
  return Object.values(answers).flatMap((answer) => attachmentsOf(answer).map((file) => file.id));
}

/** Checks that the form is complete, and adds the driver's review if its truck needs one. */
async function checkedForm(
  { db, now }: Author,
  { template, answers: saved }: Draft,
  given: Answers,
): Promise<{ template: Template; answers: Answers }> {
  const answers = withCoverage(template, given, saved);
  const problem = findFormProblem(template, answers, latestToday(now));
  if (problem !== null) throw new InvalidError(problem.message);

  const units = unitsToReview(template, answers);
  const defects = units === null ? [] : await defectsToReview(db, units);
  if (defects.length > 0 && !isReviewOf(answers[REVIEW_LINE.id], defects))
    throw new InvalidError(REVIEW_NEEDED);

  const whole = withReview(template, answers, defects, systemZone());
  await requireInk(whole.template, whole.answers);
  return { template: whole.template, answers: asSubmitted(whole.template, whole.answers) };
}

/** Asks the server to deliver to QuickBase now. If this call is lost, a scheduled job delivers it later. */
function askForDelivery(session: UserSession): Promise<unknown> {
  return session.exchange({
    send: (client) => client.functions.invoke('deliver-submissions'),
    expect: z.unknown(),
  });
}

export const formFollowUps: SyncRules['followUps'] = {
  [SUBMIT]: askForDelivery,
  [UPLOAD]: askForDelivery,
  'file.discard': askForDelivery,
};
