// SIGKILL at seeded moments. Set KILLS for a longer run.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { MIGRATIONS } from '#main/db/migrations/index.ts';
import { ROOT } from '#scripts/launcher/command.ts';
import { Device } from '#tests/support/device.ts';
import { isPull } from '#tests/support/link.ts';
import { printed } from '#tests/support/processes.ts';
import { Random } from '#tests/support/random.ts';
import { useCompany } from '#tests/support/use-company.ts';

const company = useCompany();
const KILLS = Number(process.env.KILLS ?? 9);
const JOBS = 10_000;

test(
  `${KILLS} kills during saves, pulls and migrations lose no confirmed save and damage nothing`,
  { timeout: 60_000 + KILLS * 40_000 },
  async () => {
    await company.sql(
      `insert into jobs (job_number, job_name) select n, 'Job' from generate_series(1, ${JOBS}) as n`,
    );
    const person = await company.hire();
    const tablet = await Device.of(company, person);
    await tablet.core.close();
    const random = new Random('kills');
    const confirmed: string[] = [];
    const caught = { saving: 0, 'between pages': 0, migrating: 0 };
    const one = (query: string) => Object.values(tablet.sql(query)[0])[0] as number;

    async function syncToTheEnd() {
      const version = one('pragma user_version');
      tablet.sql(`pragma user_version = ${MIGRATIONS.length}`);
      tablet.link.heal();
      await tablet.restart();
      expect(await tablet.sync()).toMatchObject({ unsent: 0, notice: null });
      await tablet.core.close();
      tablet.sql(`pragma user_version = ${version}`);
    }

    for (let kill = 0; kill < KILLS; kill++) {
      const aim = ['saves', 'a pull', 'a migration'][kill % 3];
      const before = one('pragma user_version');
      if (aim === 'a pull') {
        // What was sent would be replayed first, and there is more of it after every kill.
        tablet.sql("update outbox set state = 'discarded' where state = 'sent'");
        tablet.sql(`update sync_state set cursor = '{"scope": "another"}'`);
      }
      tablet.link.fail('no signal', () => aim === 'saves' && random.chance(0.5));
      tablet.link.requests = [];
      // Its appearing is the sign that a migration has begun.
      rmSync(`${tablet.databaseFile}.backup.new`, { force: true });

      const launch = {
        dataDir: tablet.dataDir,
        url: tablet.link.url,
        key: company.key,
        version: before + Number(aim === 'a migration'),
      };
      const child = spawn(process.execPath, [
        join(ROOT, 'tests/support/doomed-tablet.ts'),
        JSON.stringify(launch),
      ]);
      let output = '';
      child.stdout.on('data', (chunk) => (output += chunk));
      await printed(child, aim === 'a migration' ? /Opening\n/ : /Saved /);
      if (aim === 'a pull')
        await expect
          .poll(() => tablet.link.requests.filter(isPull).length, { interval: 5 })
          .toBeGreaterThan(1);
      if (aim === 'a migration')
        await expect
          .poll(
            () => existsSync(`${tablet.databaseFile}.backup.new`) || output.includes('Open\n'),
            { interval: 1 },
          )
          .toBe(true);
      await sleep(random.below(aim === 'a migration' ? 40 : 300));
      expect(child.exitCode).toBeNull();
      child.kill('SIGKILL');
      await once(child, 'close');

      confirmed.push(...[...output.matchAll(/Saved (\S+)\n/g)].map(([, id]) => id));
      expect(one('pragma integrity_check')).toBe('ok');
      const stored = new Set(tablet.sql('select id from time_cards').map(({ id }) => id));
      expect(confirmed.filter((id) => !stored.has(id))).toEqual([]);
      expect(
        one('select count(*) from time_cards where id not in (select row_id from outbox)'),
      ).toBe(0);
      expect(
        one('select count(*) from outbox where row_id not in (select id from time_cards)'),
      ).toBe(0);
      expect(one("select count(*) from sqlite_schema where name like 'version%'")).toBe(
        one('pragma user_version') - MIGRATIONS.length,
      );

      if (!output.includes('Open\n')) caught.migrating += 1;
      else if (aim === 'a pull' && one('select is_resyncing from sync_state'))
        caught['between pages'] += 1;
      else caught.saving += 1;

      if (aim === 'a pull') {
        await syncToTheEnd();
        // A page that the resumed pull had skipped would have been swept away as stale.
        expect(one('select count(*) from jobs where quickbase_record_id is null')).toBe(JOBS);
      }
    }

    await syncToTheEnd();
    const onServer = (await company.cardsOf(person)).map(({ id }) => id);
    expect(onServer.sort()).toEqual(
      tablet.sql('select id from time_cards order by id').map(({ id }) => id),
    );
    expect(onServer.length).toBeGreaterThanOrEqual(confirmed.length);
    expect(Math.min(...Object.values(caught)), JSON.stringify(caught)).toBeGreaterThan(0);
    console.log({ confirmed: confirmed.length, ...caught });
  },
);
