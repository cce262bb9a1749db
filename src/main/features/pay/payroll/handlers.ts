import type { FileChoice, payrollCalls } from '#shared/pay/payroll/calls.ts';
import type { SheetFile } from '#shared/platform/spreadsheet.ts';
import type { Handlers } from '#main/features/feature.ts';
import { periodOn } from '#main/features/platform/settings/company.ts';
import { contentOf } from './content.ts';
import type { Issue } from './file.ts';
import { issueRun } from './issue.ts';
import { describeGaps, findGaps } from './missing-hours.ts';
import { planRun, toPreview } from './plan.ts';
import { confirmedRun, runsOf } from './runs.ts';

export const payrollHandlers: Handlers<typeof payrollCalls> = {
  'payroll.preview': async (selection, { db }) => toPreview(await planRun(db, selection)),

  'payroll.gaps': async ({ date }, context) =>
    describeGaps(await findGaps(context, await periodOn(context.db, date))),

  async 'payroll.draft'(input, context) {
    const { db } = context.workspace.store;
    const { period, owing, settled } = await planRun(db, input);
    const content = await contentOf(db, [...owing, ...settled], await findGaps(context, period));
    return fileOf({ number: null, period_start: period.start, content }, input);
  },

  async 'payroll.issue'(input, context) {
    await issueRun(context, input);
    return fileOf(await confirmedRun(context.workspace.store.db, input.id), input);
  },

  'payroll.runs': async ({ date }, { db }) => runsOf(db, await periodOn(db, date)),

  'payroll.saveAgain': async (input, { db }) => fileOf(await confirmedRun(db, input.id), input),
};

// Loaded when first used: a tablet's start should not wait for the spreadsheet libraries.
async function fileOf(issue: Issue, choice: FileChoice): Promise<SheetFile> {
  return (await import('./file.ts')).payrollFile(issue, choice);
}
