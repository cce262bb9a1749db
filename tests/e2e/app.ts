import { execFileSync, spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import { _electron, type Browser, type Page } from '@playwright/test';
import { ROOT } from '#scripts/launcher/command.ts';
import { hasDisplay, installedElectron } from '#scripts/launcher/electron-binary.ts';
import type { Company } from '../support/company.ts';
import { Link } from '../support/link.ts';
import { kill, printed } from '../support/processes.ts';
import { openRecords } from '../support/records.ts';
import { scratchDir } from '../support/scratch.ts';

/** The built app as its own process: in Electron where that can run, or else in the browser host. */
export class App {
  readonly dataDir = scratchDir('app');
  readonly link = new Link();
  /** Uncaught errors, and whatever the content policy blocked. */
  readonly pageErrors: string[] = [];
  /** False for a first run, on which the user has to enter it. */
  knowsBackend = true;
  page!: Page;
  private process!: ChildProcess;
  private readonly browser: Browser;
  private readonly company: Company;

  constructor(browser: Browser, company: Company) {
    this.browser = browser;
    this.company = company;
  }

  async start() {
    if (this.link.url === '') await this.link.open(this.company.url);
    const env = {
      ...process.env,
      TZ: 'America/Chicago',
      NODE_COMPILE_CACHE: join(process.env.PORTAL_TEST_DIR!, 'compiled'),
      PORTAL_DATA_DIR: this.dataDir,
      PORTAL_CONFIG_FILE: join(this.dataDir, 'config.json'),
      ...(this.knowsBackend && {
        PORTAL_BACKEND_URL: this.link.url,
        PORTAL_BACKEND_KEY: this.company.key,
      }),
    };

    const packaged = process.env.PACKAGED_APP;
    const electron = packaged ?? (hasDisplay() ? installedElectron() : null);
    if (electron) {
      const application = await _electron.launch({
        executablePath: electron,
        args: [...(packaged ? [] : [ROOT]), '--use-fake-device-for-media-stream'],
        env,
      });
      this.process = application.process();
      this.watch(await application.firstWindow());
      await this.page.setViewportSize({ width: 800, height: 1280 });
    } else {
      this.process = spawn(
        process.execPath,
        [
          '--require',
          join(ROOT, 'tests/support/ignore-file-size-signal.cjs'),
          join(ROOT, 'out/main/browser.js'),
        ],
        { env },
      );
      const [, url] = await printed(this.process, /Ready: (\S+)\n/);
      this.watch(await (await this.browser.newContext()).newPage());
      await this.page.goto(url);
    }
    return this;
  }

  /** As when the battery dies: no chance to save or close anything. */
  async kill() {
    // On Windows, Playwright starts Electron through a shell, and that is the process we hold.
    if (process.platform === 'win32')
      spawnSync('taskkill', ['/pid', String(this.process.pid), '/T', '/F']);
    else await kill(this.process, 'SIGKILL');
    await this.page.context().close();
  }

  /** Makes every read of a table fail, as a damaged disk would. */
  breakTable(table: string) {
    const database = openRecords(this.dataDir);
    database.exec(`alter table ${table} rename to broken_${table}`);
    database.close();
  }

  count(table: string, where = 'true') {
    const database = openRecords(this.dataDir);
    const count = database.prepare(`select count(*) from ${table} where ${where}`).pluck().get();
    database.close();
    return count;
  }

  /** While it is full, the system lets no file of the app's grow. Linux only. */
  setDiskFull(isFull: boolean) {
    execFileSync('prlimit', [
      '--pid',
      String(this.process.pid),
      `--fsize=${isFull ? 0 : 'unlimited'}:`,
    ]);
  }

  goto(path: string) {
    return this.page.goto(new URL(path, this.page.url()).href);
  }

  loseSignal() {
    this.link.fail('no signal');
  }

  private watch(page: Page) {
    this.page = page;
    page.on('pageerror', (error) => this.pageErrors.push(error.message));
    page.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) this.pageErrors.push(message.text());
    });
  }
}
