// Whether a pay period is signed off and approved. Neither is stored as a state: a mark counts for
// as long as its fingerprint is that of the cards, so any change reopens the period by itself.
import { z } from 'zod';
import { instant } from '../values.ts';

const markSchema = z.object({
  maker_name: z.string(),
  made_at: instant,
  hours: z.number(),
  is_current: z.boolean(),
});
type Mark = z.infer<typeof markSchema>;

export const standingSchema = z.object({
  status: z.enum(['open', 'signed', 'approved', 'reopened']),
  sign_off: markSchema.nullable(),
  approval: markSchema.nullable(),
});
export type Standing = z.infer<typeof standingSchema>;

export const STANDING_LABELS: Record<Standing['status'], string> = {
  open: 'Not signed',
  signed: 'Signed off',
  approved: 'Approved',
  reopened: 'Reopened',
};

interface StoredMark extends Omit<Mark, 'is_current'> {
  kind: string;
  fingerprint: string;
}

/** `marks` are oldest first. */
export function standingOf(marks: readonly StoredMark[], fingerprint: string): Standing {
  function latest(kind: string): Mark | null {
    const ofKind = marks.filter((mark) => mark.kind === kind);
    const mark = ofKind.findLast((made) => made.fingerprint === fingerprint) ?? ofKind.at(-1);
    return mark ? { ...mark, is_current: mark.fingerprint === fingerprint } : null;
  }
  const sign_off = latest('sign_off');
  const approval = latest('approval');

  let status: Standing['status'] = marks.length > 0 ? 'reopened' : 'open';
  if (sign_off?.is_current) status = 'signed';
  if (approval?.is_current) status = 'approved';
  return { status, sign_off, approval };
}

/** The office must look again. A new sign-off does not make up for an approval of other hours. */
export function hasLapsed({ status, approval }: Standing): boolean {
  return status === 'reopened' || approval?.is_current === false;
}
