import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Page } from '@playwright/test';
import playwrightConfig from '../playwright.config.ts';
import { DEMO_ACCOUNTS } from '../sandbox/demo/accounts.ts';
import { ROOT } from '../scripts/launcher/command.ts';
import type { Company } from '../tests/support/company.ts';
import { Link } from '../tests/support/link.ts';
import { kill, printed } from '../tests/support/processes.ts';
import { scratchDir } from '../tests/support/scratch.ts';
import { openCore } from './core.ts';
import { addOfficeWork, addPeople, addTickets, replaceCards } from './history.ts';
import { officeTaps } from './office-taps.ts';
import { percentile, type Report } from './report.ts';
import { measureSlowLink } from './slow-link.ts';
import { timeTap, type Tap } from './tap.ts';
import { technicianTaps } from './technician-taps.ts';

const ROUNDS_PER_RUN = 4;
const BETWEEN_TAPS_MS = 300;
const TARGETS_MS = { route: 100, filter: 50, save: 50 };

/** As an admin who also works tickets, because only an admin's device holds every record. */
export async function measureScreens(company: Company, report: Report) {
  await addPeople(company);
  await replaceCards(company, 100_000);
  await addTickets(company);
  await addOfficeWork(company);
  await company.addTemplate('Bench form', [{ label: 'Remarks', type: 'Text' }]);

  const dataDir = scratchDir('screens');
  const link = await new Link().open(company.url);
  const core = await openCore({ url: link.url, key: company.key }, dataDir);
  await core.signIn(DEMO_ACCOUNTS.admin.email);
  await core.call('sync.now');
  await measureSlowLink(company, core, link, report);
  await core.close();

  link.fail('no signal');
  const browser = await chromium.launch(playwrightConfig.use!.launchOptions);
  async function withApp<Result>(work: (page: Page, startMs: number) => Promise<Result>) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    const env = {
      ...process.env,
      PORTAL_DATA_DIR: dataDir,
      PORTAL_BACKEND_URL: link.url,
      PORTAL_BACKEND_KEY: company.key,
    };
    await sleep(1000);

    const start = performance.now();
    const host = spawn(process.execPath, [join(ROOT, 'out/main/browser.js')], { env });
    try {
      await page.goto((await printed(host, /Ready: (\S+)\n/))[1], { waitUntil: 'commit' });
      await page.evaluate(untilTicketsArePainted);
      return await work(page, performance.now() - start);
    } finally {
      await page.close();
      await kill(host, 'SIGTERM');
    }
  }

  try {
    const { ms } = await report.medians(() => withApp(async (_page, ms) => ({ ms })));
    report.add('Core start to a painted ticket list', ms, 'ms', { atMost: 1000 });
    await withApp((page) => measureTaps(page, report));
  } finally {
    await browser.close();
    link.close();
  }
}

function untilTicketsArePainted() {
  return new Promise((resolve) => {
    const look = () =>
      document.querySelector('article') ? setTimeout(resolve) : requestAnimationFrame(look);
    requestAnimationFrame(look);
  });
}

async function measureTaps(page: Page, report: Report) {
  const times = new Map<string, { kind: Tap['kind']; all: number[] }>();
  await page.locator('header a[href="/profile"]').click();
  for (let round = 0; round < report.runs * ROUNDS_PER_RUN; round++) {
    for (const tap of [...technicianTaps(page), ...officeTaps(page)]) {
      await sleep(BETWEEN_TAPS_MS);
      if (typeof tap === 'function') await tap();
      else
        times.set(tap.name, {
          kind: tap.kind,
          all: [...(times.get(tap.name)?.all ?? []), await timeTap(page, tap)],
        });
    }
  }
  for (const [name, { kind, all }] of times) {
    report.add(
      `Tap, p95: ${name} (first ${Math.round(all[0])}, median ${Math.round(percentile(all, 0.5))})`,
      percentile(all, 0.95),
      'ms',
      { atMost: TARGETS_MS[kind] },
    );
  }
}
