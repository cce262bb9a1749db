import type * as bulletins from '../features/bulletins/tables.ts';
import type { DefectTables } from '../features/defects/tables.ts';
import type { DeviceTables } from '../features/device/tables.ts';
import type { DispatchTables } from '../features/dispatch/tables.ts';
import type { FormTables } from '../features/forms/tables.ts';
import type * as geocoding from '../features/geocoding/tables.ts';
import type { ImportTables } from '../features/import/tables.ts';
import type { PayrollTables } from '../features/payroll/tables.ts';
import type * as quickbase from '../features/quickbase/tables.ts';
import type * as settings from '../features/settings/tables.ts';
import type { TicketTables } from '../features/tickets/tables.ts';
import type * as timeCards from '../features/time-cards/tables.ts';
import type * as timesheets from '../features/timesheets/tables.ts';
import type * as users from '../features/users/tables.ts';
import type {
  AttachmentsTable,
  OutboxTable,
  ServerRowsTable,
  SyncStateTable,
} from '../sync/tables.ts';
import type { Pulled } from './pulled.ts';

export interface Tables
  extends
    DefectTables,
    DeviceTables,
    DispatchTables,
    FormTables,
    ImportTables,
    PayrollTables,
    TicketTables {
  outbox: OutboxTable;
  server_rows: ServerRowsTable;
  sync_state: SyncStateTable;
  /** The tickets and bulletins that the user has been notified of. */
  announced: { id: string };
  attachments: AttachmentsTable;
  geocoder_answers: geocoding.GeocoderAnswersTable;

  bulletin_dismissals: Pulled<typeof bulletins.dismissalsTable>;
  bulletins: Pulled<typeof bulletins.bulletinsTable>;
  card_revisions: Pulled<typeof timeCards.revisionsTable>;
  company_settings: Pulled<typeof settings.companySettingsTable>;
  employees: Pulled<typeof users.employeesTable>;
  profiles: Pulled<typeof users.profilesTable>;
  sync_logs: Pulled<typeof quickbase.syncLogsTable>;
  time_cards: Pulled<typeof timeCards.timeCardsTable>;
  timesheet_marks: Pulled<typeof timesheets.marksTable>;
  timesheet_recounts: Pulled<typeof timesheets.recountsTable>;
  user_roles: Pulled<typeof users.rolesTable>;
}
