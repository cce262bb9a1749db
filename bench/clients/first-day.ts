// A first sync as the user named last: how much it fetches, and how soon the app can be used.
import { openCore } from '../core.ts';
import { dataDir, key, measure, url } from './measure.ts';

let bytes = 0;
const core = await openCore({ url, key }, dataDir, {
  async fetch(address, init) {
    const response = await fetch(address, init);
    if (!address.includes('/rpc/sync_')) return response;
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        bytes += chunk.length;
        controller.enqueue(chunk);
      },
    });
    return new Response(response.body?.pipeThrough(counter), response);
  },
});
await core.signIn(process.argv.at(-1)!);

const start = performance.now();
let usableMs = 0;
core.onChange(async ({ tables }) => {
  if (usableMs > 0 || !tables.includes('sync')) return;
  if ((await core.call('sync.status')).lastSyncedAt !== null)
    usableMs ||= performance.now() - start;
});

await measure(
  async () => {
    await core.call('sync.now');
    const { problem } = await core.call('sync.status');
    if (problem !== null) throw new Error(problem);
    return { bytes, usableMs: usableMs || performance.now() - start };
  },
  () => core.close().then(() => 0),
);
