import { DEMO_ACCOUNTS } from '#sandbox/demo/accounts.ts';
import { openRecords } from '#tests/support/records.ts';
import { openCore } from '../core.ts';
import { timed } from '../report.ts';
import { dataDir, key, measure, url } from './measure.ts';

const core = await openCore({ url, key }, dataDir);
await core.signIn(DEMO_ACCOUNTS.admin.email);

let slowestCallMs = 0;
const asking = setInterval(async () => {
  const ms = await timed(() => core.call('profile.get'));
  slowestCallMs = Math.max(slowestCallMs, ms);
}, 100);

await measure(
  () => core.call('sync.now').then(() => ({ slowestCallMs })),
  async () => {
    clearInterval(asking);
    await core.close();
    return openRecords(dataDir)
      .prepare<[], number>('select count(*) from time_cards')
      .pluck()
      .get()!;
  },
);
