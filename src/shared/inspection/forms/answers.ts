import { isValid, parseISO } from 'date-fns';
import { z } from 'zod';
import { attachmentSchema, type Attachment } from '../../platform/files/attachment.ts';
import { numberInWords } from '../../platform/numbers.ts';
import { id, typedText } from '../../platform/values.ts';
import { formatDate } from '../../platform/wall-time.ts';
import { severitySchema } from './definition.ts';
import type { FieldType } from './field-types.ts';

export const MAX_ANSWER_LENGTH = 10_000;
/** A draft allows longer answers, so that pasting too much into one does not stop the others from saving. */
const MAX_DRAFT_ANSWER_LENGTH = 1_000_000;
const MAX_SIGNATURE_LENGTH = 500_000;

export const MOST_PHOTOS = 10;

export const conditionSchema = z.enum(['Satisfactory', 'Unsatisfactory', 'N/A']);

const answerText = typedText('An answer', MAX_DRAFT_ANSWER_LENGTH);

/** In a crane's inspection, a fault is a finding. */
const findingShape = {
  description: answerText,
  photos: z.array(attachmentSchema).max(MOST_PHOTOS).optional(),
  severity: severitySchema.optional(),
  recommendation: answerText.optional(),
  rule: answerText.optional(),
};

const answerSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('text'),
    value: answerText,
    /** In a submission: the number as it was typed, if that differs from `value`. */
    typed: answerText.optional(),
    /** In a draft: the date input holds an incomplete date, whose text the browser does not give us. */
    is_unfinished: z.boolean().optional(),
  }),
  // A draft keeps the description and photos when the status changes, in case that was a mistaken tap.
  z.object({
    type: z.literal('condition'),
    status: conditionSchema,
    ...findingShape,
    /** True if this is the same fault as an existing open finding. */
    is_known: z.boolean().optional(),
  }),
  z.object({
    type: z.literal('reading'),
    /** As typed. */
    value: answerText,
    /** The part's size when new, as typed, where the register has none. */
    original: answerText.optional(),
    /** The inspector has confirmed a value that looked like a typo. */
    is_confirmed: z.boolean().optional(),
    /** It could not be measured, and the description says why. */
    is_skipped: z.boolean().optional(),
    /** In a submission: how it failed its limit. The server opens a defect with these words. */
    failure: answerText.optional(),
    ...findingShape,
  }),
  // As typed, because a draft holds them half finished.
  z.object({ type: z.literal('coordinates'), latitude: answerText, longitude: answerText }),
  z.object({
    type: z.literal('address'),
    street: answerText,
    city: answerText,
    state: answerText,
    zip: answerText,
  }),
  z.object({
    type: z.literal('reference'),
    key: answerText,
    label: answerText,
    equipment_id: id.nullable(),
  }),
  attachmentSchema.extend({ type: z.literal('file') }),
  // The image is stored in the record, not as a separate file, so that a form never arrives without its signature.
  z.object({
    type: z.literal('signature'),
    png: z.base64().min(1).max(MAX_SIGNATURE_LENGTH),
    /** In a draft: a digest of the answers at the time of signing. */
    covers: z.string().max(100).optional(),
    /** For a driver's review: the defects that were signed for, as they were shown. */
    defects: z.array(z.object({ id, status: z.string() })).optional(),
  }),
]);
export type Answer = z.infer<typeof answerSchema>;
export type AnswerOf<Type extends Answer['type']> = Extract<Answer, { type: Type }>;

/** By template line id. */
export const answersSchema = z.record(z.string(), answerSchema);
export type Answers = z.infer<typeof answersSchema>;

function joined(separator: string, ...parts: string[]): string {
  return parts
    .map((part) => part.trim())
    .filter(Boolean)
    .join(separator);
}

/** An answer as one line of text, the way QuickBase stores it. */
export function answerAsText(answer: Answer): string {
  switch (answer.type) {
    case 'text':
      return answer.value.trim();
    case 'condition':
      return answer.status === 'Unsatisfactory'
        ? joined(' - ', answer.status, answer.description)
        : answer.status;
    case 'reading':
      return answer.is_skipped
        ? joined(' - ', 'Not measured', answer.description)
        : answer.value.trim();
    case 'coordinates':
      return joined(', ', answer.latitude, answer.longitude);
    case 'address':
      return joined(', ', answer.street, answer.city, answer.state, answer.zip);
    case 'reference':
      return answer.key;
    case 'file':
      return answer.name;
    case 'signature':
      return 'Signed';
  }
}

const DATE_PATTERNS: Partial<Record<FieldType, string>> = {
  date: 'MMM d, yyyy',
  datetime: 'MMM d, yyyy, h:mm a',
};

/** An answer as a person would read it. */
export function answerInWords(answer: Answer, type: FieldType): string {
  if (answer.type === 'reference') return answer.label;
  const text = answerAsText(answer);
  if (answer.type === 'text' && type === 'number') return numberInWords(answer.typed ?? text);
  const pattern = DATE_PATTERNS[type];
  const isDate = /^\d{4}-/.test(text) && isValid(parseISO(text));
  return pattern && isDate ? formatDate(text, pattern) : text;
}

export function isAnswered(answer: Answer | undefined): answer is Answer {
  return answer !== undefined && answerAsText(answer) !== '';
}

export function withoutCoverage(answer: Answer): Answer {
  if (answer.type !== 'signature') return answer;
  const { covers: _covers, ...signature } = answer;
  return signature;
}

export function attachmentsOf(answer: Answer): Attachment[] {
  if (answer.type === 'condition')
    return answer.status === 'Unsatisfactory' ? (answer.photos ?? []) : [];
  if (answer.type === 'reading') return answer.photos ?? [];
  return answer.type === 'file' ? [answer] : [];
}
