import type { DateRange } from '#shared/platform/date-range.ts';
import type { CompanySettings } from '#shared/platform/settings/company.ts';
import { payPeriodOf } from '#shared/platform/settings/pay-period.ts';
import { settingsTable } from '#shared/platform/settings/tables.ts';
import type { Database } from '#main/db/open.ts';
import { fromStored } from '#main/db/read-row.ts';

export async function companySettings(
  db: Database,
): Promise<(CompanySettings & { id: string }) | null> {
  const row = await db.selectFrom('company_settings').selectAll().executeTakeFirst();
  return row ? fromStored(settingsTable, row) : null;
}

/** Gives the pay period of any day. */
export async function payCalendar(db: Database): Promise<(date: string) => DateRange> {
  const changes = (await companySettings(db))?.period_changes ?? [];
  return (date) => payPeriodOf(date, changes);
}

export async function periodOn(db: Database, date: string): Promise<DateRange> {
  return (await payCalendar(db))(date);
}
