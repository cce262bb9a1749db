import { billingLinesTable, billingRunsTable, billingsTable } from './billing/tables.ts';
import { bulletinsTable, dismissalsTable } from './bulletins/tables.ts';
import { componentsTable } from './components/tables.ts';
import { contractsTable, duesTable, schedulesTable } from './contracts/tables.ts';
import { customersTable, sitesTable } from './customers/tables.ts';
import type { Table } from './declare/table.ts';
import { defectsTable, reviewsTable } from './defects/tables.ts';
import { devicesTable } from './devices/tables.ts';
import { clashesTable } from './dispatch/tables.ts';
import { equipmentTable, hoistsTable } from './equipment/tables.ts';
import { optionsTable, templateLinesTable, templatesTable } from './forms/tables.ts';
import { batchesTable } from './import/tables.ts';
import { inspectionsTable } from './inspections/tables.ts';
import { jobsTable } from './jobs/tables.ts';
import { absencesTable, leaveTable } from './leave/tables.ts';
import { leftWorkTable } from './leavers/tables.ts';
import { partsTable, partUsesTable, returnVisitsTable } from './parts/tables.ts';
import { payrollLinesTable, runsTable } from './payroll/tables.ts';
import { pricesTable } from './prices/tables.ts';
import { questionsTable, refusalsTable, syncLogsTable } from './quickbase/tables.ts';
import { quoteAnswersTable, quotesTable } from './quotes/tables.ts';
import { reportsTable, summariesTable } from './reports/tables.ts';
import { settingsTable } from './settings/tables.ts';
import { deliveriesTable, submissionsTable } from './submissions/tables.ts';
import { tagOutsTable } from './tag-outs/tables.ts';
import { receiptsTable, sharedStepsTable, ticketsTable } from './tickets/tables.ts';
import { cardsTable, revisionsTable } from './time-cards/tables.ts';
import { marksTable, recountsTable } from './timesheets/tables.ts';
import { employeesTable, profilesTable, rolesTable } from './users/tables.ts';
import { usualFindingsTable } from './usual-findings/tables.ts';

/** Every synced table, each before those that refer to it. */
export const TABLES = [
  settingsTable,
  profilesTable,
  rolesTable,
  employeesTable,
  customersTable,
  sitesTable,
  jobsTable,
  ticketsTable,
  equipmentTable,
  hoistsTable,
  componentsTable,
  tagOutsTable,
  cardsTable,
  revisionsTable,
  templatesTable,
  templateLinesTable,
  optionsTable,
  usualFindingsTable,
  submissionsTable,
  deliveriesTable,
  bulletinsTable,
  dismissalsTable,
  syncLogsTable,
  refusalsTable,
  questionsTable,
  devicesTable,
  clashesTable,
  batchesTable,
  marksTable,
  recountsTable,
  runsTable,
  payrollLinesTable,
  inspectionsTable,
  reportsTable,
  summariesTable,
  defectsTable,
  reviewsTable,
  leftWorkTable,
  leaveTable,
  absencesTable,
  sharedStepsTable,
  receiptsTable,
  contractsTable,
  schedulesTable,
  duesTable,
  partsTable,
  pricesTable,
  partUsesTable,
  returnVisitsTable,
  quotesTable,
  quoteAnswersTable,
  billingsTable,
  billingRunsTable,
  billingLinesTable,
] as const;

export function findTable(name: string): Table | undefined {
  return TABLES.find((table) => table.name === name);
}
