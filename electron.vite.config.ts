import { createRequire } from 'node:module';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';

export default defineConfig({
  // All but `dependencies` is bundled, so the package holds only the code that it runs.
  main: {
    // fflate's module build declares `require`, and so does the shim that electron-vite adds to it.
    resolve: { alias: { fflate: createRequire(import.meta.url).resolve('fflate') } },
    build: {
      rolldownOptions: { input: { index: 'src/main/index.ts', browser: 'src/main/browser.ts' } },
    },
  },
  preload: {
    // A sandboxed preload cannot be a module.
    build: { rolldownOptions: { output: { format: 'cjs' } } },
  },
  renderer: {
    plugins: [react()],
    // pdfmake's layout uses Node's event emitter.
    resolve: { alias: { events: 'eventemitter3' } },
    // Loaded from disk, so one large file is the quickest. Inlined fonts would break the content policy.
    build: { minify: true, assetsInlineLimit: 0, chunkSizeWarningLimit: 3200 },
  },
});
