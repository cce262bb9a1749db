import { runCommand } from './launcher/command.ts';
import { readFlags } from './launcher/flags.ts';
import { mappingPath, readMappingFile, withRealm } from './quickbase/realm.ts';
import { reportMismatches } from './quickbase/report.ts';

await runCommand(() => {
  const flags = readFlags(
    { mapping: { type: 'string' } },
    'npm run quickbase:check -- [--mapping FILE]',
  );
  const mapping = readMappingFile(mappingPath(flags.mapping));
  return withRealm((quickbase) => reportMismatches(quickbase, mapping));
});
