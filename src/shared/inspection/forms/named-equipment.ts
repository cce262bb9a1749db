import type { Answers } from './answers.ts';
import { answeredLines } from './filling.ts';
import type { Template, TemplateLine } from './template.ts';

/**
 * The trucks and cranes that some lines are about, in order.
 * The server has this rule too, as `private.named_units`. forms-agreement.test.ts checks that they agree.
 */
function namedUnits(lines: readonly TemplateLine[], answers: Answers): string[] {
  return answeredLines(lines, answers).flatMap(({ line, answer }) =>
    line.role === 'unit' && answer.type === 'reference' ? (answer.equipment_id ?? []) : [],
  );
}

/** Each unit that a form names, once, beginning with `equipmentOf`. */
export function unitsOf(template: Template, answers: Answers): string[] {
  if (template.crane) return [template.crane.id];
  return [...new Set(namedUnits(template.lines, answers))];
}

/** The unit named last before a question, or else the form's only one. */
export function unitAskedAbout(
  line: TemplateLine,
  template: Template,
  answers: Answers,
): string | null {
  const { lines } = template;
  const before = namedUnits(lines.slice(0, lines.indexOf(line)), answers);
  const [first = null, ...others] = unitsOf(template, answers);
  return before.at(-1) ?? (others.length === 0 ? first : null);
}
