import type { Answers } from '../forms/answers.ts';
import type { Template } from '../forms/template.ts';
import { readOut } from './read-out.ts';

/** The Safety findings that these answers report: new ones, and earlier ones that are still present. */
export function safetyFaultsIn(
  template: Template,
  answers: Answers,
): { part: string; description: string }[] {
  const { findings, confirmed } = readOut(template, answers);
  const stillPresent = confirmed.map(({ id, severity, part, description }) => {
    const line = template.lines.find(({ carries }) => carries?.id === id);
    return {
      severity: line?.carries?.severity === 'safety' ? 'safety' : severity,
      part: part ?? line?.label ?? '',
      description: description ?? 'Still present.',
    };
  });
  return [...findings, ...stillPresent].filter(({ severity }) => severity === 'safety');
}
