// Clients are bundled as the app is. Running TypeScript directly would add a compiler to their memory.
import { join } from 'node:path';
import { build } from 'vite';
import { ROOT } from '#scripts/launcher/command.ts';

const OUT = join(ROOT, 'node_modules/.cache/bench');
const CLIENTS = ['portal', 'rxdb', 'bare-inserts'];

export function bundleOf(client: string) {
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
