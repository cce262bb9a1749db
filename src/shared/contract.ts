import type { z } from 'zod';
import { billingCalls } from './billing/calls.ts';
import { bulletinCalls } from './bulletins/calls.ts';
import { componentCalls } from './components/calls.ts';
import { contractCalls } from './contracts/calls.ts';
import { craneCalls } from './cranes/calls.ts';
import { customerCalls } from './customers/calls.ts';
import { defectCalls } from './defects/calls.ts';
import { deviceCalls } from './devices/calls.ts';
import { dispatchCalls } from './dispatch/calls.ts';
import { entryCalls } from './entries/calls.ts';
import { fileCalls } from './files/calls.ts';
import { formCalls } from './forms/calls.ts';
import { importCalls } from './import/calls.ts';
import { inspectionCalls } from './inspections/calls.ts';
import { jobCalls } from './jobs/calls.ts';
import { leaveCalls } from './leave/calls.ts';
import { leaverCalls } from './leavers/calls.ts';
import { overviewCalls } from './overview/calls.ts';
import { paperCalls } from './papers/calls.ts';
import { partCalls } from './parts/calls.ts';
import { payrollCalls } from './payroll/calls.ts';
import { placeCalls } from './places/calls.ts';
import { priceCalls } from './prices/calls.ts';
import { quickBaseCalls } from './quickbase/calls.ts';
import { quoteCalls } from './quotes/calls.ts';
import { recordCalls } from './records/calls.ts';
import { reportCalls } from './reports/calls.ts';
import { searchCalls } from './search/calls.ts';
import { settingsCalls } from './settings/calls.ts';
import { submissionCalls } from './submissions/calls.ts';
import { syncCalls } from './sync/calls.ts';
import { tagOutCalls } from './tag-outs/calls.ts';
import { templateCalls } from './templates/calls.ts';
import { ticketCalls } from './tickets/calls.ts';
import { timeCardCalls } from './time-cards/calls.ts';
import { timesheetCalls } from './timesheets/calls.ts';
import { userCalls } from './users/calls.ts';
import { usualFindingCalls } from './usual-findings/calls.ts';

/** Every call that the renderer can make. Main validates against it; the client derives from it. */
export const contract = {
  ...entryCalls,
  ...deviceCalls,
  ...userCalls,
  ...settingsCalls,
  ...syncCalls,
  ...ticketCalls,
  ...timeCardCalls,
  ...formCalls,
  ...jobCalls,
  ...submissionCalls,
  ...paperCalls,
  ...fileCalls,
  ...placeCalls,
  ...bulletinCalls,
  ...quickBaseCalls,
  ...dispatchCalls,
  ...timesheetCalls,
  ...payrollCalls,
  ...defectCalls,
  ...recordCalls,
  ...importCalls,
  ...overviewCalls,
  ...leaverCalls,
  ...customerCalls,
  ...craneCalls,
  ...componentCalls,
  ...tagOutCalls,
  ...inspectionCalls,
  ...reportCalls,
  ...leaveCalls,
  ...contractCalls,
  ...searchCalls,
  ...templateCalls,
  ...usualFindingCalls,
  ...partCalls,
  ...priceCalls,
  ...quoteCalls,
  ...billingCalls,
};

export type CallName = keyof typeof contract;
export type CallInput<Name extends CallName> = z.input<(typeof contract)[Name]['input']>;
export type ParsedInput<Name extends CallName> = z.output<(typeof contract)[Name]['input']>;
export type CallOutput<Name extends CallName> = z.output<(typeof contract)[Name]['output']>;

export function isCallName(name: unknown): name is CallName {
  return typeof name === 'string' && Object.hasOwn(contract, name);
}
