import { z } from 'zod';
import { call } from '../call.ts';
import { dateRangeSchema } from '../date-range.ts';
import { id, timeZone } from '../values.ts';
import { recordBookSchema, reportPaperSchema } from './crane-papers.ts';
import { formPaperSchema, internalReportSchema } from './papers.ts';

/** What a PDF prints. The answers of someone else's form take a connection. */
export const paperCalls = {
  'papers.form': call(z.object({ id }), formPaperSchema),
  /** The Service Report of one close-out, as it was signed. */
  'papers.report': call(z.object({ id }), reportPaperSchema),
  'papers.recordBook': call(
    z.object({ id, range: dateRangeSchema, time_zone: timeZone }),
    recordBookSchema,
  ),
  /** The ticket's latest close-out. With none, or with work since, the work as it stands, unsigned. */
  'papers.serviceReport': call(
    z.object({ ticket_id: id, time_zone: timeZone.default('UTC') }),
    reportPaperSchema,
  ),
  'papers.internalReport': call(z.object({ ticket_id: id }), internalReportSchema),
};
