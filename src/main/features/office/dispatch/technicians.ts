import { sql } from 'kysely';
import type { Technician } from '#shared/office/dispatch/calls.ts';
import type { Database } from '#main/db/open.ts';
import { listDevices } from '#main/features/people/devices/devices.ts';
import { BY_DISPLAY_NAME, DISPLAY_NAME } from '#main/features/platform/accounts/names.ts';
import { companySettings } from '#main/features/platform/settings/company.ts';

/** The ticket or job of a card, and where it was begun. */
const PLACE = sql<string>`concat_ws(
  ' · ',
  coalesce('#' || ticket.ticket_number, job.job_number),
  coalesce(card.in_location ->> 'address', ticket.site_name, job.site_location)
)`;

type Person = Omit<Technician, 'last_contact_at' | 'devices'>;

/** Everyone with an account, by name, and whether they are on the clock. */
export async function listPeople(db: Database): Promise<Person[]> {
  const people = await db
    .selectFrom('profiles')
    .select(['id', 'is_active', 'quickbase_employee_id', DISPLAY_NAME.as('name')])
    .orderBy(BY_DISPLAY_NAME)
    .execute();
  const openCards = await db
    .selectFrom('time_cards as card')
    .leftJoin('service_tickets as ticket', 'ticket.id', 'card.ticket_id')
    .leftJoin('jobs as job', (join) =>
      join.on(sql<boolean>`job.id = coalesce(card.job_id, ticket.job_id)`),
    )
    .select(['card.user_id', 'card.clock_in', PLACE.as('place')])
    .where('clock_out', 'is', null)
    .where('voided_at', 'is', null)
    .orderBy('card.user_id')
    .orderBy('clock_in')
    .execute();

  const hasQuickBase = (await companySettings(db))?.quickbase_state !== 'none';
  // If someone has several open cards, the newest is last, and so is kept.
  const cardOf = new Map(openCards.map((card) => [card.user_id, card]));
  return people.map(({ id, name, is_active, quickbase_employee_id }) => {
    const card = cardOf.get(id);
    return {
      id,
      name,
      is_active: is_active === 1,
      has_employee_id: quickbase_employee_id !== null || !hasQuickBase,
      on_the_clock: card ? { since: card.clock_in, place: card.place || null } : null,
    };
  });
}

/** Like `listPeople`, with each tablet's last report added. */
export async function listTechnicians(db: Database): Promise<Technician[]> {
  const devicesOf = Map.groupBy(await listDevices(db), (device) => device.user_id);
  return (await listPeople(db)).map((person) => {
    const devices = devicesOf.get(person.id) ?? [];
    return {
      ...person,
      last_contact_at: devices.at(-1)?.last_contact_at ?? null,
      devices: devices.filter((device) => device.is_in_use).toReversed(),
    };
  });
}
