import type { Generated } from 'kysely';
import type { z } from 'zod';
import type * as bulletins from '../features/bulletins/tables.ts';
import type * as defects from '../features/defects/tables.ts';
import type * as devices from '../features/device/tables.ts';
import type * as dispatch from '../features/dispatch/tables.ts';
import type * as forms from '../features/forms/tables.ts';
import type * as geocoding from '../features/geocoding/tables.ts';
import type * as imports from '../features/import/tables.ts';
import type * as quickbase from '../features/quickbase/tables.ts';
import type * as settings from '../features/settings/tables.ts';
import type * as tickets from '../features/tickets/tables.ts';
import type * as timeCards from '../features/time-cards/tables.ts';
import type * as timesheets from '../features/timesheets/tables.ts';
import type * as users from '../features/users/tables.ts';
import type {
  AttachmentsTable,
  OutboxTable,
  ServerRowsTable,
  SyncStateTable,
} from '../sync/tables.ts';

/** SQLite holds a boolean as 0 or 1, and anything nested as JSON. */
type Stored<Value> = Value extends boolean
  ? number
  : Value extends string | number | null
    ? Value
    : string;

type Pulled<Table extends { columns: z.ZodType }> = {
  [Column in keyof z.infer<Table['columns']>]: Stored<z.infer<Table['columns']>[Column]>;
} & {
  /** The full resync in which the server last sent this row. */
  generation: Generated<number>;
  /** 1 for a row that the user may no longer see, kept because their own work refers to it. */
  is_removed: Generated<number>;
};

export interface Tables {
  outbox: OutboxTable;
  server_rows: ServerRowsTable;
  sync_state: SyncStateTable;
  /** The tickets and bulletins that the user has been notified of. */
  announced: { id: string };
  attachments: AttachmentsTable;
  form_drafts: forms.FormDraftsTable;
  fresh_templates: forms.FreshTemplatesTable;
  geocoder_answers: geocoding.GeocoderAnswersTable;

  bulletin_dismissals: Pulled<typeof bulletins.dismissalsTable>;
  bulletins: Pulled<typeof bulletins.bulletinsTable>;
  card_revisions: Pulled<typeof timeCards.revisionsTable>;
  clashes: Pulled<typeof dispatch.clashesTable>;
  company_settings: Pulled<typeof settings.companySettingsTable>;
  defect_reviews: Pulled<typeof defects.reviewsTable>;
  defects: Pulled<typeof defects.defectsTable>;
  devices: Pulled<typeof devices.devicesTable>;
  employees: Pulled<typeof users.employeesTable>;
  equipment: Pulled<typeof forms.equipmentTable>;
  form_submissions: Pulled<typeof forms.submissionsTable>;
  form_template_lines: Pulled<typeof forms.templateLinesTable>;
  form_templates: Pulled<typeof forms.templatesTable>;
  import_batches: Pulled<typeof imports.importBatchesTable>;
  jobs: Pulled<typeof tickets.jobsTable>;
  profiles: Pulled<typeof users.profilesTable>;
  relationship_options: Pulled<typeof forms.optionsTable>;
  service_tickets: Pulled<typeof tickets.ticketsTable>;
  submission_deliveries: Pulled<typeof forms.deliveriesTable>;
  sync_logs: Pulled<typeof quickbase.syncLogsTable>;
  time_cards: Pulled<typeof timeCards.timeCardsTable>;
  timesheet_marks: Pulled<typeof timesheets.marksTable>;
  user_roles: Pulled<typeof users.rolesTable>;
}
