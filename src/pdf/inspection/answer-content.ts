import {
  answerInWords,
  attachmentsOf,
  isAnswered,
  type AnswerOf,
} from '#shared/inspection/forms/answers.ts';
import { isFailedReading, readingInWords } from '#shared/inspection/forms/readings.ts';
import type { PrintedForm, PrintedLine } from '#shared/inspection/pdf/forms.ts';
import { formatSize, type Attachment } from '#shared/platform/files/attachment.ts';
import { formatDate } from '#shared/platform/wall-time.ts';
import { fact, row, type Block } from '../platform/blocks.ts';
import { drawn, PHOTO_SIZE, photoRows } from '../platform/photo-rows.ts';
import type { Pictures } from '../platform/pictures.ts';

const SIGNATURE_SIZE: [number, number] = [200, 64];
/** A signature is kept with the content above it. Alone on a page, it could be attached to any form. */
const BLOCKS_KEPT_BY_A_SIGNATURE = 2;

export function answerBlocks(
  { id, label, type, reading }: PrintedLine,
  form: PrintedForm,
  pictures: Pictures,
): Block[] {
  const answer = form.answers[id];
  if (!isAnswered(answer)) return [row(label, { text: 'Not answered', style: 'muted' })];

  switch (answer.type) {
    case 'signature': {
      const signed = [
        form.template_name,
        form.crane?.name ?? form.units[0]?.name,
        formatDate(form.form_date),
      ];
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
    case 'reading':
      if (answer.failure !== undefined)
        return finding(label, `${readingInWords({ reading }, answer)}, failed`, answer, pictures);
      return fact(
        label,
        readingInWords({ reading }, answer) +
          (isFailedReading({ reading }, answer) ? ', failed' : ''),
      );
    case 'condition':
      return answer.status === 'Unsatisfactory'
        ? finding(label, answer.status, answer, pictures)
        : fact(label, answer.status);
    default:
      return fact(label, answerInWords(answer, type));
  }
}

function finding(
  label: string,
  verdict: string,
  answer: AnswerOf<'condition' | 'reading'>,
  pictures: Pictures,
): Block[] {
  const files = attachmentsOf(answer);
  const photos = files.flatMap(({ id }) => pictures.get(id) ?? []);
  const otherFiles = files.filter(({ id }) => !pictures.has(id)).map(describeFile);
  const words = [answer.description.trim(), ...otherFiles].join('\n').trim();
  const lead = [{ text: verdict, style: 'alarm' }];
  return [
    ...fact(label, words, { lead, closes: photos.length === 0 }),
    ...photoRows(label, photos),
  ];
}

function describeFile({ name, size }: Attachment): string {
  return `${name} (${formatSize(size)}, not part of this PDF)`;
}
