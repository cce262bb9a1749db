// Submissions that reached QuickBase without this app. They are the ones that have no Portal Key.
import { BUILT_IN_FIELDS } from '#shared/office/quickbase/app-tables.ts';
import type { OutsideSubmission } from '#shared/office/quickbase/calls.ts';
import { fromRecord, recordIdOf, type QuickBaseRecord } from '#shared/office/quickbase/records.ts';
import { text } from '#shared/office/quickbase/typed-values.ts';
import { PAGE_SIZE, type Page } from '#shared/platform/paging.ts';
import type { ChangeSummary } from '#shared/platform/sync/status.ts';
import { instant } from '#shared/platform/values.ts';
import { findJob } from '#main/features/work/jobs/queries.ts';
import type { Workspace } from '#main/workspace.ts';
import { QuickBaseProxy } from './proxy.ts';

export async function outsideSubmissions(
  workspace: Workspace,
  limit: number,
): Promise<Page<OutsideSubmission>> {
  const proxy = await QuickBaseProxy.of(workspace);
  const table = proxy.mapping.tables.submissionHeaders;
  const { userId, key, templateName, job, submittedAt } = table.fields;
  const { recordId, created } = BUILT_IN_FIELDS;

  const records: QuickBaseRecord[] = [];
  let hasMore = true;
  while (hasMore && records.length < limit) {
    const page = await proxy.page({
      from: table.id,
      select: [recordId, created, templateName, job ?? [], submittedAt].flat(),
      where: `{${userId}.EX.'${workspace.user.id}'}AND{${key}.EX.''}`,
      sortBy: [{ fieldId: recordId, order: 'DESC' }],
      options: { skip: records.length, top: Math.min(PAGE_SIZE, limit - records.length) },
    });
    records.push(...page.records);
    hasMore = page.records.length > 0 && records.length < page.total;
  }

  const items = records.map(async (record) => {
    const values = fromRecord(table, record);
    return {
      record_id: recordIdOf(record),
      template_name: text(values.templateName) ?? 'Form',
      // If the company has its own key for jobs, that is the number that people know.
      job_number: proxy.mapping.tables.jobs.keyField
        ? text(values.job)
        : ((await findJob(workspace.store.db, text(values.job)))?.job_number ?? null),
      submitted_at:
        instant.safeParse(values.submittedAt).data ?? instant.parse(record[created]?.value),
    };
  });
  return { items: await Promise.all(items), hasMore };
}

export async function outsideAnswers(
  workspace: Workspace,
  headerId: number,
): Promise<ChangeSummary['details']> {
  const proxy = await QuickBaseProxy.of(workspace);
  const table = proxy.mapping.tables.submissionLines;
  const { header, order, label, value } = table.fields;
  const records = await proxy.all(
    { from: table.id, select: [order, label, value], where: `{${header}.EX.'${headerId}'}` },
    PAGE_SIZE,
  );
  return records
    .map((record) => fromRecord(table, record))
    .sort((left, right) => Number(left.order) - Number(right.order))
    .map((line) => ({ label: text(line.label) ?? '', value: text(line.value) ?? '' }));
}
