// What `npm start` and `npm run dev` share: their flags, their backend and the browser host.
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { AppError } from '#shared/platform/errors.ts';
import { parseBackendConfig } from '#main/backend/config.ts';
import { freePort } from '#main/hosts/browser/listen.ts';
import type { LaunchVariables } from '#main/hosts/launch-options.ts';
import { DEMO_ACCOUNTS, DEMO_PASSWORD } from '#sandbox/demo/accounts.ts';
import { exitCodeOf, onStop, startProcess } from './command.ts';
import { hasDisplay } from './electron-binary.ts';
import { readDataDir, readFlags, readPort } from './flags.ts';

export interface Launch {
  wantsBrowser: boolean;
  opensBrowser: boolean;
  port: number;
  dataDir: string;
  backend: { url: string; key: string } | null;
}

export async function readLaunch(command: string): Promise<Launch> {
  const flags = readFlags(
    {
      browser: { type: 'boolean' },
      'no-open': { type: 'boolean' },
      port: { type: 'string' },
      data: { type: 'string' },
      backend: { type: 'string' },
      key: { type: 'string' },
    },
    `${command} -- [--browser] [--no-open] [--port N] [--data DIR] [--backend URL --key KEY]`,
  );
  if ((flags.backend === undefined) !== (flags.key === undefined)) {
    throw new AppError(
      'invalid',
      '--backend and --key go together. Give both, or neither for the sandbox.',
    );
  }

  const port = readPort(flags.port, 0);
  // Tried now, so that a port in use is reported before the build and the sandbox.
  if (port !== 0) await freePort(port);

  return {
    wantsBrowser: flags.browser === true,
    opensBrowser: flags['no-open'] !== true,
    port,
    dataDir: readDataDir(flags.data),
    backend:
      flags.backend === undefined ? null : parseBackendConfig(flags.backend, flags.key ?? ''),
  };
}

/** Starts the sandbox unless a backend was given, and returns what a host needs to know. */
export async function prepareBackend({ backend, dataDir, port }: Launch): Promise<LaunchVariables> {
  const host = { PORTAL_DATA_DIR: join(dataDir, 'app'), PORTAL_PORT: String(port) };
  if (backend !== null)
    return { ...host, PORTAL_BACKEND_URL: backend.url, PORTAL_BACKEND_KEY: backend.key };

  const { startSandbox } = await import('#sandbox/sandbox.ts');
  const sandbox = await startSandbox({ dataDir: join(dataDir, 'sandbox'), hasCranes: true });
  onStop(() => sandbox.close());

  const key = sandbox.secrets.publishableKey;
  console.log(`Sandbox: ${sandbox.url} key=${key}`);
  console.log(`Demo account: ${DEMO_ACCOUNTS.tech.email}, password ${DEMO_PASSWORD}`);
  return {
    ...host,
    PORTAL_BACKEND_URL: sandbox.url,
    PORTAL_BACKEND_KEY: key,
    PORTAL_BACKEND_IDENTITY: key,
  };
}

export function runBrowserHost(
  launch: Launch,
  nodeParameters: string[],
  variables: object,
): Promise<number> {
  const host = startProcess(process.execPath, nodeParameters, {
    env: { ...process.env, ...variables },
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });

  let shouldOpen = launch.opensBrowser && hasDisplay();
  if (host.stdout !== null) {
    createInterface(host.stdout).on('line', (line) => {
      console.log(line);
      const url = /^Ready: (.+)$/.exec(line)?.[1];
      if (url === undefined || !shouldOpen) return;
      shouldOpen = false;
      openInBrowser(url);
    });
  }
  return exitCodeOf(host);
}

function openInBrowser(url: string): void {
  const openers: Partial<Record<NodeJS.Platform, string[]>> = {
    win32: ['rundll32', 'url.dll,FileProtocolHandler'],
    darwin: ['open'],
  };
  const [program = 'xdg-open', ...parameters] = openers[process.platform] ?? [];
  spawn(program, [...parameters, url], { stdio: 'ignore', detached: true })
    .on('error', () => console.log('Open that address in a browser.'))
    .unref();
}
