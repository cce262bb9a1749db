import { companySettingsSchema, type CompanySettings } from '../../../shared/settings/company.ts';
import type { Database } from '../../db/open.ts';

export async function companySettings(
  db: Database,
): Promise<(CompanySettings & { id: string }) | null> {
  const row = await db.selectFrom('company_settings').selectAll().executeTakeFirst();
  if (row === undefined) return null;
  return {
    ...row,
    auto_activate: row.auto_activate === 1,
    deduct_breaks: row.deduct_breaks === 1,
    pay_rules: companySettingsSchema.shape.pay_rules.parse(JSON.parse(row.pay_rules)),
  };
}
