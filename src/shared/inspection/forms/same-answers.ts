// A draft that was carried in a file is on two devices, and can be submitted on both.
import { answersSchema, type Answers } from './answers.ts';

/**
 * One line of text for each answer, for comparing. Signature images are left out, because they always differ.
 * The server has this rule too, as `private.comparable_answers`. forms-agreement.test.ts checks that they agree.
 */
export function comparableAnswers(answers: Answers): string[] {
  // Parsing puts each answer's fields in one order.
  return Object.entries(answersSchema.parse(answers))
    .map(([lineId, answer]) => JSON.stringify([lineId, { ...answer, png: undefined }]))
    .sort();
}

/** True if `answers` has an answer that `other` lacks. */
export function addsTo(answers: Answers, other: Answers): boolean {
  const known = new Set(comparableAnswers(other));
  return comparableAnswers(answers).some((answer) => !known.has(answer));
}
