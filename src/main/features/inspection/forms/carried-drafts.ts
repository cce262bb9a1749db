// A draft that was carried in a file keeps its id, so another device may have submitted it already.
import { answersSchema, type Answers } from '#shared/inspection/forms/answers.ts';
import { asSubmitted } from '#shared/inspection/forms/filling.ts';
import { addsTo, comparableAnswers } from '#shared/inspection/forms/same-answers.ts';
import { mirroredId } from '#main/db/mirrored-id.ts';
import type { Database } from '#main/db/open.ts';
import { findRow } from '#main/db/rows.ts';
import type { Writer } from '#main/db/store.ts';
import { toDraft } from './drafts.ts';

async function submittedAnswers(db: Database, id: string): Promise<Answers | null> {
  const form = await findRow(db, 'form_submissions', id);
  return form ? answersSchema.parse(JSON.parse(form.answers ?? '{}')) : null;
}

/**
 * Usually the draft's id. If a form with different answers already has that id, the id is derived from the
 * answers, so that they are stored once however many devices submit them.
 */
export async function submissionIdFor(
  db: Database,
  draftId: string,
  answers: Answers,
): Promise<string> {
  const submitted = await submittedAnswers(db, draftId);
  if (submitted === null) return draftId;
  const content = comparableAnswers(answers).join();
  return content === comparableAnswers(submitted).join() ? draftId : mirroredId(draftId, content);
}

/** Deletes each draft that has been submitted on another device, unless it holds an answer that the form lacks. */
export async function dropSubmittedDrafts({ db }: Writer): Promise<void> {
  const rows = await db
    .selectFrom('form_drafts')
    .selectAll()
    .where('id', 'in', db.selectFrom('form_submissions').select('id'))
    .execute();
  for (const row of rows) {
    const { template, answers } = await toDraft(db, row);
    if (!addsTo(asSubmitted(template, answers), (await submittedAnswers(db, row.id)) ?? {}))
      await db.deleteFrom('form_drafts').where('id', '=', row.id).execute();
  }
}
