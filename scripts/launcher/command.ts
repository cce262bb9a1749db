import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { AppError } from '#shared/platform/errors.ts';

export const ROOT = join(import.meta.dirname, '..', '..');

const cleanUps: (() => unknown)[] = [];
let isStopping = false;

/** Runs when the command ends, however it ends. The last one added runs first. */
export function onStop(cleanUp: () => unknown): void {
  cleanUps.push(cleanUp);
}

async function stop(exitCode: number): Promise<void> {
  if (isStopping) return;
  isStopping = true;
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
  process.exit(exitCode);
}

/** Runs a command to its exit code. A mistake of the user's is one line, not a stack trace. */
export async function runCommand(main: () => Promise<number>): Promise<void> {
  for (const event of ['SIGINT', 'SIGTERM', 'disconnect']) process.on(event, () => void stop(130));
  try {
    await stop(await main());
  } catch (error) {
    console.error(error instanceof AppError ? error.message : error);
    await stop(1);
  }
}

export function startProcess(
  program: string,
  parameters: string[],
  options: SpawnOptions = {},
): ChildProcess {
  const child = spawn(program, parameters, { cwd: ROOT, stdio: 'inherit', ...options });
  onStop(async () => {
    if (child.kill()) await once(child, 'exit');
  });
  return child;
}

export async function exitCodeOf(child: ChildProcess): Promise<number> {
  const [code] = (await once(child, 'exit')) as [number | null];
  return code ?? 1;
}

const TOOLS = {
  'electron-builder': 'electron-builder/cli.js',
  'electron-vite': 'electron-vite/bin/electron-vite.js',
  eslint: 'eslint/bin/eslint.js',
  knip: 'knip/bin/knip.js',
  playwright: '@playwright/test/cli.js',
  prettier: 'prettier/bin/prettier.cjs',
  tsc: 'typescript/bin/tsc',
  vitest: 'vitest/vitest.mjs',
};

/** By its script, not through a shell, which Windows would need for node_modules/.bin. */
export function runTool(
  tool: keyof typeof TOOLS,
  parameters: string[],
  env: object = {},
): Promise<number> {
  return runScript(join('node_modules', TOOLS[tool]), parameters, env);
}

/** `path` is from the project's root. */
export function runScript(path: string, parameters: string[], env: object): Promise<number> {
  return exitCodeOf(
    startProcess(process.execPath, [join(ROOT, path), ...parameters], {
      env: { ...process.env, ...env },
    }),
  );
}
