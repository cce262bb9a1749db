import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Browser, type Page } from '@playwright/test';
import { DEMO_ACCOUNTS } from '#sandbox/demo/accounts.ts';
import { ROOT } from '#scripts/launcher/command.ts';
import type { Company } from '#tests/support/company.ts';
import { Link } from '#tests/support/link.ts';
import { kill, printed } from '#tests/support/processes.ts';
import { scratchDir } from '#tests/support/scratch.ts';
import playwrightConfig from '../playwright.config.ts';
import { openCore } from './core.ts';
import { addOfficeWork, addPeople, addTickets, replaceCards } from './history.ts';
import { officeTaps } from './office-taps.ts';
import { percentile, type Report } from './report.ts';
import { measureSlowLink } from './slow-link.ts';
import { timeTap } from './tap.ts';
import { technicianTaps } from './technician-taps.ts';

const ROUNDS_PER_RUN = 3;
const BETWEEN_TAPS_MS = 200;

type Device = Awaited<ReturnType<typeof prepareDevice>>;

/** Of an admin who also works tickets, because only an admin's device holds every record. It is left offline. */
export async function prepareDevice(company: Company, cards: number, report?: Report) {
  await addPeople(company);
  await replaceCards(company, cards);
  await addTickets(company);
  await addOfficeWork(company);
  await company.addTemplate('Bench form', [{ label: 'Remarks', type: 'Text' }]);

  const dataDir = scratchDir('screens');
  const link = await new Link().open(company.url);
  const core = await openCore({ url: link.url, key: company.key }, dataDir);
  await core.signIn(DEMO_ACCOUNTS.admin.email);
  await core.call('sync.now');
  if (report) await measureSlowLink(company, core, link, report);
  await core.close();
  link.close();
  return {
    PORTAL_DATA_DIR: dataDir,
    PORTAL_BACKEND_URL: link.url,
    PORTAL_BACKEND_KEY: company.key,
  };
}

export async function openApp(browser: Browser, device: Device) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const start = performance.now();
  const host = spawn(process.execPath, [join(ROOT, 'out/main/browser.js')], {
    env: { ...process.env, ...device },
  });
  await page.goto((await printed(host, /Ready: (\S+)\n/))[1], { waitUntil: 'commit' });
  await page.evaluate(untilTicketsArePainted);
  const startMs = performance.now() - start;
  await page.locator('header a[href="/profile"]').click();
  return { page, host, startMs, times: new Map<string, number[]>() };
}

/** The two take turns, a round each, so that a slow minute of the machine's falls on both. */
export async function measureScreens(smallDevice: Device, largeDevice: Device, report: Report) {
  const browser = await chromium.launch(playwrightConfig.use!.launchOptions);
  const [small, large] = [await openApp(browser, smallDevice), await openApp(browser, largeDevice)];
  try {
    for (let round = 0; round < report.runs * ROUNDS_PER_RUN; round++)
      for (const { page, times } of [small, large]) await playRound(page, times);
  } finally {
    await browser.close();
    for (const { host } of [small, large]) await kill(host, 'SIGTERM');
  }

  report.add('Core start to a painted ticket list', large.startMs, 'ms');
  for (const [name, times] of large.times) {
    const median = percentile(times, 0.5);
    report.add(`Tap, median: ${name}`, median, 'ms');
    report.add(
      `Tap, 100,000 cards against 10,000: ${name}`,
      median / percentile(small.times.get(name)!, 0.5),
      'x',
      { atMost: 1.5 },
    );
  }
}

function untilTicketsArePainted() {
  return new Promise((resolve) => {
    const look = () =>
      document.querySelector('article') ? setTimeout(resolve) : requestAnimationFrame(look);
    requestAnimationFrame(look);
  });
}

async function playRound(page: Page, times: Map<string, number[]>) {
  for (const tap of [...technicianTaps(page), ...officeTaps(page)]) {
    await sleep(BETWEEN_TAPS_MS);
    if (typeof tap === 'function') await tap();
    else times.set(tap.name, [...(times.get(tap.name) ?? []), await timeTap(page, tap)]);
  }
  // Pages keep their filters until then.
  await page.reload();
}
