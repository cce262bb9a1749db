// The server creates defects and reviews from each form that it receives. The device does the same for its unsent forms, so that
// tomorrow's DVIR shows today's defects even with no signal.
import { sql, type SqlBool } from 'kysely';
import type { DefectColumns } from '#shared/inspection/defects/defect.ts';
import { reportedDefects } from '#shared/inspection/defects/from-answers.ts';
import { asShown, REVIEW_LINE } from '#shared/inspection/defects/review.ts';
import { answersSchema } from '#shared/inspection/forms/answers.ts';
import { templateSchema } from '#shared/inspection/forms/template.ts';
import { mirroredId } from '#main/db/mirrored-id.ts';
import type { Database } from '#main/db/open.ts';
import { DISPLAY_NAME } from '#main/features/platform/accounts/names.ts';

const UNCERTIFIED = {
  declined_by: null,
  declined_on: null,
  status: 'open',
  certifier_name: null,
  certified_at: null,
  certification_note: null,
  ticket_id: null,
  closed_on_ticket_id: null,
  severity: null,
  recommendation: null,
  rule: null,
  check_key: null,
} as const;

export async function readUnsentForms(
  db: Database,
): Promise<{ defects: DefectColumns[]; reviews: ReturnType<typeof asShown> }> {
  const rows = await db
    .selectFrom('form_submissions as form')
    .select(['id', 'user_id', 'ticket_id', 'submitted_at', 'settled_kind', 'template', 'answers'])
    .select(
      sql<string>`coalesce((select ${DISPLAY_NAME} from profiles where id = user_id), '')`.as(
        'name',
      ),
    )
    .where(sql<SqlBool>`form.version = 0`)
    .$narrowType<{ template: string; answers: string }>()
    .execute();
  const forms = rows.map((row) => ({
    ...row,
    template: templateSchema.parse(JSON.parse(row.template)),
    answers: answersSchema.parse(JSON.parse(row.answers)),
  }));

  return {
    defects: forms.flatMap((form) =>
      reportedDefects(form.template, form.answers).map(({ lineId, ...reported }) => ({
        ...reported,
        ...UNCERTIFIED,
        id: mirroredId(form.id, lineId),
        submission_id: form.id,
        found_on_ticket_id: form.ticket_id,
        repair_photos: [],
        closed_by_form: null,
        is_reading: false,
        seen_by: [],
        also_known_as: [],
        reopened_note: null,
        is_internal: form.settled_kind !== 'inspection',
        reported_by: form.user_id,
        reporter_name: form.name,
        reported_at: form.submitted_at,
      })),
    ),
    reviews: forms.flatMap(({ answers }) => {
      const signature = answers[REVIEW_LINE.id];
      return signature?.type === 'signature' ? (signature.defects ?? []) : [];
    }),
  };
}
