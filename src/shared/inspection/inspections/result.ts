import { z } from 'zod';

/** What an inspector signed. It never changes, and the crane's status is shown apart from it. */
export const resultSchema = z.enum(['clear', 'findings', 'not_inspected']);
export type Result = z.infer<typeof resultSchema>;

export const RESULT_LABELS: Record<Result, string> = {
  clear: 'No findings',
  findings: 'Findings',
  not_inspected: 'Not inspected',
};
