import { createClient } from '@supabase/supabase-js';
import { createRxDatabase } from 'rxdb/plugins/core';
import { replicateSupabase } from 'rxdb/plugins/replication-supabase';
import { getRxStorageMemory } from 'rxdb/plugins/storage-memory';
import { DEMO_ACCOUNTS, DEMO_PASSWORD } from '#sandbox/demo/accounts.ts';
import { key, measure, url } from './measure.ts';

// Lite rejects the quoted names that the plugin puts in its filter.
const client = createClient(url, key, {
  global: { fetch: (address, init) => fetch(String(address).replaceAll('%22', ''), init) },
});
await client.auth.signInWithPassword({ email: DEMO_ACCOUNTS.admin.email, password: DEMO_PASSWORD });

const database = await createRxDatabase({
  name: 'bench',
  storage: getRxStorageMemory(),
  multiInstance: false,
});
const schema = {
  version: 0,
  primaryKey: 'id',
  type: 'object',
  properties: { id: { type: 'string', maxLength: 36 } },
};
const { cards } = await database.addCollections({ cards: { schema } });

await measure(
  () =>
    replicateSupabase({
      tableName: 'rxdb_cards',
      client,
      collection: cards,
      replicationIdentifier: 'bench',
      live: false,
      // The most that a select returns, on Lite as on hosted Supabase.
      pull: { batchSize: 1000 },
    }).awaitInitialReplication(),
  () => cards.count().exec(),
);
