import { z } from 'zod';
import { answerAsText, answersSchema } from '../../../src/shared/inspection/forms/answers.ts';
import { answeredLines } from '../../../src/shared/inspection/forms/filling.ts';
import { wholeTemplate } from '../../../src/shared/inspection/forms/shared-questions.ts';
import {
  BUILT_IN_FIELDS,
  type TableName,
} from '../../../src/shared/office/quickbase/app-tables.ts';
import {
  recordIdOf,
  toRecord,
  type NamedValues,
} from '../../../src/shared/office/quickbase/records.ts';
import { isSmallCopy } from '../../../src/shared/platform/files/attachment.ts';
import { instant } from '../../../src/shared/platform/values.ts';
import type { ConnectedContext } from '../_shared/handler.ts';
import { keysFor } from '../_shared/references.ts';
import { fileOf, hasFile, withPhotoLines } from './files.ts';

/** No further file is started after this much, which keeps a call inside its 256 MB and 2 s of CPU. */
const FILE_CHARACTERS_PER_CALL = 10_000_000;

const submissionSchema = z.object({
  id: z.string(),
  user_id: z.string(),
  author_name: z.string(),
  employee_id: z.string().nullable(),
  template_id: z.string(),
  template_name: z.string(),
  template: z.preprocess(
    wholeTemplate,
    z.object({
      lines: z.array(z.object({ id: z.string(), label: z.string(), display_order: z.number() })),
    }),
  ),
  answers: answersSchema,
  submitted_at: instant,
  delivered_parts: z.array(z.string()),
  record_id: z.number().nullable(),
  job_record_id: z.number().nullable(),
  ticket_record_id: z.number().nullable(),
  equipment_record_id: z.number().nullable(),
});
type Submission = z.infer<typeof submissionSchema>;
type Line = NamedValues<'submissionLines'> & { label: string };

/** One call of the function. */
export interface Sweep extends ConnectedContext {
  charactersSent: number;
}

export interface Outcome {
  /** With "pending", the call ran out of room and the next one goes on. */
  new_state: 'delivered' | 'awaiting_files' | 'pending' | 'failed';
  failure?: string;
  /** The files in Storage that are awaited. When one arrives, the delivery is tried again. */
  awaited?: string[];
}

export function canGoOn(sweep: Sweep): boolean {
  return sweep.hasTime() && sweep.charactersSent < FILE_CHARACTERS_PER_CALL;
}

/**
 * Writes what QuickBase lacks of the header, the lines and the files. Every write merges on a key
 * made from the submission's id, so a repeat creates no duplicate. A refused line does not stop the rest.
 */
export async function deliver(sweep: Sweep, claim: unknown): Promise<Outcome> {
  const submission = submissionSchema.parse(claim);
  const lacks = (part: string): boolean => !submission.delivered_parts.includes(part);
  const record_id =
    (lacks('header') ? null : submission.record_id) ?? (await writeHeader(sweep, submission));
  const note = (parts: string[]): Promise<unknown> =>
    sweep.database.run('quickbase_note_parts', { submission_id: submission.id, record_id, parts });

  const answered = answeredLines(submission.template.lines, submission.answers).flatMap(
    withPhotoLines,
  );
  const lineOf = ({ line, answer }: (typeof answered)[number]): Line => ({
    key: `${submission.id}:${line.id}`,
    // If the table's key is not the record id, it can only be our own key.
    header: sweep.mapping.tables.submissionHeaders.keyField ? submission.id : record_id,
    userId: submission.user_id,
    templateName: submission.template_name,
    order: line.display_order,
    label: line.label,
    value: answerAsText(answer),
  });

  const due = answered.filter(({ line }) => lacks(`line:${line.id}`));
  const refused = await writeLines(sweep, due.map(lineOf));
  const written = due
    .filter((_, index) => !refused.has(index))
    .map(({ line }) => `line:${line.id}`);
  await note(['header', ...written].filter(lacks));

  const causes = new Set(refused.values());
  const awaited: string[] = [];
  let new_state: Outcome['new_state'] = 'delivered';
  for (const { line, answer } of answered) {
    if (!hasFile(answer) || !lacks(`file:${line.id}`)) continue;
    if (!canGoOn(sweep)) return { new_state: 'pending' };

    const hasSmallCopy = !lacks(`small:${line.id}`);
    const { file, isSmall, missing } = await fileOf(
      sweep.database,
      submission.user_id,
      answer,
      hasSmallCopy,
    );
    const isDiscarded = answer.type === 'file' && !lacks(`discarded:${answer.id}`);
    // A discarded photo's small copy may still come.
    awaited.push(...missing.filter((path) => !isDiscarded || isSmallCopy(path)));
    if (file === null) {
      if (!hasSmallCopy && !isDiscarded) new_state = 'awaiting_files';
      continue;
    }
    sweep.charactersSent += file.data.length;
    const [cause] = (await writeLines(sweep, [{ ...lineOf({ line, answer }), file }])).values();
    if (cause === undefined) await note([`${isSmall ? 'small' : 'file'}:${line.id}`]);
    else causes.add(cause);
  }

  return causes.size === 0
    ? { new_state, awaited }
    : { new_state: 'failed', failure: `QuickBase refused ${[...causes].join('; ')}` };
}

async function writeHeader(context: ConnectedContext, submission: Submission): Promise<number> {
  const { quickbase, mapping } = context;
  // Leave unknown values out and do not blank them. After a restore, the header may have more than we do.
  const referenceTo = async (parent: TableName, recordId: number | null): Promise<unknown> =>
    recordId === null ? undefined : (await keysFor(context, parent, [recordId]))(recordId);
  // The key of a template that was made in the app names no record in QuickBase.
  const templateId = /^\d+$/.test(submission.template_id) ? Number(submission.template_id) : null;

  const table = mapping.tables.submissionHeaders;
  const header = toRecord(table, {
    key: submission.id,
    userId: submission.user_id,
    authorName: submission.author_name,
    employeeId: submission.employee_id ?? undefined,
    templateName: submission.template_name,
    submittedAt: submission.submitted_at,
    template: await referenceTo('templates', templateId),
    job: await referenceTo('jobs', submission.job_record_id),
    ticket: await referenceTo('assignments', submission.ticket_record_id),
    equipment: await referenceTo('equipment', submission.equipment_record_id),
  });

  const { records, recordIds, rowErrors } = await quickbase.upsert({
    to: table.id,
    data: [header],
    mergeFieldId: table.fields.key,
    fieldsToReturn: [BUILT_IN_FIELDS.recordId],
  });

  // QuickBase does not promise to return a record that the write left unchanged.
  const recordId = records[0] ? recordIdOf(records[0]) : recordIds[0];
  if (recordId === undefined) {
    throw new Error(`QuickBase refused the header: ${rowErrors.get(0) ?? 'it gave no record id'}`);
  }
  return recordId;
}

/** Returns the reason for each refused line, by the line's index. */
async function writeLines(
  { quickbase, mapping }: ConnectedContext,
  lines: Line[],
): Promise<Map<number, string>> {
  if (lines.length === 0) return new Map();
  const table = mapping.tables.submissionLines;
  const { rowErrors } = await quickbase.upsert({
    to: table.id,
    data: lines.map((line) => toRecord(table, line)),
    mergeFieldId: table.fields.key,
  });
  return new Map(
    [...rowErrors].map(([index, cause]) => [index, `"${lines[index]?.label}": ${cause}`]),
  );
}
