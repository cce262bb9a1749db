import type { Desk } from '../../../shared/declare/table.ts';
import { hasDesk } from '../../../shared/users/calls.ts';
import type { Author } from '../users/author.ts';
import { storedProfile } from '../users/profile.ts';

/** Who is making a report. What their device holds depends on their role. */
export type Reader = Pick<Author, 'db' | 'userId' | 'now'>;

export async function isAtDesk({ db, userId }: Reader, desk: Desk): Promise<boolean> {
  const profile = await storedProfile(db, userId);
  return profile !== undefined && hasDesk(profile, desk);
}
