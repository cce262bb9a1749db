import type { paperCalls } from '../../../shared/papers/calls.ts';
import type { Handlers } from '../feature.ts';
import { readFormPaper } from './form-paper.ts';
import { readServiceReport } from './service-report.ts';

export const paperHandlers: Handlers<typeof paperCalls> = {
  'papers.form': ({ id }, { workspace }) => readFormPaper(workspace, id),
  'papers.serviceReport': (input, { workspace }) => readServiceReport(workspace, input),
};
