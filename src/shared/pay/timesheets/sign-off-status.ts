// Whether a pay period is signed off and approved. Neither is stored as a state. A sign-off or approval counts only while its
// fingerprint matches the cards, so any change reopens the period.
import { z } from 'zod';
import { instant } from '../../platform/values.ts';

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

/** `marks` are oldest first. A sheet that was paid with no mark is reopened by a change, too. */
export function standingOf(
  marks: readonly (Mark & { kind: string })[],
  hasChangedSincePaid = false,
): Standing {
  function latest(kind: string): Mark | null {
    const ofKind = marks.filter((mark) => mark.kind === kind);
    return ofKind.findLast((mark) => mark.is_current) ?? ofKind.at(-1) ?? null;
  }
  const sign_off = latest('sign_off');
  const approval = latest('approval');
  const status = statusOf(sign_off, approval);
  return {
    status: status === 'open' && hasChangedSincePaid ? 'reopened' : status,
    sign_off,
    approval,
  };
}

/** A new sign-off does not make up for an approval of other hours: the office must look again. */
function statusOf(signOff: Mark | null, approval: Mark | null): Standing['status'] {
  if (approval !== null) return approval.is_current ? 'approved' : 'reopened';
  if (signOff !== null) return signOff.is_current ? 'signed' : 'reopened';
  return 'open';
}

export function wantsNewSignOff({ status, sign_off }: Standing): boolean {
  return status === 'reopened' && !sign_off?.is_current;
}
