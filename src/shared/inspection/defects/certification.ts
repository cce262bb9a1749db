import { hasWords } from '../forms/problems.ts';
import type { Defect } from './defect.ts';

/** A certification is final, and the next driver relies on it. */
export function findCertificationProblem(
  status: Defect['status'],
  note: string | null,
): string | null {
  return status === 'no_repair_needed' && !hasWords(note)
    ? 'Say in the note why no repair is needed.'
    : null;
}
