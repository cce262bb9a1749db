import type { Answers } from './answers.ts';
import { answeredLines } from './filling.ts';
import type { Template, TemplateLine } from './template.ts';

/** The trucks and cranes that some lines name, in order. The twin of `private.named_units`. */
function namedUnits(lines: readonly TemplateLine[], answers: Answers): string[] {
  return answeredLines(lines, answers).flatMap(({ answer }) =>
    answer.type === 'reference' ? (answer.equipment_id ?? []) : [],
  );
}

/** Each unit that a form names, once, beginning with `equipmentOf`. */
export function unitsOf(template: Template, answers: Answers): string[] {
  return [...new Set(namedUnits(template.lines, answers))];
}

/** The unit named last before a question, or else the first one after it. */
export function unitAskedAbout(
  line: TemplateLine,
  { lines }: Template,
  answers: Answers,
): string | null {
  const before = namedUnits(lines.slice(0, lines.indexOf(line)), answers);
  return before.at(-1) ?? namedUnits(lines, answers)[0] ?? null;
}
