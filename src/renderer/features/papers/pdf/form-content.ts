import type { Defect } from '../../../../shared/defects/defect.ts';
import {
  describeCertification,
  describeReview,
  REVIEW_LINE,
} from '../../../../shared/defects/review.ts';
import { formatSize, type Attachment } from '../../../../shared/files/attachment.ts';
import {
  answerInWords,
  attachmentsOf,
  isAnswered,
  type AnswerOf,
} from '../../../../shared/forms/answers.ts';
import type { FormPaper, InternalForm, PrintedLine } from '../../../../shared/papers/papers.ts';
import { formatDate, formatFullMoment } from '../../../../shared/wall-time.ts';
import { deviceZone } from '../../../components/device-zone.ts';
import { fact, facts, remark, row, section, title, type Block } from './blocks.ts';
import { drawn, PHOTO_SIZE, photoRows } from './photo-rows.ts';
import type { Pictures } from './pictures.ts';

const SIGNATURE_SIZE: [number, number] = [200, 64];
/** A signature on a page by itself could be put under any form. */
const BLOCKS_KEPT_BY_A_SIGNATURE = 2;
const REVIEW_TIMES = "The times in this review are as the driver's tablet showed them.";

export const printedDate = (date: string): string => formatDate(date, 'MMM d, yyyy');

export function formBlocks(form: FormPaper, pictures: Pictures, startsPage = false): Block[] {
  const answersTo = (lines: PrintedLine[]): Block[] =>
    lines.flatMap((line) => answerBlocks(line, form, pictures));
  const isReview = ({ id }: PrintedLine): boolean => id.startsWith(REVIEW_LINE.id);
  const review = answersTo(form.lines.filter(isReview));
  const defects = form.copy === 'internal' ? defectBlocks(form) : [];

  return [
    title(form.template_name, startsPage),
    ...identity(form),
    remark(provenance(form), 'caption'),
    ...section('Answers', answersTo(form.lines.filter((line) => !isReview(line)))),
    ...section("This Driver's Review of Earlier Defects", review),
    ...(review.length > 0 ? [{ ...remark(REVIEW_TIMES, 'caption'), keeps: 1 }] : []),
    ...section('Defects Reported', defects),
  ];
}

function identity(form: FormPaper): Block[] {
  const { place, units } = form;
  // A customer's record says what it lacks. A truck's has no customer to lack.
  const unknown = form.copy === 'customer' ? 'Not recorded' : null;
  const equipment = units.map(({ name, serial_number }) =>
    serial_number ? `${name}, serial number ${serial_number}` : `${name}, no serial number on file`,
  );
  const isCleanDvir = form.copy === 'internal' && form.is_dvir && form.defects.length === 0;

  return facts({
    Customer: place.customer ?? unknown,
    Site: place.site ?? unknown,
    Equipment: equipment.join('\n') || place.equipment,
    Date: printedDate(form.form_date),
    Technician: form.technician,
    Job: place.job,
    Ticket: place.ticket,
    Defects: isCleanDvir ? 'None reported, so there is nothing to certify' : null,
  });
}

function provenance({ id, submitted_at, template_version }: FormPaper): string {
  const version = template_version && `, form version ${template_version}`;
  return `Submitted ${formatFullMoment(submitted_at, deviceZone())}. Record ${id}${version}.`;
}

function answerBlocks(
  { id, label, type }: PrintedLine,
  form: FormPaper,
  pictures: Pictures,
): Block[] {
  const answer = form.answers[id];
  if (!isAnswered(answer)) return [row(label, { text: 'Not answered', style: 'muted' })];

  switch (answer.type) {
    case 'signature': {
      const signed = [form.template_name, form.units[0]?.name, printedDate(form.form_date)];
      const signature = row(label, [
        drawn(pictures.get(answer.png), SIGNATURE_SIZE),
        { text: signed.filter(Boolean).join(', '), style: 'caption' },
      ]);
      return [{ ...signature, keeps: BLOCKS_KEPT_BY_A_SIGNATURE }];
    }
    case 'file': {
      const photo = pictures.get(answer.id);
      return [row(label, photo ? drawn(photo, PHOTO_SIZE) : describeFile(answer))];
    }
    case 'condition':
      return answer.status === 'Unsatisfactory'
        ? finding(label, answer, pictures)
        : fact(label, answer.status);
    default:
      return fact(label, answerInWords(answer, type));
  }
}

function finding(label: string, answer: AnswerOf<'condition'>, pictures: Pictures): Block[] {
  const files = attachmentsOf(answer);
  const photos = files.flatMap(({ id }) => pictures.get(id) ?? []);
  const otherFiles = files.filter(({ id }) => !pictures.has(id)).map(describeFile);
  const words = [answer.description.trim(), ...otherFiles].join('\n').trim();
  const lead = [{ text: answer.status, style: 'alarm' }];
  return [
    ...fact(label, words, { lead, closes: photos.length === 0 }),
    ...photoRows(label, photos),
  ];
}

function describeFile({ name, size }: Attachment): string {
  return `${name} (${formatSize(size)}, not part of this PDF)`;
}

function defectBlocks({ defects, is_dvir }: InternalForm): Block[] {
  return defects.flatMap((defect) => oneDefect(defect, is_dvir));
}

function oneDefect(defect: Defect, hasNextDriver: boolean): Block[] {
  const zone = deviceZone();
  const part = { text: [defect.part, defect.unit].filter(Boolean).join(', '), bold: true };
  const outcome = [
    ...fact('Certification', describeCertification(defect, zone), { closes: !hasNextDriver }),
    ...(hasNextDriver ? fact("Next driver's review", describeReview(defect, zone)) : []),
  ];
  return [
    ...fact('Defect', defect.description.trim(), { lead: [part], closes: false }),
    ...outcome.map((block) => ({ ...block, keeps: 1 })),
  ];
}
