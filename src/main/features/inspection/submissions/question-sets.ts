// A form stays whole on the device until the server has it. It is taken apart as it is sent.
import { z } from 'zod';
import { takeApart, wholeLinesSchema } from '#shared/inspection/forms/shared-questions.ts';
import { mirroredId } from '#main/db/mirrored-id.ts';
import type { Database } from '#main/db/open.ts';
import { findRow } from '#main/db/rows.ts';
import type { Shortener } from '#main/sync/rules.ts';

// A close-out has few questions, and a form of an earlier format is stored as its app made it.
const sharingFormSchema = z.looseObject({
  template: z.looseObject({
    format: z.literal(3),
    report: z.undefined().optional(),
    lines: wholeLinesSchema,
  }),
});

/** A template as the server stores it, and the questions that were taken out of it, with their id. */
export function withQuestionsApart<Whole extends { lines: z.infer<typeof wholeLinesSchema> }>({
  lines,
  ...rest
}: Whole): { template: object; id: string; questions: string } {
  const { shared, own } = takeApart(lines);
  const questions = JSON.stringify(shared);
  const id = mirroredId('questions', questions);
  return { template: { ...rest, questions: { id, ...own } }, id, questions };
}

export const withQuestionsShared: Shortener = async (db, fields, isSentAgain) => {
  const form = sharingFormSchema.safeParse(fields).data;
  if (form === undefined) return fields;

  const { template, id, questions } = withQuestionsApart(form.template);
  const isOnServer = !isSentAgain && (await findRow(db, 'question_sets', id)) !== undefined;
  return { ...form, template, if_needed: isOnServer ? undefined : { questions } };
};

const takenApartSchema = z.looseObject({ questions: z.looseObject({ id: z.string() }) });

/** Adds the shared questions to a form's `template`, so that `templateSchema` can read it. */
export async function withSharedLines(db: Database, template: unknown): Promise<unknown> {
  const form = takenApartSchema.safeParse(template).data;
  const questions = form && (await findRow(db, 'question_sets', form.questions.id));
  if (!form || !questions) return template;
  const lines: unknown = JSON.parse(questions.lines);
  return { ...form, questions: { ...form.questions, lines } };
}
