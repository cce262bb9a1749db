// Clients are bundled as the app is. Running TypeScript directly would add a compiler to their memory.
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'vite';
import { ROOT } from '#scripts/launcher/command.ts';

const OUT = join(ROOT, 'node_modules/.cache/bench');
const CLIENTS = ['portal', 'first-day', 'rxdb', 'bare-inserts'];

function bundleOf(client: string) {
  return join(OUT, `${client}.mjs`);
}

export function bundleClients() {
  const input = Object.fromEntries(
    CLIENTS.map((name) => [name, join(import.meta.dirname, 'clients', `${name}.ts`)]),
  );
  return build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true, external: ['better-sqlite3'] },
    build: {
      ssr: true,
      outDir: OUT,
      emptyOutDir: true,
      rolldownOptions: {
        input,
        output: { entryFileNames: '[name].mjs', chunkFileNames: '[name]-[hash].mjs' },
      },
    },
  });
}

type Figures<Own extends string> = Record<Own | 'ms' | 'megabytes' | 'stallMs' | 'cards', number>;

/** Each client is a process of its own, so that its memory is its own. */
export async function runClient<Own extends string>(
  name: string,
  { url, key }: { url: string; key: string },
  ...more: string[]
): Promise<Figures<Own>> {
  const { stdout } = await promisify(execFile)(process.execPath, [
    bundleOf(name),
    url,
    key,
    ...more,
  ]);
  return JSON.parse(stdout.trim().split('\n').at(-1)!);
}
