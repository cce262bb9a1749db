import { v5 } from 'uuid';
import { z } from 'zod';
import { answerInWords, answersSchema, attachmentsOf } from '#shared/inspection/forms/answers.ts';
import { answeredLines } from '#shared/inspection/forms/filling.ts';
import { templateSchema } from '#shared/inspection/forms/template.ts';
import { leftWorkTable } from '#shared/office/offboarding/tables.ts';
import type { Attachment } from '#shared/platform/files/attachment.ts';
import { changeSummarySchema, type ChangeSummary } from '#shared/platform/sync/status.ts';
import type { Database } from '#main/db/open.ts';
import type { UnsentWork } from '#main/features/field/sync-center/unsent-work.ts';
import { ticketDetails } from '#main/features/work/tickets/queries.ts';
import type { Change } from '#main/sync/change.ts';

// Drafts and refused changes on a deactivated user's device. They cannot become records, but the office can read them.

export const HAND_IN = 'left_work.hand_in';

export interface Leftover {
  /** The same no matter who sends it, so that it is stored once. */
  id: string;
  fields: ChangeSummary & {
    reason: string;
    files: Attachment[];
    content: unknown;
    edited_at: string;
  };
}

export function handingIn({ id, fields }: Leftover): Change {
  return {
    kind: HAND_IN,
    table: leftWorkTable,
    rowId: id,
    baseVersion: 0,
    fields: {},
    unstored: fields,
    summary: fields,
  };
}

export async function fromDraft(
  db: Database,
  { id, edited_at, ...draft }: UnsentWork['drafts'][number],
): Promise<Leftover> {
  const template = templateSchema.parse(JSON.parse(draft.template));
  const answers = answersSchema.parse(JSON.parse(draft.answers));
  const details = answeredLines(template.lines, answers).map(({ line, answer }) => ({
    label: line.label,
    value: answerInWords(answer, line.type),
  }));
  return {
    id: v5(`${id} ${edited_at}`, v5.URL),
    fields: {
      title: [template.name, template.crane?.name].filter(Boolean).join(', '),
      reason: 'It was begun, and never submitted.',
      details: [...(await ticketDetails(db, draft.ticket_id)), ...details],
      files: Object.values(answers).flatMap(attachmentsOf),
      content: { ...draft, template, answers },
      edited_at,
    },
  };
}

export function fromRefused(
  {
    id,
    kind,
    row_id,
    fields,
    summary,
    edited_at,
  }: Omit<UnsentWork['operations'][number], 'others'>,
  reason: string,
): Leftover {
  const content = { kind, row_id, fields: JSON.parse(fields) as unknown };
  return {
    id: v5(id, v5.URL),
    fields: {
      ...changeSummarySchema.parse(JSON.parse(summary)),
      reason,
      files: Object.values(
        z.object({ answers: answersSchema }).safeParse(content.fields).data?.answers ?? {},
      ).flatMap(attachmentsOf),
      content,
      edited_at,
    },
  };
}
