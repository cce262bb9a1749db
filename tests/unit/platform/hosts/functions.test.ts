import { globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '#scripts/launcher/command.ts';
import { readEnvironment } from '../../../../supabase/functions/_shared/environment.ts';

test('the import map names every package path that the functions reach, since a deployed map expands none', () => {
  const files = new Set(globSync(join(ROOT, 'supabase/functions/*/index.ts')));
  const packages = new Set<string>();
  for (const file of files)
    for (const [, name] of readFileSync(file, 'utf8').matchAll(/from '([^']+)'/g))
      if (name.startsWith('.')) files.add(join(dirname(file), name));
      else if (!name.startsWith('node:')) packages.add(name);

  const { imports } = JSON.parse(readFileSync(join(ROOT, 'supabase/functions/deno.json'), 'utf8'));
  expect([...packages].sort()).toEqual(Object.keys(imports).sort());
});

test("the functions run with Supabase's legacy keys turned off", () => {
  const variables = {
    SUPABASE_URL: 'https://example.supabase.co',
    SCHEDULE_SECRET: 's',
    QUICKBASE_REALM: 'r',
    QUICKBASE_USER_TOKEN: 't',
  };
  expect(
    readEnvironment({ ...variables, SUPABASE_SECRET_KEYS: '{"default":"sb_secret_1"}' }).secretKey,
  ).toBe('sb_secret_1');
  expect(() => readEnvironment(variables)).toThrow('SUPABASE_SECRET_KEYS is not set');
});
