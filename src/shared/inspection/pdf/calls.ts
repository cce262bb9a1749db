import { z } from 'zod';
import { call } from '../../platform/call.ts';
import { dateRangeSchema } from '../../platform/date-range.ts';
import { id, timeZone } from '../../platform/values.ts';
import { recordBookSchema, printedReportSchema } from './cranes.ts';
import { printedFormSchema, internalReportSchema } from './forms.ts';

/** What a PDF prints. The answers of someone else's form need a connection. */
export const pdfCalls = {
  'pdf.form': call(z.object({ id }), printedFormSchema),
  /** The Service Report of one close-out, as it was signed. */
  'pdf.report': call(z.object({ id }), printedReportSchema),
  'pdf.recordBook': call(
    z.object({ id, range: dateRangeSchema, time_zone: timeZone }),
    recordBookSchema,
  ),
  /** The ticket's latest signed report. If there is none, or the work has changed since, an unsigned one of today's work. */
  'pdf.serviceReport': call(
    z.object({ ticket_id: id, time_zone: timeZone.default('UTC') }),
    printedReportSchema,
  ),
  'pdf.internalReport': call(z.object({ ticket_id: id }), internalReportSchema),
};
