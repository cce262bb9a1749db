// A process that works until it is killed. It prints each save only once that is confirmed.
import { writeSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { newId } from '#shared/platform/values.ts';
import { parseBackendConfig } from '#main/backend/config.ts';
import { startCore } from '#main/core.ts';
import { MIGRATIONS } from '#main/db/migrations/index.ts';
import { nodePlatform } from '#main/hosts/browser/platform.ts';

const { dataDir, url, key, version } = JSON.parse(process.argv[2]);

// Each later version of the app has one more migration, which rewrites two tables.
while (MIGRATIONS.length < version) {
  const next = MIGRATIONS.length + 1;
  MIGRATIONS.push([
    `update jobs set units_assigned = '${next}'`,
    `create table version_${next} as select id from outbox`,
    'update time_cards set generation = generation',
  ]);
}

writeSync(1, 'Opening\n');
const core = await startCore(nodePlatform(dataDir), parseBackendConfig(url, key));
writeSync(1, 'Open\n');

for (;;) {
  const [id, now] = [newId(), new Date().toISOString()];
  const times = { clock_in: now, clock_out: now, break_minutes: 0 };
  const result = await core.call('timeCards.create', {
    id,
    times,
    ticket_id: null,
    job_id: null,
    in_location: null,
    out_location: null,
    notes: '',
    time_zone: 'UTC',
  });
  if (!result.ok) throw new Error(result.failure.message);
  writeSync(1, `Saved ${id}\n`);
  await sleep(5);
}
