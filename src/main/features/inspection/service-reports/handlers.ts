import type { serviceReportCalls } from '#shared/inspection/service-reports/calls.ts';
import { findRow } from '#main/db/rows.ts';
import type { Handlers } from '#main/features/feature.ts';
import { asUser } from '#main/features/platform/accounts/author.ts';
import { closeOutState, openCloseOut } from './close-out.ts';
import { workOnTicket } from './compose.ts';
import { isOutdated, keptReport, signedReports } from './signed.ts';

export const serviceReportHandlers: Handlers<typeof serviceReportCalls> = {
  async 'serviceReports.ofTicket'({ ticket_id }, context) {
    const { db } = context;
    const signed = await signedReports(db, ticket_id);
    const [latest] = signed;
    if (latest === undefined) return { signed, is_outdated: false };
    const { work } = await workOnTicket(context, ticket_id);
    return {
      signed,
      is_outdated: await isOutdated(db, latest, await keptReport(db, latest.id), work),
    };
  },
  'serviceReports.closeOut': ({ ticket_id }, context) => closeOutState(context, ticket_id),
  'serviceReports.isReport': async ({ id }, { db }) =>
    (await findRow(db, 'reports', id)) !== undefined,
  'serviceReports.open': asUser(openCloseOut),
};
