import { AppError } from '#shared/platform/errors.ts';
import { parseBackendConfig } from '#main/backend/config.ts';
import { checkFromInside, checkFromOutside } from './doctor/checks.ts';
import { runCommand } from './launcher/command.ts';
import { readFlags } from './launcher/flags.ts';

const USAGE = 'npm run doctor -- --backend URL --key PUBLISHABLE_KEY';

await runCommand(async () => {
  const { backend, key } = readFlags(
    { backend: { type: 'string' }, key: { type: 'string' } },
    USAGE,
  );
  if (backend === undefined || key === undefined) throw new AppError('invalid', `Usage: ${USAGE}`);

  const config = parseBackendConfig(backend, key);
  const findings = await checkFromOutside(config);
  const secretKey = process.env.SUPABASE_SECRET_KEY;
  if (secretKey && findings[0]?.problem === null)
    findings.push(...(await checkFromInside(config, secretKey)));

  for (const { subject, problem } of findings) {
    console.log(problem === null ? `ok       ${subject}` : `PROBLEM  ${subject}: ${problem}`);
  }
  if (!secretKey)
    console.log(
      'Not checked without SUPABASE_SECRET_KEY: migrations, storage, the first admin and the schedule.',
    );
  return findings.some(({ problem }) => problem !== null) ? 1 : 0;
});
