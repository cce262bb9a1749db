import type { importCalls, ImportRequest } from '#shared/office/import/calls.ts';
import { planImport, type Plan } from '#shared/office/import/plan.ts';
import { selectTables, type Table } from '#shared/office/import/selection.ts';
import { describePlace } from '#shared/office/import/sheet.ts';
import { InvalidError } from '#shared/platform/errors.ts';
import type { Database } from '#main/db/open.ts';
import type { Handlers } from '#main/features/feature.ts';
import { atDesk } from '#main/features/platform/accounts/author.ts';
import { namesOfPeople } from '#main/features/platform/accounts/names.ts';
import { commitImport } from './commit.ts';
import { readExisting } from './existing.ts';
import { rememberedMatches, rememberMatches } from './matches.ts';
import { dismissOutcomes, outcomesOf } from './outcomes.ts';
import { countsOf, previewOf } from './preview.ts';
import { readSheets } from './read-file.ts';

async function tablesOf(db: Database, request: ImportRequest): Promise<Table[]> {
  const sheets = await readSheets(Buffer.from(request.base64, 'base64'));
  return selectTables(sheets, request, await rememberedMatches(db));
}

function checkAnswered({ needs_matching, ambiguous_date }: Plan, request: ImportRequest): void {
  if (needs_matching !== null) throw new InvalidError(needs_matching);
  if (ambiguous_date === null || request.date_order !== null) return;
  throw new InvalidError(
    `Say whether "${ambiguous_date.typed}" in ${describePlace(ambiguous_date)} has the month or the day first.`,
  );
}

export const importHandlers: Handlers<typeof importCalls> = {
  async 'import.preview'(request, { db, now }) {
    const tables = await tablesOf(db, request);
    const plan = planImport(tables, await readExisting(db, now), request);
    return previewOf(tables, plan, await namesOfPeople(db));
  },

  async 'import.confirm'(request, context) {
    const tables = await tablesOf(context.db, request);
    // Planned again inside the transaction, so that a second tap finds the rows of the first.
    const commit = atDesk('dispatch', async (author) => {
      const plan = planImport(tables, await readExisting(author.db, author.now), request);
      checkAnswered(plan, request);
      await rememberMatches(author, tables);
      await commitImport(author, request.name, plan);
      return countsOf(tables, plan);
    });
    return commit(request, context);
  },

  async 'import.sample'(_input, { platform }) {
    const { sampleWorkbook } = await import('./sample.ts');
    const bytes = await sampleWorkbook(platform.clock.now());
    return { name: 'import-sample.xlsx', base64: bytes.toString('base64') };
  },

  'import.outcomes': (_input, { db }) => outcomesOf(db),

  async 'import.dismiss'({ batch_ids }, { workspace }) {
    await workspace.store.write((writer) => dismissOutcomes(writer, batch_ids));
  },
};
