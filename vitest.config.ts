import { defineConfig } from 'vitest/config';

// Node runs the TypeScript as it is, and a worker loads each module once.
const loading = { isolate: false, experimental: { viteModuleRunner: false, nodeLoader: false } };

export default defineConfig({
  test: {
    projects: [
      { test: { name: 'unit', include: ['tests/unit/**/*.test.ts'], isolate: false } },
      {
        test: {
          name: 'integration',
          include: ['tests/integration/**/*.test.ts'],
          ...loading,
          globalSetup: 'tests/support/global-setup.ts',
          setupFiles: 'tests/support/inline-files.ts',
          unstubEnvs: true,
          testTimeout: 60_000,
          hookTimeout: 60_000,
          expect: { poll: { timeout: 20_000 } },
        },
      },
    ],
    maxWorkers: 2,
    // The sandbox prints each refusal that a test provokes.
    silent: 'passed-only',
  },
});
