// A signature in a draft holds a digest of the answers at the time of signing. It is valid only while they stay the same, so
// undoing a mistaken tap makes it valid again.
import { NIL, v5 } from 'uuid';
import {
  answerAsText,
  attachmentsOf,
  withoutCoverage,
  type Answer,
  type Answers,
} from './answers.ts';
import { answeredLines } from './filling.ts';
import type { Template, TemplateLine } from './template.ts';
import { shownLines } from './visible-lines.ts';

export const SIGN_AGAIN = 'An answer changed after this was signed. Sign again.';
export const NOT_A_SIGNATURE = 'A dot or a straight line is not a signature. Sign your name.';

/** Stamps each new signature with the current answers. A signature in `saved` keeps its stamp. */
export function withCoverage(template: Template, answers: Answers, saved: Answers = {}): Answers {
  const covered = { ...answers };
  for (const { line, answer } of answeredLines(template.lines, answers)) {
    if (answer.type !== 'signature' || answer.covers !== undefined) continue;
    const before = saved[line.id];
    const covers =
      before?.type === 'signature' && before.png === answer.png
        ? (before.covers ?? digestFor(line, template, saved))
        : digestFor(line, template, answers);
    covered[line.id] = { ...answer, covers };
  }
  return covered;
}

/** When a draft is saved, a signature with no stamp gets that of the answers that it is saved with. */
export function asSaved(template: Template, answers: Answers): Answers {
  const outdated = outdatedSignatures(template, answers).map(({ id }) => id);
  return Object.fromEntries(
    Object.entries(answers).map(([lineId, answer]) => [
      lineId,
      outdated.includes(lineId) ? answer : withoutCoverage(answer),
    ]),
  );
}

/** The signature lines that were signed before the answers changed. */
export function outdatedSignatures(template: Template, answers: Answers): TemplateLine[] {
  return shownLines(template.lines, answers).filter((line) => {
    const answer = answers[line.id];
    if (answer?.type !== 'signature' || answer.covers === undefined) return false;
    return answer.covers !== digestFor(line, template, answers);
  });
}

function digestFor(signature: TemplateLine, template: Template, answers: Answers): string {
  const others = namesOfLaterSigners(signature, template.lines);
  const content = answeredLines(template.lines, answers)
    .filter(({ line }) => line.type !== 'signature' && !others.includes(line))
    .map(({ line, answer }) => [line.id, ...meaningOf(answer)]);
  return v5(JSON.stringify(content), NIL);
}

/** A later signer's name is not covered by earlier signatures, so typing it does not make them invalid. */
function namesOfLaterSigners(signature: TemplateLine, lines: TemplateLine[]): TemplateLine[] {
  const lastSignature = lines.findLastIndex(({ type }) => type === 'signature');
  return lines
    .slice(lines.indexOf(signature) + 1, lastSignature)
    .filter(({ role }) => role === 'signer');
}

/** Must give the same result in the page and in the core, which cleans up text when it receives it. */
function meaningOf(answer: Answer): string[] {
  const files = attachmentsOf(answer).map(({ id }) => id);
  if (answer.type === 'file') return files;
  const unit = answer.type === 'reference' ? (answer.equipment_id ?? '') : '';
  const isFinding = answer.type === 'reading' || answer.type === 'condition';
  const said = isFinding
    ? [
        answer.severity,
        answer.recommendation,
        answer.rule,
        ...(answer.type === 'reading' ? [answer.description, answer.original] : []),
      ]
    : [];
  const tidy = (text: string): string => text.toWellFormed().replaceAll('\0', '').trim();
  return [
    tidy(answerAsText(answer)),
    unit,
    ...files,
    ...said.filter((text) => text !== undefined).map(tidy),
  ];
}
