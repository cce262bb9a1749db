import { z } from 'zod';
import { call } from '../call.ts';
import { dateRangeSchema } from '../date-range.ts';
import { id, timeZone } from '../values.ts';
import { recordBookSchema, reportPaperSchema } from './crane-papers.ts';
import { copySchema, formPaperSchema, serviceReportSchema } from './papers.ts';

/** What a PDF prints. The answers of someone else's form take a connection. */
export const paperCalls = {
  'papers.form': call(z.object({ id }), formPaperSchema),
  'papers.report': call(z.object({ id }), reportPaperSchema),
  'papers.recordBook': call(
    z.object({ id, range: dateRangeSchema, time_zone: timeZone }),
    recordBookSchema,
  ),
  'papers.serviceReport': call(
    z.object({ ticket_id: id, copy: copySchema.default('customer') }),
    serviceReportSchema,
  ),
};
