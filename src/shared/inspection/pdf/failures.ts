import { reportsFault } from '../forms/findings.ts';
import { readingInWords } from '../forms/readings.ts';
import { partOf } from '../inspections/read-out.ts';
import type { PrintedForm } from './forms.ts';

/** Each check that is Unsatisfactory, and each reading that failed, by name. */
export function failuresOf({ lines, answers }: PrintedForm): string[] {
  return lines.flatMap((line) => {
    const answer = answers[line.id];
    if (!reportsFault(line, answer)) return [];
    return answer.type === 'reading'
      ? `${partOf(line)}: ${readingInWords(line, answer)}`
      : partOf(line);
  });
}
