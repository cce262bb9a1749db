import type { Content } from 'pdfmake/interfaces';
import { formatSize, type Attachment } from '../../../../shared/files/attachment.ts';
import {
  answerInWords,
  attachmentsOf,
  isAnswered,
  type Answer,
} from '../../../../shared/forms/answers.ts';
import type { TemplateLine } from '../../../../shared/forms/template.ts';
import type { FormRecord } from '../../../../shared/records/calls.ts';
import { ticketLabel } from '../../../../shared/tickets/ticket.ts';
import { formatFullMoment } from '../../../../shared/time/wall-time.ts';
import { deviceZone } from '../../../components/device-zone.ts';
import { CELL_GAP, fact, facts, heading, isLong, TEXT_WIDTH } from './page-design.ts';
import type { Picture, Pictures } from './pictures.ts';

const PHOTO_WIDTH = (TEXT_WIDTH - CELL_GAP) / 2;
const PHOTO_HEIGHT = 190;

export function formContent(form: FormRecord, pictures: Pictures, startsPage = false): Content[] {
  const { template, answers, ticket } = form;
  const photos = template.lines.flatMap((line) => {
    const answer = answers[line.id];
    return (answer ? attachmentsOf(answer) : []).flatMap((file) => {
      const picture = pictures.get(file.id);
      return picture ? [photoOf(picture, `${line.label}: ${file.name}`)] : [];
    });
  });

  return [
    { text: form.template_name, style: 'title', pageBreak: startsPage ? 'before' : undefined },
    ...facts({
      Technician: form.technician,
      Submitted: formatFullMoment(form.submitted_at, deviceZone()),
      Equipment: form.unit,
      Ticket: ticket && ticketLabel(ticket),
      Job: form.job_number,
      Record: `${form.id}, template version ${template.version}`,
    }),
    heading('Answers'),
    ...template.lines.map((line) => answerRow(line, answers[line.id], pictures)),
    ...inPairs(photos),
  ];
}

function answerRow(line: TemplateLine, answer: Answer | undefined, pictures: Pictures): Content {
  if (!isAnswered(answer)) return fact(line.label, { text: 'Not answered', style: 'muted' });
  const files = attachmentsOf(answer).map((file) => describeFile(file, pictures));

  switch (answer.type) {
    case 'signature':
      return fact(line.label, drawn(pictures.get(answer.png) ?? { problem: '' }, [200, 80]));
    case 'file':
      return fact(line.label, files);
    case 'condition': {
      const status = {
        text: answer.status,
        style: answer.status === 'Unsatisfactory' ? 'alarm' : [],
      };
      const description = answer.description.trim();
      return fact(
        line.label,
        [status, ...(description ? [description] : []), ...files],
        isLong(description),
      );
    }
    default: {
      const words = answerInWords(answer, line.type);
      return fact(line.label, words, isLong(words));
    }
  }
}

function describeFile({ id, name, size }: Attachment, pictures: Pictures): Content {
  const where = pictures.has(id) ? 'under Photos' : `${formatSize(size)}, not part of this PDF`;
  return { text: `${name} (${where})`, style: 'muted' };
}

function drawn(picture: Picture, fit: [number, number]): Content {
  return 'image' in picture
    ? { image: picture.image, fit }
    : { text: `This picture is missing. ${picture.problem}`, style: 'alarm' };
}

function photoOf(picture: Picture, caption: string): Content {
  return [
    drawn(picture, [PHOTO_WIDTH, PHOTO_HEIGHT]),
    { text: caption, style: 'caption', margin: [0, 3, 0, 10] },
  ];
}

/** Two to a row. No row is cut by a page's end, and the heading stays with the first. */
function inPairs(photos: Content[]): Content[] {
  const rows = Map.groupBy(photos, (_photo, index) => Math.floor(index / 2));
  return [...rows].map(([index, pair]) => ({
    unbreakable: true,
    stack: [
      ...(index === 0 ? [{ text: 'Photos', style: 'heading' }] : []),
      {
        columnGap: CELL_GAP,
        columns: pair.map((photo) => ({ width: PHOTO_WIDTH, stack: [photo] })),
      },
    ],
  }));
}
