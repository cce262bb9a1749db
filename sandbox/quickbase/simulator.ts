import { join } from 'node:path';
import type { Mapping } from '#shared/office/quickbase/mapping.ts';
import { listen } from '#main/hosts/browser/listen.ts';
import type { QuickBaseAccess } from '../../supabase/functions/_shared/quickbase-client.ts';
import { createApi, type Behaviour } from './api.ts';
import { Office } from './office.ts';
import { RateLimit } from './rate-limit.ts';
import { Realm } from './realm.ts';

const REALM_HOSTNAME = 'demo.quickbase.example';

export interface QuickBaseSimulator {
  access: QuickBaseAccess;
  realm: Realm;
  office: Office;
  behaviour: Behaviour;
  close(): Promise<void>;
}

/** An HTTP server that behaves like QuickBase's JSON API and keeps its records in `dataDir`. */
export async function startQuickBase(
  dataDir: string,
  token: string,
  mapping: Mapping,
): Promise<QuickBaseSimulator> {
  const realm = new Realm(join(dataDir, 'quickbase.sqlite'), mapping);
  const behaviour: Behaviour = {
    reads: 0,
    isAppAdministrator: true,
    longestPage: 300,
    rateLimit: new RateLimit(),
    waitHeader: 'retry-after',
  };
  const api = createApi(realm, { realm: REALM_HOSTNAME, token }, behaviour);
  const listener = await listen((request) => api.fetch(request), 0);

  return {
    access: { baseUrl: `${listener.url}/v1`, realm: REALM_HOSTNAME, token },
    realm,
    office: new Office(realm, mapping),
    behaviour,
    async close() {
      await listener.close();
      realm.close();
    },
  };
}
