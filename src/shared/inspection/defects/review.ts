// A driver's review of earlier defects (49 CFR 396.13) is stored as extra lines of their DVIR. It therefore syncs with that form,
// and can never be changed.
import { formatFullMoment } from '../../platform/wall-time.ts';
import { MAX_ANSWER_LENGTH, type Answer, type Answers } from '../forms/answers.ts';
import { unitsOf } from '../forms/named-equipment.ts';
import { plainLine, type Template } from '../forms/template.ts';
import { DEFECT_STATUS_LABELS, type Defect } from './defect.ts';

/** The server looks for the signature under this id. */
export const REVIEW_LINE = plainLine('defect-review', 'Review of earlier defects', 'signature');

export const REVIEW_NEEDED = "Review this truck's earlier defects, and sign for them.";

/** A DVIR's truck, and any trailer or crane that it names too. Null for any other form. */
export function unitsToReview(
  template: Template,
  answers: Answers,
): { equipment_id: string; other_units: string[] } | null {
  const [equipment_id, ...other_units] = template.kind === 'dvir' ? unitsOf(template, answers) : [];
  return equipment_id === undefined ? null : { equipment_id, other_units };
}

export function asShown(defects: readonly Defect[]): { id: string; status: string }[] {
  return defects.map(({ id, status }) => ({ id, status }));
}

/** A signature counts only for the very defects and certifications that were on the screen. */
export function isReviewOf(answer: Answer | undefined, defects: readonly Defect[]): boolean {
  return (
    answer?.type === 'signature' &&
    JSON.stringify(answer.defects) === JSON.stringify(asShown(defects))
  );
}

export function describeReport({ reporter_name, reported_at }: Defect, zone: string): string {
  return `Reported by ${reporter_name}, ${formatFullMoment(reported_at, zone)}.`;
}

export function describeCertification(defect: Defect, zone: string): string {
  const { status, certifier_name, certified_at, certification_note } = defect;
  if (certified_at === null) return 'The office has yet to certify it.';
  const moment = formatFullMoment(certified_at, zone);
  const verdict = `${DEFECT_STATUS_LABELS[status]}, certified by ${certifier_name}, ${moment}.`;
  const unexplained = status === 'no_repair_needed' ? 'No reason was given.' : '';
  return `${verdict} ${certification_note ?? unexplained}`.trim();
}

export function describeReview({ review }: Defect, zone: string): string {
  if (review === null) return 'No driver has signed for its certification.';
  return `Reviewed and signed by ${review.reviewer_name}, ${formatFullMoment(review.reviewed_at, zone)}.`;
}

export function withReview(
  template: Template,
  answers: Answers,
  defects: readonly Defect[],
  zone: string,
): { template: Template; answers: Answers } {
  if (defects.length === 0) return { template, answers };

  const reviewed = { ...answers };
  const lines = defects.map((defect) => {
    const line = plainLine(
      `${REVIEW_LINE.id}:${defect.id}`,
      `Earlier defect: ${defect.part}`,
      'long_text',
    );
    const facts = `${describeReport(defect, zone)}\n${describeCertification(defect, zone)}`;
    const description = defect.description.slice(0, MAX_ANSWER_LENGTH - facts.length - 1);
    reviewed[line.id] = { type: 'text', value: `${description.toWellFormed()}\n${facts}`.trim() };
    return line;
  });
  return {
    template: { ...template, lines: [...template.lines, ...lines, REVIEW_LINE] },
    answers: reviewed,
  };
}

export function withoutReview(template: Template): Template {
  return { ...template, lines: template.lines.filter(({ id }) => !id.startsWith(REVIEW_LINE.id)) };
}
