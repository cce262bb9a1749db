// What must hold of dues and tickets after every sync.
import { expect } from 'vitest';
import { FREQUENT_ID, PERIODIC_ID } from '#shared/inspection/forms/shipped/index.ts';
import type { Device } from '#tests/support/device.ts';
import { keyOf } from './due-model.ts';
import type { Year } from './year.ts';

const OPEN_STATES = ['overdue', 'not_inspected', 'due', 'scheduled'];

/** The desk's grid for this year and the next, as one list. */
export async function gridOf({ sites, today }: Year, desk: Device) {
  const entries = [];
  for (const { id: site_id } of sites)
    for (const first_month of today < '2031-07' ? ['2031-01'] : ['2031-01', '2032-01']) {
      const { items } = await desk.call('dues.grid', { first_month, today, site_id });
      for (const { id: crane, cells } of items)
        for (const entry of cells.slice(1).flat()) {
          const template = /periodic/i.test(entry.template_name) ? PERIODIC_ID : FREQUENT_ID;
          entries.push({
            ...entry,
            crane,
            site_id,
            template,
            key: keyOf(crane, template, entry.date),
          });
        }
    }
  return entries;
}

type Entry = Awaited<ReturnType<typeof gridOf>>[number];

export async function checkPlanning(year: Year, desk: Device) {
  const entries = await gridOf(year, desk);
  checkDues(year, entries);
  await checkTickets(year, entries);
  await checkOverview(year, desk);
}

function checkDues({ dues: model, today }: Year, entries: Entry[]) {
  const made = entries.filter(({ due_id }) => due_id !== null);
  const open = made.filter(({ state }) => OPEN_STATES.includes(state));
  const keysOf = (some: Entry[]) => some.map(({ key }) => key);
  const wasIdle = (crane: string) => [...model.everIdle].map(model.survivor).includes(crane);
  const isActive = (key: string) => model.cranes.get(key.slice(0, 36))!.service_state === 'active';
  const [skipped, everAsked] = [model.skipped, model.everAsked].map((keys) =>
    [...keys].map(model.current),
  );

  expect(
    [...model.required, ...model.past]
      .map(model.current)
      .filter((key) => isActive(key) && !keysOf(made).includes(key)),
    'An inspection that a contract asks for is not due',
  ).toEqual([]);
  expect(
    made.filter(
      ({ state, key, note, crane }) =>
        state === 'skipped' && !skipped.includes(key) && !(note === 'Idle' && wasIdle(crane)),
    ),
    'An inspection is skipped, and no person skipped it',
  ).toEqual([]);
  expect(
    made.filter(({ key, note }) => note === 'Idle' && model.required.has(key)),
    'A crane that is back in service is still left out',
  ).toEqual([]);
  expect(
    open.filter(({ key }) => keysOf(made).filter((other) => other === key).length > 1),
    'An inspection is due twice',
  ).toEqual([]);
  expect(
    open.filter(({ key, crane }) => !everAsked.includes(key) && !wasIdle(crane)),
    'An inspection is due that no contract asked for in its month',
  ).toEqual([]);

  // A crane that has moved or come back can keep a date of its own.
  const hasOwnDate = (crane: string) =>
    wasIdle(crane) || [...model.everMoved].map(model.survivor).includes(crane);
  expect(
    open.filter(({ crane, key, date }) => {
      const asked = model.askedOf(model.cranes.get(crane)!);
      const days = asked.filter(({ template_id, day }) => keyOf(crane, template_id, day) === key);
      return date >= today && !hasOwnDate(crane) && !days.some(({ day }) => day === date);
    }),
    'An inspection is due on a date that no contract asks for now',
  ).toEqual([]);
  expect(
    entries.filter(
      ({ due_id, state, date }) => due_id === null && state === 'due' && date <= today,
    ),
    'A ticket is promised for a date that has come',
  ).toEqual([]);
}

async function checkTickets(year: Year, entries: Entry[]) {
  const tickets = (await year.company.sql(
    `select id, site_id, due_date::text, assigned_to, private.cranes_of(id) as cranes,
       array(select equipment_id::text from inspections where ticket_id = ticket.id) as inspected,
       exists (select from time_cards where ticket_id = ticket.id) as has_time,
       status <> 'completed' and deleted_at is null as is_live
     from service_tickets as ticket where site_id = any ($1::text::uuid[])`,
    `{${year.sites.map(({ id }) => id).join()}}`,
  )) as unknown as {
    id: string;
    site_id: string;
    due_date: string;
    assigned_to: string | null;
    cranes: { id: string; template_id: string }[];
    inspected: string[];
    has_time: boolean;
    is_live: boolean;
  }[];
  const { survivor } = year.dues;
  const live = tickets.filter(({ is_live }) => is_live);

  for (const entry of entries.filter(
    ({ due_id, state }) => due_id && OPEN_STATES.includes(state),
  )) {
    const ticket = live.find(
      ({ id, site_id }) => id === entry.ticket_id && site_id === entry.site_id,
    );
    const listings = (ticket?.cranes ?? []).filter(
      ({ id, template_id }) =>
        survivor(id) === entry.crane && [entry.template, PERIODIC_ID].includes(template_id),
    );
    expect(
      { ...entry, listings: listings.length },
      `A due is not on one ticket, or in view as needing one: ${JSON.stringify({ entry, ticket })}`,
    ).toMatchObject({ listings: entry.needs_ticket ? 0 : 1 });
  }

  for (const ticket of live) {
    const inspected = ticket.inspected.map(survivor);
    const hasWork = ticket.has_time || inspected.length > 0;
    expect(ticket.cranes.length > 0 || hasWork, `Open ticket ${ticket.id} is empty`).toBe(true);
    const isWanted = (crane: string) =>
      inspected.includes(crane) ||
      entries.some(
        (one) =>
          one.crane === crane && one.ticket_id === ticket.id && OPEN_STATES.includes(one.state),
      );
    expect(
      ticket.cranes.map(({ id }) => survivor(id)).filter((crane) => !isWanted(crane)),
      `Ticket ${ticket.id} lists a crane that is not due on it`,
    ).toEqual([]);
  }

  // Two desks' plans can be merged field by field, and a plan that was refused or is unsent need not stand.
  for (const { id, due_date, assigned_to } of tickets) {
    const plans = year.plans.get(id) ?? [];
    if (!plans.some(({ desk }) => desk && !year.offline.has(desk))) continue;
    expect(
      plans.map(({ day }) => day),
      'A date that a person chose has moved',
    ).toContain(due_date);
    expect(
      plans.map(({ person }) => person),
      'A crew that a person chose has changed',
    ).toContain(assigned_to);
  }
}

async function checkOverview({ today }: Year, desk: Device) {
  const queue = async (queue: 'overdue' | 'unassigned') =>
    (await desk.call('dispatch.queue', { queue, today, limit: 1000 })).items.length;
  const cranes = async (filter: object) =>
    (await desk.call('dues.grid', { first_month: '2031-01', today, limit: 1000, ...filter })).items
      .length;
  expect(
    await desk.call('overview.get', { today }),
    'A figure differs from its list',
  ).toMatchObject({
    overdue: await queue('overdue'),
    unassigned: await queue('unassigned'),
    overdue_cranes: await cranes({ only_overdue: true }),
    cranes_without_ticket: await cranes({ only_without_ticket: true }),
    open_defects: (await desk.call('defects.list', { view: 'open', limit: 1000 })).items.length,
  });
  expect((await desk.call('quotes.outlook')).awaiting, 'A figure differs from its list').toBe(
    (await desk.call('quotes.list', { view: 'sent', limit: 1000 })).items.length,
  );
}
