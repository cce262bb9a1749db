import { DEMO_ACCOUNTS } from '#sandbox/demo/accounts.ts';
import type { Company } from '#tests/support/company.ts';
import { scratchDir } from '#tests/support/scratch.ts';
import { openCore } from './core.ts';
import { percentile, type Report } from './report.ts';

const SYNCS = 100;

/** A technician's syncs with nothing to send or fetch. The time is from request to reply, on loopback. */
export async function measureIdle(company: Company, report: Report) {
  let exchanges: { bytes: number; ms: number }[] = [];
  const core = await openCore(company, scratchDir('idle'), {
    async fetch(url, init) {
      const start = performance.now();
      const response = await fetch(url, init);
      const reply = await response.clone().arrayBuffer();
      exchanges.push({
        ms: performance.now() - start,
        bytes: String(init.body ?? '').length + reply.byteLength,
      });
      return response;
    },
  });
  await core.signIn(DEMO_ACCOUNTS.tech.email);

  const figures = await report.medians(async () => {
    await core.call('sync.now');
    exchanges = [];
    for (let sync = 0; sync < SYNCS; sync++) await core.call('sync.now');
    return {
      requests: exchanges.length / SYNCS,
      bytes: Math.max(...exchanges.map(({ bytes }) => bytes)),
      ms: percentile(
        exchanges.map(({ ms }) => ms),
        0.5,
      ),
    };
  });
  await core.close();
  return figures;
}
