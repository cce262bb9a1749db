import type { ParsedInput } from '#shared/contract.ts';
import type { CraneFile } from '#shared/inspection/crane-status/calls.ts';
import type { Answers } from '#shared/inspection/forms/answers.ts';
import type { Draft } from '#shared/inspection/forms/calls.ts';
import { defaultAnswers } from '#shared/inspection/forms/filling.ts';
import { withHistory } from '#shared/inspection/inspections/history-lines.ts';
import {
  amendmentOf,
  factsOf,
  inspectionForm,
  skippedForm,
} from '#shared/inspection/inspections/inspection-form.ts';
import { REASON_LINE } from '#shared/inspection/inspections/read-out.ts';
import { updatedForCrane } from '#shared/inspection/inspections/update-draft.ts';
import { AppError, InvalidError } from '#shared/platform/errors.ts';
import { newId } from '#shared/platform/values.ts';
import type { Database } from '#main/db/open.ts';
import { findRow, getRow } from '#main/db/rows.ts';
import type { FormDraftsTable } from '#main/db/tables.ts';
import type { Author, Command } from '#main/features/platform/accounts/author.ts';
import { familyOf, survivingCrane } from '#main/features/register/equipment/merged-cranes.ts';
import { getCraneFile, readCraneFile } from '../crane-status/queries.ts';
import { loadCraneTemplate } from '../forms/definitions.ts';
import { DRAFT_AMENDS, DRAFT_CRANE, storeDraft, toDraft } from '../forms/drafts.ts';
import { submitForm } from '../forms/submit.ts';
import { readSubmission } from '../submissions/queries.ts';

type Target = Pick<
  ParsedInput<'inspections.open'>,
  'crane_id' | 'template_id' | 'ticket_id' | 'amends'
>;

async function findCraneDraft(
  db: Database,
  { crane_id, template_id, ticket_id, amends }: Target,
): Promise<FormDraftsTable | undefined> {
  const crane = await survivingCrane(db, crane_id);
  return db
    .selectFrom('form_drafts')
    .selectAll()
    .where('template_id', '=', template_id)
    .where('ticket_id', 'is', ticket_id)
    .where(DRAFT_AMENDS, 'is', amends ?? null)
    .where(DRAFT_CRANE, 'in', crane ? await familyOf(db, crane.id) : [crane_id])
    .orderBy('edited_at', 'desc')
    .executeTakeFirst();
}

/** A started draft keeps its template version and answers, but gets today's hoists, baselines and open findings. */
export async function openInspection(
  author: Author,
  input: ParsedInput<'inspections.open'>,
): Promise<Draft> {
  const { db, now, userName } = author;
  const stored = await findCraneDraft(db, input);
  const begun = stored?.edited_at ? await toDraft(db, stored) : null;
  const place = {
    ...input,
    id: stored?.id ?? newId(),
    job_id: null,
    edited_at: begun?.edited_at ?? null,
  };
  const file = await readCraneFile(db, input.crane_id);
  if (input.amends !== undefined)
    return storeDraft(db, {
      ...place,
      ...withTodaysFacts(begun ?? (await amendment(author, input.amends)), file),
    });

  if (begun && (file === null || begun.template.definition === undefined)) return begun;
  if (file === null) throw new AppError('not_found', 'That crane is not on this device.');

  // A crane needs a site, because the site decides whose tablets get its history.
  if (file.crane.site_id === null)
    throw new InvalidError(
      "This crane has no site yet. Add it on your ticket's round, and the office will merge the two.",
    );

  const source = begun?.template ?? (await loadCraneTemplate(db, input.template_id));
  const definition = source.definition ?? { format: 3, purpose: null, sections: [] };
  const fitted = inspectionForm(source, definition, file);
  const fresh = {
    template: fitted,
    answers: { ...defaultAnswers(fitted, now, input.time_zone), ...factsOf(fitted, userName) },
  };
  return storeDraft(db, { ...place, ...(begun ? updatedForCrane(begun, fresh, file) : fresh) });
}

type Form = Pick<Draft, 'template' | 'answers'>;

function withTodaysFacts({ template, answers }: Form, file: CraneFile | null): Form {
  return { template: file ? withHistory(template, file) : template, answers };
}

async function amendment({ db, userId }: Author, formId: string): Promise<Form> {
  const inspection = await getRow(db, 'inspections', formId, 'inspection');
  if (inspection.user_id !== userId)
    throw new InvalidError(`Only ${inspection.inspector} can amend this inspection.`);
  if (inspection.is_amended)
    throw new InvalidError('This inspection has been amended. Amend the later one.');
  const { template, answers } = await readSubmission(db, userId, formId);
  return amendmentOf(inspection, template, answers);
}

/** Records that the crane was not inspected. A half-done draft is kept for another day. */
export const skipInspection: Command<'inspections.skip'> = async (
  author,
  { id, reason, ...target },
) => {
  const { db, now } = author;
  if (await findRow(db, 'form_submissions', id)) return;
  const source = await loadCraneTemplate(db, target.template_id);
  const template = skippedForm(
    inspectionForm(source, source.definition, await getCraneFile(db, target.crane_id)),
  );
  const answers: Answers = { [REASON_LINE]: { type: 'text', value: reason } };
  await storeDraft(db, {
    ...target,
    id,
    job_id: null,
    template,
    answers,
    edited_at: now.toISOString(),
  });
  await submitForm(author, { id, answers });
};
