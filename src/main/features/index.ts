import type { contract } from '../../shared/contract.ts';
import type { SyncRules } from '../sync/rules.ts';
import { bulletinHandlers } from './bulletins/handlers.ts';
import { bulletinTables } from './bulletins/tables.ts';
import { defectHandlers } from './defects/handlers.ts';
import { startFetchingRepairPhotos } from './defects/repair-photos.ts';
import { defectTables } from './defects/tables.ts';
import { deviceHandlers } from './device/handlers.ts';
import { devicesTable } from './device/tables.ts';
import { dispatchHandlers } from './dispatch/handlers.ts';
import { dispatchTables } from './dispatch/tables.ts';
import type { Handlers } from './feature.ts';
import { fileHandlers } from './files/handlers.ts';
import { formHandlers } from './forms/handlers.ts';
import { formFollowUps } from './forms/submit.ts';
import { formTables } from './forms/tables.ts';
import { geocodingHandlers } from './geocoding/handlers.ts';
import { importHandlers } from './import/handlers.ts';
import { importTables } from './import/tables.ts';
import { announceNews } from './notifications/news.ts';
import { payrollHandlers } from './payroll/handlers.ts';
import { noteConfirmation } from './payroll/issue.ts';
import { payrollTables } from './payroll/tables.ts';
import { quickBaseHandlers } from './quickbase/handlers.ts';
import { syncLogsTable } from './quickbase/tables.ts';
import { recordHandlers } from './records/handlers.ts';
import { settingsHandlers } from './settings/handlers.ts';
import { companySettingsTable } from './settings/tables.ts';
import { syncStatusHandlers } from './sync-status/handlers.ts';
import { ticketHandlers } from './tickets/handlers.ts';
import { ticketTables } from './tickets/tables.ts';
import { timeCardHandlers } from './time-cards/handlers.ts';
import { timeCardTables } from './time-cards/tables.ts';
import { timesheetHandlers } from './timesheets/handlers.ts';
import { timesheetTables } from './timesheets/tables.ts';
import { todayHandlers } from './today/handlers.ts';
import { dropIfMadeAsAdmin } from './users/former-admin.ts';
import { userHandlers } from './users/handlers.ts';
import { userTables } from './users/tables.ts';

export const handlers: Handlers<typeof contract> = {
  ...deviceHandlers,
  ...userHandlers,
  ...settingsHandlers,
  ...syncStatusHandlers,
  ...ticketHandlers,
  ...timeCardHandlers,
  ...formHandlers,
  ...fileHandlers,
  ...geocodingHandlers,
  ...bulletinHandlers,
  ...quickBaseHandlers,
  ...dispatchHandlers,
  ...timesheetHandlers,
  ...payrollHandlers,
  ...defectHandlers,
  ...recordHandlers,
  ...importHandlers,
  ...todayHandlers,
};

export const syncRules: SyncRules = {
  tables: [
    companySettingsTable,
    ...userTables,
    ...ticketTables,
    ...timeCardTables,
    ...formTables,
    ...bulletinTables,
    syncLogsTable,
    devicesTable,
    ...dispatchTables,
    ...importTables,
    ...timesheetTables,
    ...payrollTables,
    ...defectTables,
  ],
  followUps: formFollowUps,
  async afterApplied(writer, context, row) {
    await noteConfirmation(writer, row);
    await dropIfMadeAsAdmin(writer, context, row);
  },
  afterPull(context, isFirstSync) {
    startFetchingRepairPhotos(context);
    return announceNews(context, isFirstSync);
  },
};
