import { AppError } from '../../../shared/errors.ts';
import type { importCalls, ImportRequest } from '../../../shared/import/calls.ts';
import type { Handlers } from '../feature.ts';
import { writeAsAdmin } from '../users/as-admin.ts';
import { commitImport } from './commit.ts';
import { planFor, previewOf } from './preview.ts';
import type { Sheet } from './read-file.ts';

// Loaded when first used: a tablet's start should not wait for the spreadsheet libraries.
async function sheetOf({ base64, kind }: ImportRequest): Promise<Sheet> {
  return (await import('./read-file.ts')).readSheet(Buffer.from(base64, 'base64'), kind);
}

export const importHandlers: Handlers<typeof importCalls> = {
  async 'import.preview'(request, { workspace: { store }, platform }) {
    const sheet = await sheetOf(request);
    return previewOf(
      store.db,
      sheet,
      await planFor(store.db, sheet, request, platform.clock.now()),
    );
  },

  async 'import.confirm'(request, context) {
    const sheet = await sheetOf(request);
    // Planned again inside the transaction, so that a second tap finds the rows of the first.
    return writeAsAdmin(context, async (author) => {
      const plan = await planFor(author.writer.db, sheet, request, author.now);
      if (plan.ambiguous_date !== null && request.date_order === null) {
        const { typed, row } = plan.ambiguous_date;
        throw new AppError(
          'invalid',
          `Say whether "${typed}" in row ${row} has the month or the day first.`,
        );
      }
      await commitImport(author, request.name, plan);
      return { tickets: plan.tickets.length, jobs: plan.jobs.length };
    });
  },
};
