import { ESLint } from 'eslint';
import tseslint from 'typescript-eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint({ overrideConfig: [tseslint.configs.disableTypeChecked] });

async function isForbidden(filePath: string, imported: string) {
  const [{ messages }] = await eslint.lintText(`import '${imported}';`, { filePath });
  return messages.some(({ ruleId }) => ruleId?.startsWith('no-restricted-'));
}

test.each([
  ['src/renderer/a.ts', '../main/core.ts', true],
  ['src/renderer/a.ts', 'electron', true],
  ['src/renderer/a.ts', '../shared/contract.ts', false],
  ['src/shared/a.ts', 'node:fs', true],
  ['src/shared/a.ts', '../renderer/main.tsx', true],
  ['src/pdf/sales/a.ts', '#renderer/bridge/client.ts', true],
  ['src/renderer/features/work/jobs/a.ts', '#main/core.ts', true],
  ['src/shared/work/jobs/a.ts', '../../pay/time-cards/hours.ts', true],
  ['src/shared/pay/payroll/a.ts', '../../work/jobs/job.ts', false],
  ['src/main/features/pay/payroll/a.ts', '#shared/sales/quotes/lines.ts', true],
  ['src/renderer/components/a.tsx', '#renderer/features/office/search/OfficeSearch.tsx', true],
  ['src/main/a.ts', 'electron', true],
  ['src/main/a.ts', '../../sandbox/sandbox.ts', true],
  ['src/main/sync/a.ts', '../features/index.ts', true],
  ['src/main/hosts/browser/a.ts', 'electron', true],
  ['src/main/hosts/electron/a.ts', 'electron', false],
])('%s importing %s is forbidden: %s', { timeout: 60_000 }, async (file, imported, forbidden) => {
  expect(await isForbidden(file, imported)).toBe(forbidden);
});
