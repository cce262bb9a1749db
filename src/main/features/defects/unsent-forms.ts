// The server reads defects and reviews out of each form that arrives. For the forms that it has yet
// to send back, the device does the same, so that tomorrow's DVIR knows of today's with no signal.
import { hash } from 'node:crypto';
import type { Defect } from '../../../shared/defects/defect.ts';
import { asShown, REVIEW_LINE } from '../../../shared/defects/review.ts';
import { answersSchema, attachmentsOf, type Answers } from '../../../shared/forms/answers.ts';
import { answeredLines } from '../../../shared/forms/filling.ts';
import { templateSchema, type Template } from '../../../shared/forms/template.ts';
import type { Database } from '../../db/open.ts';
import { DISPLAY_NAME } from '../users/names.ts';

interface Form {
  id: string;
  user_id: string;
  name: string;
  equipment_id: string | null;
  submitted_at: string;
  template: Template;
  answers: Answers;
}

export async function readUnsentForms(
  db: Database,
  equipmentId: string,
): Promise<{ defects: Defect[]; reviews: ReturnType<typeof asShown> }> {
  const rows = await db
    .selectFrom('form_submissions as form')
    .innerJoin('profiles', 'profiles.id', 'form.user_id')
    .selectAll('form')
    .select(DISPLAY_NAME.as('name'))
    .where('equipment_id', '=', equipmentId)
    .where('form.version', '=', 0)
    .$narrowType<{ template: string; answers: string }>()
    .execute();
  const forms = rows.map((row) => ({
    ...row,
    template: templateSchema.parse(JSON.parse(row.template)),
    answers: answersSchema.parse(JSON.parse(row.answers)),
  }));

  return {
    defects: forms.flatMap(defectsIn),
    reviews: forms.flatMap(({ answers }) => {
      const signature = answers[REVIEW_LINE.id];
      return signature?.type === 'signature' ? (signature.defects ?? []) : [];
    }),
  };
}

/** The twin of `private.open_defects` on the server. */
function defectsIn(form: Form): Defect[] {
  const photosOfForm = Object.values(form.answers)
    .filter((answer) => answer.type === 'file')
    .filter((file) => file.media_type.startsWith('image/'));
  return answeredLines(form.template.lines, form.answers).flatMap(({ line, answer }) => {
    if (answer.type !== 'condition' || answer.status !== 'Unsatisfactory') return [];
    return {
      id: defectId(form.id, line.id),
      submission_id: form.id,
      equipment_id: form.equipment_id,
      part: line.label,
      description: answer.description,
      photos: [...attachmentsOf(answer), ...photosOfForm],
      reported_by: form.user_id,
      reporter_name: form.name,
      reported_at: form.submitted_at,
      status: 'open',
      certifier_name: null,
      certified_at: null,
      certification_note: null,
      ticket_id: null,
      unit: null,
      ticket: null,
      review: null,
    };
  });
}

function defectId(formId: string, lineId: string): string {
  return hash('md5', `${formId}#${lineId}`).replace(
    /^(.{8})(.{4}).(.{3}).(.{3})(.{12})$/,
    '$1-$2-8$3-8$4-$5',
  );
}
