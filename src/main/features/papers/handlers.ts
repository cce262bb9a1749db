import type { paperCalls } from '../../../shared/papers/calls.ts';
import { findRow } from '../../db/rows.ts';
import type { Handlers } from '../feature.ts';
import { inspectionPaper, readRecordBook, readReportPaper } from './crane-papers.ts';
import { readFormPaper } from './form-paper.ts';
import { readServiceReport } from './service-report.ts';

export const paperHandlers: Handlers<typeof paperCalls> = {
  'papers.form': async ({ id }, { db, workspace }) =>
    (await findRow(db, 'form_submissions', id)) && !(await findRow(db, 'inspections', id))
      ? readFormPaper(workspace, id)
      : inspectionPaper(workspace, id),
  'papers.report': ({ id }, { workspace }) => readReportPaper(workspace, id),
  'papers.recordBook': (input, { workspace, platform }) =>
    readRecordBook(workspace, input, platform.clock.now()),
  'papers.serviceReport': (input, { workspace }) => readServiceReport(workspace, input),
};
