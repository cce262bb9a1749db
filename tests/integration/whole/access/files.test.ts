import { randomUUID } from 'node:crypto';
import type { SupabaseClient } from '@supabase/supabase-js';
import { expect, test } from 'vitest';
import { OWNER_AND_DISPATCH, OWNER, EVER_ACTIVE, NOBODY } from './callers.ts';
import { useCallers, namesOf, owner, whoCan, formerOwner } from './company.ts';

useCallers();

const BUCKETS = {
  attachments: {
    download: OWNER_AND_DISPATCH,
    list: OWNER_AND_DISPATCH,
    upload: OWNER,
    uploadForLeaver: ['deactivated', 'admin'],
    uploadOwn: EVER_ACTIVE,
    replace: NOBODY,
    remove: NOBODY,
  },
};

test('every bucket has a rule here', async () => {
  expect(Object.keys(BUCKETS)).toEqual(await namesOf('select id from storage.buckets'));
});

test.each(Object.entries(BUCKETS))('the bucket %s', async (bucket, may) => {
  const path = `${owner.id}/${randomUUID()}`;
  const files = (client: SupabaseClient) => client.storage.from(bucket);
  const content = async () => (await files(owner.client).download(path)).data?.text();
  await files(owner.client).upload(path, 'Original');

  expect({
    download: await whoCan(async (client) => (await files(client).download(path)).data),
    list: await whoCan(async (client) => (await files(client).list(owner.id)).data?.length),
    upload: await whoCan(
      async (client) => (await files(client).upload(`${owner.id}/${randomUUID()}`, 'New')).data,
    ),
    uploadForLeaver: await whoCan(
      async (client) =>
        (await files(client).upload(`${formerOwner.id}/${randomUUID()}`, 'New')).data,
    ),
    uploadOwn: await whoCan(
      async (client, id) =>
        (await files(client).upload(`${id ?? randomUUID()}/${randomUUID()}`, 'New')).data,
    ),
    replace: await whoCan(
      async (client) => (
        await files(client).upload(path, 'Changed', { upsert: true }),
        (await content()) !== 'Original'
      ),
    ),
    remove: await whoCan(
      async (client) => (await files(client).remove([path]), (await content()) !== 'Original'),
    ),
  }).toEqual(may);
  expect(
    await whoCan(async (client, id) => (await files(client).upload(`${id}/notes.txt`, 'New')).data),
  ).toEqual(NOBODY);
});
