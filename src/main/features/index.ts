import type { contract } from '#shared/contract.ts';
import type { Handlers } from './feature.ts';
import { syncHandlers } from './field/sync-center/handlers.ts';
import { ticketHandlers } from './field/tickets/handlers.ts';
import { craneHandlers } from './inspection/crane-status/handlers.ts';
import { defectHandlers } from './inspection/defects/handlers.ts';
import { recordHandlers } from './inspection/form-archive/handlers.ts';
import { formHandlers } from './inspection/forms/handlers.ts';
import { submitForm } from './inspection/forms/submit.ts';
import { inspectionHandlers } from './inspection/inspections/handlers.ts';
import { paperHandlers } from './inspection/pdf/handlers.ts';
import { checkCloseOut } from './inspection/service-reports/close-out.ts';
import { reportHandlers } from './inspection/service-reports/handlers.ts';
import { submissionHandlers } from './inspection/submissions/handlers.ts';
import { tagOutHandlers } from './inspection/tag-outs/handlers.ts';
import { templateHandlers } from './inspection/templates/handlers.ts';
import { usualFindingHandlers } from './inspection/usual-findings/handlers.ts';
import { dispatchHandlers } from './office/dispatch/handlers.ts';
import { importHandlers } from './office/import/handlers.ts';
import { leaverHandlers } from './office/offboarding/handlers.ts';
import { overviewHandlers } from './office/overview/handlers.ts';
import { quickBaseHandlers } from './office/quickbase/handlers.ts';
import { searchHandlers } from './office/search/handlers.ts';
import { leaveHandlers } from './pay/leave/handlers.ts';
import { payrollHandlers } from './pay/payroll/handlers.ts';
import { timeCardHandlers } from './pay/time-cards/handlers.ts';
import { timesheetHandlers } from './pay/timesheets/handlers.ts';
import { bulletinHandlers } from './people/bulletins/handlers.ts';
import { deviceHandlers } from './people/devices/handlers.ts';
import { asUser } from './platform/accounts/author.ts';
import { userHandlers } from './platform/accounts/handlers.ts';
import { entryHandlers } from './platform/crud/handlers.ts';
import { fileHandlers } from './platform/files/handlers.ts';
import { placeHandlers } from './platform/places/handlers.ts';
import { settingsHandlers } from './platform/settings/handlers.ts';
import { customerHandlers } from './register/customers/handlers.ts';
import { componentHandlers } from './register/hooks-and-ropes/handlers.ts';
import { billingHandlers } from './sales/billing/handlers.ts';
import { contractHandlers } from './sales/contracts/handlers.ts';
import { priceHandlers } from './sales/prices/handlers.ts';
import { quoteHandlers } from './sales/quotes/handlers.ts';
import { jobHandlers } from './work/jobs/handlers.ts';
import { partHandlers } from './work/parts/handlers.ts';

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
