import { relative } from 'node:path';
import { AppError } from '#shared/platform/errors.ts';
import { ROOT, runCommand } from './launcher/command.ts';
import { withMigratedDatabase } from './schema/scratch-database.ts';
import { writeMigrations } from './schema/write-migrations.ts';

await runCommand(async () => {
  const [name = ''] = process.argv.slice(2);
  if (!/^[a-z]+(_[a-z0-9]+)+$/.test(name))
    throw new AppError(
      'invalid',
      'Usage: npm run migration -- NAME, in two words or more, as in add_purchase_order',
    );

  const written = await withMigratedDatabase((database) => writeMigrations(database, name));
  console.log(
    written.map((path) => `Wrote ${relative(ROOT, path)}`).join('\n') || 'Nothing has changed.',
  );
  return 0;
});
