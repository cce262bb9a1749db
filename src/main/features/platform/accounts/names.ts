import { sql, type Expression } from 'kysely';
import type { Database } from '#main/db/open.ts';

/** `displayName`, for a query on `profiles`. */
export const DISPLAY_NAME = sql<string>`coalesce(nullif(profiles.full_name, ''), profiles.email)`;

export const BY_DISPLAY_NAME: Expression<unknown> = sql`${DISPLAY_NAME} collate nocase`;

/** Names by user id. A technician's device has only their own. */
export async function namesOfPeople(db: Database): Promise<Map<string, string>> {
  const people = await db
    .selectFrom('profiles')
    .select(['id', DISPLAY_NAME.as('name')])
    .orderBy(BY_DISPLAY_NAME)
    .execute();
  return new Map(people.map(({ id, name }) => [id, name]));
}

export async function nameOf(db: Database, userId: string): Promise<string> {
  return (await namesOfPeople(db)).get(userId) ?? '';
}
