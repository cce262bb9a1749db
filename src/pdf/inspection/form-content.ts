import type { Defect } from '#shared/inspection/defects/defect.ts';
import {
  describeCertification,
  describeReview,
  REVIEW_LINE,
} from '#shared/inspection/defects/review.ts';
import { inSections } from '#shared/inspection/forms/visible-lines.ts';
import type { PrintedForm, InternalForm, PrintedLine } from '#shared/inspection/pdf/forms.ts';
import { deviceZone } from '#shared/platform/device-zone.ts';
import { formatDate, formatFullMoment } from '#shared/platform/wall-time.ts';
import { fact, facts, remark, section, title, type Block } from '../platform/blocks.ts';
import type { Pictures } from '../platform/pictures.ts';
import { answerBlocks } from './answer-content.ts';
import { inspectionBlocks } from './inspection-content.ts';

const REVIEW_TIMES = "The times in this review are as the driver's tablet showed them.";

export function formBlocks(form: PrintedForm, pictures: Pictures, startsPage = false): Block[] {
  const answersTo = (lines: PrintedLine[]): Block[] =>
    lines.flatMap((line) => answerBlocks(line, form, pictures));
  const isReview = ({ id }: PrintedLine): boolean => id.startsWith(REVIEW_LINE.id);
  const review = answersTo(form.lines.filter(isReview));
  const defects = form.copy === 'internal' ? defectBlocks(form) : [];

  return [
    title(
      form.crane ? `${form.template_name}, ${formatDate(form.form_date)}` : form.template_name,
      startsPage,
    ),
    ...identity(form),
    remark(provenance(form), 'caption'),
    ...(form.crane
      ? inspectionBlocks(form, pictures)
      : inSections(form.lines.filter((line) => !isReview(line))).flatMap(
          ({ title: heading, lines }) => section(heading || 'Answers', answersTo(lines)),
        )),
    ...section("This Driver's Review of Earlier Defects", review),
    ...(review.length > 0 ? [{ ...remark(REVIEW_TIMES, 'caption'), keeps: 1 }] : []),
    ...section('Defects Reported', defects),
  ];
}

function identity(form: PrintedForm): Block[] {
  const { place, units } = form;
  // A customer's copy says when the customer is not known. A truck's form has no customer.
  const unknown = form.copy === 'customer' ? 'Not recorded' : null;
  const equipment = units.map(({ name, serial_number }) =>
    serial_number ? `${name}, serial number ${serial_number}` : `${name}, no serial number on file`,
  );
  const isCleanDvir = form.copy === 'internal' && form.is_dvir && form.defects.length === 0;

  return facts({
    Customer: place.customer ?? unknown,
    Site: place.site ?? unknown,
    Equipment: form.crane
      ? [
          form.crane.name,
          ...form.crane.identity.map(({ label, value }) => `${label}: ${value}`),
        ].join('  ·  ')
      : equipment.join('\n') || place.equipment,
    Date: form.crane ? null : formatDate(form.form_date),
    Technician: form.technician,
    Job: place.job,
    Ticket: place.ticket,
    Defects: isCleanDvir ? 'None reported, so there is nothing to certify' : null,
  });
}

function provenance({ id, submitted_at, template_version }: PrintedForm): string {
  const version = template_version && `, form version ${template_version}`;
  return `Submitted ${formatFullMoment(submitted_at, deviceZone())}. Record ${id}${version}.`;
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
