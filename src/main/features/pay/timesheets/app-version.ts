import { isOlderVersion } from '#shared/people/devices/versions.ts';
import { AppError } from '#shared/platform/errors.ts';
import type { Database } from '#main/db/open.ts';
import { companySettings } from '#main/features/platform/settings/company.ts';

/** The server decides. The check here only says so before anything is queued. */
export async function checkMayApprove(db: Database, version: string): Promise<void> {
  const oldest = (await companySettings(db))?.oldest_payroll_app ?? null;
  if (oldest === null) {
    throw new AppError(
      'invalid',
      'The server needs updating before this version of the app can approve or issue payroll.',
    );
  }
  if (isOlderVersion(version, oldest)) {
    throw new AppError(
      'invalid',
      `Approving and issuing payroll take version ${oldest} of the app, or a later one. This is ${version}.`,
    );
  }
}
