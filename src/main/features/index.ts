import type { contract } from '../../shared/contract.ts';
import { billingHandlers } from './billing/handlers.ts';
import { bulletinHandlers } from './bulletins/handlers.ts';
import { componentHandlers } from './components/handlers.ts';
import { contractHandlers } from './contracts/handlers.ts';
import { craneHandlers } from './cranes/handlers.ts';
import { customerHandlers } from './customers/handlers.ts';
import { defectHandlers } from './defects/handlers.ts';
import { deviceHandlers } from './devices/handlers.ts';
import { dispatchHandlers } from './dispatch/handlers.ts';
import { entryHandlers } from './entries/handlers.ts';
import type { Handlers } from './feature.ts';
import { fileHandlers } from './files/handlers.ts';
import { formHandlers } from './forms/handlers.ts';
import { submitForm } from './forms/submit.ts';
import { importHandlers } from './import/handlers.ts';
import { inspectionHandlers } from './inspections/handlers.ts';
import { jobHandlers } from './jobs/handlers.ts';
import { leaveHandlers } from './leave/handlers.ts';
import { leaverHandlers } from './leavers/handlers.ts';
import { overviewHandlers } from './overview/handlers.ts';
import { paperHandlers } from './papers/handlers.ts';
import { partHandlers } from './parts/handlers.ts';
import { payrollHandlers } from './payroll/handlers.ts';
import { placeHandlers } from './places/handlers.ts';
import { priceHandlers } from './prices/handlers.ts';
import { quickBaseHandlers } from './quickbase/handlers.ts';
import { quoteHandlers } from './quotes/handlers.ts';
import { recordHandlers } from './records/handlers.ts';
import { checkCloseOut } from './reports/close-out.ts';
import { reportHandlers } from './reports/handlers.ts';
import { searchHandlers } from './search/handlers.ts';
import { settingsHandlers } from './settings/handlers.ts';
import { submissionHandlers } from './submissions/handlers.ts';
import { syncHandlers } from './sync/handlers.ts';
import { tagOutHandlers } from './tag-outs/handlers.ts';
import { templateHandlers } from './templates/handlers.ts';
import { ticketHandlers } from './tickets/handlers.ts';
import { timeCardHandlers } from './time-cards/handlers.ts';
import { timesheetHandlers } from './timesheets/handlers.ts';
import { asUser } from './users/author.ts';
import { userHandlers } from './users/handlers.ts';
import { usualFindingHandlers } from './usual-findings/handlers.ts';

export const handlers: Handlers<typeof contract> = {
  ...entryHandlers,
  ...deviceHandlers,
  ...userHandlers,
  ...settingsHandlers,
  ...syncHandlers,
  ...ticketHandlers,
  ...timeCardHandlers,
  ...formHandlers,
  ...jobHandlers,
  ...submissionHandlers,
  ...paperHandlers,
  ...fileHandlers,
  ...placeHandlers,
  ...bulletinHandlers,
  ...quickBaseHandlers,
  ...dispatchHandlers,
  ...timesheetHandlers,
  ...payrollHandlers,
  ...defectHandlers,
  ...recordHandlers,
  ...importHandlers,
  ...overviewHandlers,
  ...leaverHandlers,
  ...customerHandlers,
  ...craneHandlers,
  ...componentHandlers,
  ...tagOutHandlers,
  ...inspectionHandlers,
  ...reportHandlers,
  ...leaveHandlers,
  ...contractHandlers,
  ...searchHandlers,
  ...templateHandlers,
  ...usualFindingHandlers,
  ...partHandlers,
  ...priceHandlers,
  ...quoteHandlers,
  ...billingHandlers,
  // Reports are built on forms, so a form cannot ask for a report's check by itself.
  'forms.submit': asUser(async (author, input) => {
    await checkCloseOut(author, input.id);
    await submitForm(author, input);
  }),
};
