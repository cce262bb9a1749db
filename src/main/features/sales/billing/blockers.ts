// The prices and the field work that are still missing, and so block a ticket from being billed.
import { sql, type SqlBool } from 'kysely';
import type { ListedDevice } from '#shared/people/devices/calls.ts';
import { displayName } from '#shared/platform/accounts/calls.ts';
import { formatMoment } from '#shared/platform/wall-time.ts';
import type { QueuedWork } from '#shared/sales/billing/calls.ts';
import type { Billing } from '#shared/sales/billing/tables.ts';
import { TAX } from '#shared/sales/prices/items.ts';
import type { ticketsTable } from '#shared/work/tickets/tables.ts';
import { crewOf, visitsOf } from '#shared/work/visits/visits.ts';
import type { Database } from '#main/db/open.ts';
import type { RowOf } from '#main/db/read-row.ts';
import { among } from '#main/db/search.ts';
import { DISPLAY_NAME } from '#main/features/platform/accounts/names.ts';
import { returnVisitsOn } from '#main/features/work/parts/queries.ts';
import { withLists } from '#main/features/work/tickets/lists.ts';

/** The server records an idle device's contact only once a minute. */
const CONTACT_SLACK_MS = 2 * 60_000;

export interface Watch {
  /** The devices in use, other than this one. */
  devices: ListedDevice[];
  zone: string;
  now: Date;
  holidays: ReadonlySet<string>;
}

export function priceBlockers(work: QueuedWork[], disputed: string[]): string[] {
  return work.flatMap(({ item, label, price, is_covered, is_undecided }) => {
    if (is_undecided) return `Not part of the agreed price: ${label}. Say whether to bill it.`;
    if (is_covered || price !== null) return [];
    if (item === TAX)
      return 'No tax rate is set, and some of this is taxable. Set one under Prices. 0 is an answer.';
    return `No price for ${label}${disputed.includes(item) ? ': its contracts differ' : ''}.`;
  });
}

export async function fieldBlockers(
  db: Database,
  ticket: RowOf<typeof ticketsTable>,
  billing: Billing,
  watch: Watch,
): Promise<string[]> {
  const cards = await db
    .selectFrom('time_cards')
    .innerJoin('profiles', 'profiles.id', 'time_cards.user_id')
    .select([
      'user_id',
      'clock_out',
      DISPLAY_NAME.as('name'),
      sql<SqlBool>`instr(flags, '"future"') or instr(flags, '"unaccepted"') or held_edit is not null`.as(
        'is_held',
      ),
    ])
    .where('ticket_id', '=', ticket.id)
    .where('voided_at', 'is', null)
    .execute();
  const people = [
    ...crewOf(visitsOf(await withLists(db, ticket))),
    ...ticket.taken_from,
    ...cards.map(({ user_id }) => user_id),
  ];
  const tablets = billing.skips_tablets
    ? []
    : watch.devices.filter(({ user_id }) => people.includes(user_id));

  const stops = [
    ...cards
      .filter(({ clock_out }) => clock_out === null)
      .map(({ name }) => `${name} has an open card on it.`),
    ...cards
      .filter(({ is_held }) => is_held)
      .map(({ name }) => `A card of ${name} is held for the office to look at.`),
    ...(await returnVisitsOn(db, [ticket.id])).map(
      ({ reason }) => `Return visit needed: ${reason}`,
    ),
    ...tablets.flatMap((tablet) => tabletStop(tablet, billing, watch.zone) ?? []),
  ];
  return [...new Set(stops)];
}

function tabletStop(device: ListedDevice, { completed_at }: Billing, zone: string): string | null {
  const tablet = `${displayName(device)}: ${device.name}`;
  if (device.unsent + device.parked > 0) return `${tablet} has unsent work.`;
  // A tablet with no signal cannot report unsent work, so it must have synced since the ticket was completed.
  return Date.parse(device.last_contact_at) < Date.parse(completed_at) - CONTACT_SLACK_MS
    ? `${tablet} may have unsent work. It has made no contact since ${formatMoment(device.last_contact_at, zone)}.`
    : null;
}

export async function openFindingBlockers(db: Database, findingIds: string[]): Promise<string[]> {
  const open = await db
    .selectFrom('defects')
    .select('part')
    .where(among('id', findingIds))
    .where(sql`+status`, '=', 'open')
    .execute();
  return open.map(
    ({ part }) =>
      `The quoted finding "${part}" is still open. Have it repaired, or certify it under Defects.`,
  );
}
