import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startQuickBase, type QuickBaseSimulator } from '#sandbox/quickbase/simulator.ts';
import { ROOT } from '#scripts/launcher/command.ts';
import { scratchDir } from '#tests/support/scratch.ts';
import { loadMapping } from '../../../../supabase/functions/_shared/environment.ts';

let quickbase: QuickBaseSimulator;
beforeAll(async () => {
  quickbase = await startQuickBase(scratchDir('quickbase'), 'the-token', loadMapping());
  quickbase.behaviour.rateLimit.requests = 100_000;
});
afterAll(() => quickbase.close());

function mappingFile(mapping: object, encode = (text: string) => Buffer.from(text)) {
  const path = join(scratchDir('mapping'), 'mapping.json');
  writeFileSync(path, encode(JSON.stringify(mapping)));
  return path;
}

function run(command: string, flags: string[], token = quickbase.access.token) {
  const { baseUrl, realm } = quickbase.access;
  const env = {
    ...process.env,
    QUICKBASE_API_URL: baseUrl,
    QUICKBASE_REALM: realm,
    QUICKBASE_USER_TOKEN: token,
  };
  return new Promise<{ code: unknown; output: string }>((resolve) => {
    execFile(
      process.execPath,
      [join(ROOT, `scripts/quickbase-${command}.ts`), ...flags],
      { env },
      (error, stdout, stderr) => resolve({ code: error?.code ?? 0, output: stdout + stderr }),
    );
  });
}

test('check passes a realm that matches, also with a file saved by PowerShell, and names a bad token', async () => {
  const path = mappingFile(loadMapping(), (text) => Buffer.from(`\ufeff${text}\r\n`, 'utf16le'));
  expect(await run('check', ['--mapping', path])).toEqual({
    code: 0,
    output: 'The realm matches the mapping.\n',
  });

  const refused = await run('check', [], 'wrong-token');
  expect(refused).toMatchObject({ code: 1, output: expect.stringContaining('401: Access denied') });
  expect(refused.output).not.toContain('wrong-token');
});

test('check names each mismatch', async () => {
  const mapping = loadMapping();
  mapping.tables.employees.id = 'bnothere1';
  mapping.tables.jobs.fields.customer = 99;
  Object.assign(mapping.tables.submissionLines.fields, { key: 12, file: 13 });

  const { code, output } = await run('check', ['--mapping', mappingFile(mapping)]);
  expect(code).toBe(1);
  expect(output.trim().split('\n')).toEqual([
    'employees: There is no table bnothere1.',
    'jobs.customer: There is no field 99.',
    'submissionLines.file: "Portal Key" (field 13) is of type text, not file.',
    `submissionLines.key: "File" (field 12) is not the app's. Its values would be overwritten. Create a Portal Key.`,
    'submissionLines.key: "File" is not unique.',
  ]);
});

test('provision shows its plan, changes nothing unasked, and fills an empty app once', async () => {
  quickbase.realm.emptyApps.add('bnewapp01');
  const tablesOfApp = () => quickbase.realm.layouts().filter(({ appId }) => appId === 'bnewapp01');
  const path = mappingFile(loadMapping());
  const flags = ['--app', 'bnewapp01', '--mapping', path];

  const shown = await run('provision', flags);
  expect(shown.output).toContain('- Create the table "Assignments"');
  expect(shown.output).toContain('- Make "Portal Key" in "Form Submissions" unique');
  expect(tablesOfApp()).toEqual([]);

  expect(await run('provision', [...flags, '--yes'])).toMatchObject({
    code: 0,
    output: expect.stringContaining('The realm matches'),
  });
  const made = tablesOfApp();
  expect(made.map(({ id }) => id)).toContain(JSON.parse(readFileSync(path, 'utf8')).tables.jobs.id);

  // As if it had been cut short before it saved the ids.
  expect(
    await run('provision', [
      '--app',
      'bnewapp01',
      '--mapping',
      mappingFile(loadMapping()),
      '--yes',
    ]),
  ).toMatchObject({ code: 0 });
  expect(tablesOfApp()).toEqual(made);
});

test('neither command takes field 16 for ours when it is the Customer PO', async () => {
  const { layout } = quickbase.realm.table(loadMapping().tables.assignments.id);
  const fields = layout.fields.map((field) =>
    field.id === 16 ? { id: 16, label: 'Customer PO', kind: 'text' as const } : field,
  );
  quickbase.realm.saveLayout({ ...layout, fields });
  const path = mappingFile(loadMapping());
  expect(await run('check', ['--mapping', path])).toMatchObject({
    code: 1,
    output: expect.stringContaining('"Customer PO" (field 16) is not the app'),
  });

  const { code, output } = await run('provision', [
    '--app',
    'bdemoapp1',
    '--mapping',
    path,
    '--yes',
  ]);
  expect(code).toBe(0);
  expect(output).toContain('- Write "Status" (field 10) of "Assignments" as Status');
  expect(JSON.parse(readFileSync(path, 'utf8')).tables.assignments.fields.key).toBe(17);
  expect(quickbase.realm.table(layout.id).field(16).unique).toBeUndefined();
});
