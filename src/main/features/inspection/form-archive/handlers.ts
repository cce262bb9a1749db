import { sql, type SqlBool } from 'kysely';
import type { formArchiveCalls } from '#shared/inspection/form-archive/calls.ts';
import { AppError } from '#shared/platform/errors.ts';
import { toPage } from '#shared/platform/paging.ts';
import type { Handlers } from '#main/features/feature.ts';
import { namesOfPeople } from '#main/features/platform/accounts/names.ts';
import { PLACED_UNIT_NAME } from '#main/features/register/equipment/names.ts';
import { findRecords, flagged, matchingFilter, readRecords } from './queries.ts';

export const formArchiveHandlers: Handlers<typeof formArchiveCalls> = {
  'formArchive.search': async ({ filter, sort, limit }, { db, now }) => {
    const condition = matchingFilter(filter, now);
    return toPage(await findRecords(db, condition, limit + 1, sort), limit);
  },

  async 'formArchive.recentlyFlagged'(_input, { db, now }) {
    const { count } = await db
      .selectFrom('form_submissions')
      .select(sql<number>`count(*)`.as('count'))
      .where(flagged('recent', now))
      .executeTakeFirstOrThrow();
    return count;
  },

  async 'formArchive.choices'(_input, { db }) {
    return {
      people: [...(await namesOfPeople(db))].map(([value, label]) => ({ value, label })),
      units: await db
        .selectFrom('equipment')
        .select(['id as value', PLACED_UNIT_NAME.as('label')])
        .where('merged_into', 'is', null)
        .orderBy('unit_number')
        .execute(),
      templates: await db
        .selectFrom('form_templates')
        .select(['key as value', 'name as label'])
        .orderBy('name')
        .execute(),
    };
  },

  async 'formArchive.get'({ id }, { workspace }) {
    const [record] = await readRecords(workspace, sql<SqlBool>`id = ${id}`);
    if (record === undefined) throw new AppError('not_found', 'There is no such submission.');
    return record;
  },
};
