import { hasDesk } from '#shared/platform/accounts/calls.ts';
import type { OfficeRole } from '#shared/platform/schema/table.ts';
import type { Author } from '#main/features/platform/accounts/author.ts';
import { storedProfile } from '#main/features/platform/accounts/profile.ts';

/** Who is making a report. What their device holds depends on their role. */
export type Reader = Pick<Author, 'db' | 'userId' | 'now'>;

export async function isAtDesk({ db, userId }: Reader, desk: OfficeRole): Promise<boolean> {
  const profile = await storedProfile(db, userId);
  return profile !== undefined && hasDesk(profile, desk);
}
