import { z } from 'zod';
import { call } from '../call.ts';
import { id } from '../values.ts';
import { copySchema, formPaperSchema, serviceReportSchema } from './papers.ts';

/** What a PDF prints. The answers of someone else's form take a connection. */
export const paperCalls = {
  'papers.form': call(z.object({ id }), formPaperSchema),
  'papers.serviceReport': call(
    z.object({ ticket_id: id, copy: copySchema.default('customer') }),
    serviceReportSchema,
  ),
};
