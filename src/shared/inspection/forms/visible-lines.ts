import { answerAsText, type Answer, type Answers } from './answers.ts';
import type { TemplateLine } from './template.ts';

/** The lines that are asked, given the answers so far. Any other is neither required nor stored. */
export function shownLines<Line extends Pick<TemplateLine, 'id' | 'when'>>(
  lines: readonly Line[],
  answers: Answers,
): Line[] {
  const shown = new Map<string, Line>();
  for (const line of lines) {
    const { when } = line;
    if (!when || (shown.has(when.line) && when.is.includes(choiceOf(answers[when.line]))))
      shown.set(line.id, line);
  }
  return [...shown.values()];
}

function choiceOf(answer: Answer | undefined): string {
  if (answer === undefined) return '';
  return answer.type === 'condition' ? answer.status : answerAsText(answer);
}

/** In order. Lines with no section come under a blank title. */
export function inSections<Line extends Pick<TemplateLine, 'section'>>(
  lines: readonly Line[],
): { title: string; lines: Line[] }[] {
  const sections: { title: string; lines: Line[] }[] = [];
  for (const line of lines) {
    const [last, title] = [sections.at(-1), line.section ?? ''];
    if (last?.title === title) last.lines.push(line);
    else sections.push({ title, lines: [line] });
  }
  return sections;
}
