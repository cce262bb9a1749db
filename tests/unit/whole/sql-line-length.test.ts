import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '#scripts/launcher/command.ts';

const LIMIT = 120;

test(`no line of SQL, or of the scripts that write it, is over ${LIMIT} characters`, () => {
  const files = globSync(['supabase/sql/**/*.sql', 'scripts/schema/*'], { cwd: ROOT });
  const tooLong = files.flatMap((file) =>
    readFileSync(join(ROOT, file), 'utf8')
      .split('\n')
      .flatMap((line, index) => (line.length > LIMIT ? `${file}:${index + 1}` : [])),
  );
  expect(files.length).toBeGreaterThan(0);
  expect(tooLong).toEqual([]);
});
