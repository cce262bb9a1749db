import {
  NOT_CONNECTED,
  readServersMapping,
  type Mapping,
} from '#shared/office/quickbase/mapping.ts';
import { queryResultSchema, recordsAfter, type Query } from '#shared/office/quickbase/query.ts';
import { recordIdOf, type QuickBaseRecord } from '#shared/office/quickbase/records.ts';
import { AppError } from '#shared/platform/errors.ts';
import type { UserSession } from '#main/backend/user-session.ts';
import type { Workspace } from '#main/workspace.ts';

/** The function may first have to wait out QuickBase's rate limit. */
const TIMEOUT_MS = 45_000;

/** A device's access to QuickBase, through the `quickbase-proxy` function and the server's field ids. */
export class QuickBaseProxy {
  readonly mapping: Mapping;
  private readonly session: UserSession;

  private constructor(session: UserSession, mapping: Mapping) {
    this.session = session;
    this.mapping = mapping;
  }

  static async of({ store, session }: Workspace): Promise<QuickBaseProxy> {
    const settings = await store.db
      .selectFrom('company_settings')
      .select('quickbase_mapping')
      .executeTakeFirst();
    if (!settings?.quickbase_mapping) throw new AppError('not_found', NOT_CONNECTED);
    return new QuickBaseProxy(session, readServersMapping(JSON.parse(settings.quickbase_mapping)));
  }

  async page(query: Query): Promise<{ records: QuickBaseRecord[]; total: number }> {
    const body = { endpoint: '/v1/records/query', method: 'POST', body: query };
    const { data, metadata } = await this.session.exchange({
      send: (client) => client.functions.invoke('quickbase-proxy', { body }),
      expect: queryResultSchema,
      timeoutMs: TIMEOUT_MS,
    });
    return { records: data, total: metadata.totalRecords };
  }

  /** Fetches every page of matches, in record id order. */
  async all(query: Query, pageSize: number): Promise<QuickBaseRecord[]> {
    const found: QuickBaseRecord[] = [];
    for (;;) {
      const last = found.at(-1);
      const { records, total } = await this.page(
        recordsAfter(last ? recordIdOf(last) : 0, { ...query, options: { top: pageSize } }),
      );
      found.push(...records);
      if (records.length >= total) return found;
      if (records.length === 0)
        throw new AppError('backend', 'QuickBase sent fewer records than it said it has.');
    }
  }
}
