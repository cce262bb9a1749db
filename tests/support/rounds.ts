// A round of three cranes, and its Service Report.
import type { Company } from './company.ts';
import { closeOut, register, sendTo } from './cranes.ts';
import type { Device } from './device.ts';
import { printed } from './printed.ts';
import { deskAt } from './use-company.ts';

/** Only the first `listed` of the site's cranes are on the ticket. */
export async function roundAt(company: Company, listed = 3) {
  const desk = await deskAt(company);
  const site = await register(desk, ['North 1', 'North 2', 'North 3']);
  const sent = await sendTo(company, desk, { ...site, cranes: site.cranes.slice(0, listed) });
  return { desk, site, ...sent, onTicket: { ticket_id: sent.ticket.id } };
}

export async function signAndPrint(tablet: Device, ticket: { id: string }) {
  return printed(await tablet.call('pdf.report', { id: await closeOut(tablet, ticket) }));
}
