import { createInterface } from 'node:readline/promises';
import { writeFileSync } from 'atomically';
import { findingsOf, nameOfField } from '#shared/office/quickbase/mapping-problems.ts';
import { describeCreations, planOf, type PlannedTable } from '#shared/office/quickbase/plan.ts';
import { proposeChoices, proposeTables } from '#shared/office/quickbase/proposal.ts';
import { AppError } from '#shared/platform/errors.ts';
import {
  applyChoices,
  listTables,
  surveyApp,
} from '../supabase/functions/_shared/quickbase-app.ts';
import { runCommand } from './launcher/command.ts';
import { readFlags } from './launcher/flags.ts';
import { mappingPath, readMappingFile, withRealm } from './quickbase/realm.ts';
import { describeFinding, reportMismatches } from './quickbase/report.ts';

const USAGE = 'npm run quickbase:provision -- --app APP_ID [--mapping FILE] [--yes]';

await runCommand(async () => {
  const flags = readFlags(
    { app: { type: 'string' }, mapping: { type: 'string' }, yes: { type: 'boolean' } },
    USAGE,
  );
  const { app } = flags;
  if (app === undefined) throw new AppError('invalid', `Name the QuickBase app.\nUsage: ${USAGE}`);
  const path = mappingPath(flags.mapping);
  const present = readMappingFile(path);

  return withRealm(async (quickbase) => {
    const listed = await listTables(quickbase, app);
    const survey = await surveyApp(quickbase, listed, proposeTables(listed, present));
    const choices = proposeChoices(survey, present);
    const findings = findingsOf(survey, choices);
    console.log(planOf(survey, choices).flatMap(describeTable).join('\n'));
    for (const finding of findings)
      console.log(`${finding.level.toUpperCase()} ${describeFinding(finding)}`);

    if (findings.some(({ level }) => level === 'problem')) {
      console.log('Nothing was changed. Choose the fields in the app, under Connect QuickBase.');
      return 1;
    }
    if (!flags.yes && !(await isConfirmed())) {
      console.log('Nothing was changed. To go ahead without being asked, add --yes.');
      return 0;
    }

    const mapping = await applyChoices(quickbase, app, survey, choices, present);
    writeFileSync(path, `${JSON.stringify(mapping, null, 2)}\n`);
    console.log(
      `The ids are saved in ${path}. Deploy the functions, then confirm the match in the app.`,
    );
    return reportMismatches(quickbase, mapping);
  });
});

function describeTable(table: PlannedTable): string[] {
  const uses = table.fields.flatMap(({ existing, ourLabel, isWritten }) =>
    existing
      ? `${isWritten ? 'Write' : 'Read'} ${nameOfField(existing)} of "${table.name}" as ${ourLabel}`
      : [],
  );
  return [...uses, ...describeCreations(table)].map((step) => `- ${step}`);
}

async function isConfirmed(): Promise<boolean> {
  if (!process.stdin.isTTY) return false;
  const terminal = createInterface(process.stdin, process.stdout);
  const answer = await terminal.question('Do all of this? [y/N] ');
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}
