// What people do to cranes, contracts and tickets.
import { randomUUID } from 'node:crypto';
import { PERIODIC_ID } from '#shared/inspection/forms/shipped/index.ts';
import { shiftDate } from '#shared/platform/wall-time.ts';
import { addCrane, craneFile, inspectCrane, register } from '#tests/support/cranes.ts';
import { edit } from '#tests/support/desk.ts';
import type { Device } from '#tests/support/device.ts';
import { addContract, addSchedule } from '#tests/support/planning.ts';
import { keyOf } from './due-model.ts';
import { gridOf } from './planning-checks.ts';
import type { Step, Year } from './year.ts';

let nextNumber = 100;

const soon = ({ random, today }: Year, most: number, least = 0) =>
  shiftDate(today, least + random.below(most - least + 1));

export async function addCustomers(year: Year) {
  const [desk] = year.desks;
  for (const numbers of [
    ['1', '2', '3'],
    ['4', '5'],
  ]) {
    const { customer_id, site_id, cranes } = await register(desk, numbers);
    year.sites.push({ id: site_id, customer_id });
    const term = { starts_on: '2031-01-01', ends_on: soon(year, 200, 40) };
    const ofSite = { contract_id: await addContract(desk, customer_id, term), site_id };
    await addSchedule(desk, { ...ofSite, first_due: soon(year, 27) });
    const periodic = { template_id: PERIODIC_ID, every_months: 3, cranes: [cranes[0]] };
    await addSchedule(desk, { ...ofSite, ...periodic, first_due: soon(year, 60) });
  }
}

function cranesAt(year: Year, desk: Device) {
  const rows = desk.sql(`
    select id, site_id, version from equipment
    where site_id in ('${year.sites.map(({ id }) => id).join("', '")}') and merged_into is null order by unit_number`);
  return rows as { id: string; site_id: string; version: number }[];
}

function onCrane(changesOf: (year: Year) => object): Step {
  return async (year, desk) => {
    const crane = year.random.pick(cranesAt(year, desk))!;
    await desk.call('equipment.update', { ...crane, changes: changesOf(year) });
  };
}

async function someContract(year: Year, desk: Device) {
  const { customer_id } = year.random.pick(year.sites)!;
  const contracts = await desk.call('contracts.list', { today: year.today });
  return contracts.find((contract) => contract.customer_id === customer_id)!;
}

function onSchedule(changesOf: (year: Year, cranes: string[], isStopped: boolean) => object): Step {
  return async (year, desk) => {
    const { schedules } = await someContract(year, desk);
    const sorted = schedules.toSorted((left, right) =>
      left.template_id.localeCompare(right.template_id),
    );
    const schedule = year.random.pick(sorted);
    if (!schedule) return;
    const cranes = cranesAt(year, desk).filter(({ site_id }) => site_id === schedule.site_id);
    const changes = changesOf(
      year,
      cranes.map(({ id }) => id),
      schedule.is_stopped,
    );
    await desk.call('schedules.update', { ...schedule, changes });
  };
}

function onTicket(
  where: string,
  act: (year: Year, desk: Device, ticket: Ticket) => Promise<unknown>,
): Step {
  return async (year, desk) => {
    const ticket = year.random.pick(ticketsOn(year, desk, where));
    if (ticket) await act(year, desk, ticket);
  };
}

type Ticket = { id: string; due_date: string };

function ticketsOn(year: Year, device: Device, where: string) {
  const bySite = year.sites.flatMap(({ id }) =>
    device.sql(`
      select id, due_date from service_tickets where site_id = '${id}' and not is_removed and ${where}
      order by due_date, created_at`),
  );
  return bySite as Ticket[];
}

const IS_OPEN = "status <> 'completed' and deleted_at is null";

async function someDue(year: Year, desk: Device, states: string[]) {
  const entries = (await gridOf(year, desk)).filter(
    ({ due_id, state }) => due_id && states.includes(state),
  );
  return year.random.pick(entries);
}

/** Inspects most of the earliest ticket's cranes, and often completes it. */
async function workOnTicket(year: Year) {
  const { random } = year;
  const tablet = random.pick(year.tablets)!;
  const [ticket] = ticketsOn(year, tablet, IS_OPEN);
  if (!ticket) return;
  const listed = tablet.sql(`
    select equipment_id, template_id from ticket_cranes join equipment on equipment.id = equipment_id
    where ticket_id = '${ticket.id}' and not is_void order by unit_number`);
  for (const { equipment_id, template_id } of listed.filter(() => random.chance(0.8))) {
    const on = { ticket_id: ticket.id, template_id: template_id as string };
    await year.attempt(inspectCrane(tablet, equipment_id as string, {}, on));
  }
  if (!random.chance(0.8)) return;
  await tablet.work(ticket);
  await tablet.call('tickets.complete', ticket);
}

/** Each with its weight. */
export const PLANNING_STEPS: Record<string, [number, Step]> = {
  'add a crane': [
    3,
    (year, desk) => addCrane(desk, year.random.pick(year.sites)!.id, `N${nextNumber++}`),
  ],
  'move a crane': [3, onCrane(({ random, sites }) => ({ site_id: random.pick(sites)!.id }))],
  'make a crane idle or retire it': [
    3,
    onCrane(({ random }) => ({ service_state: random.pick(['idle', 'idle', 'retired']) })),
  ],
  'bring a crane back': [6, onCrane(() => ({ service_state: 'active' }))],
  'merge two cranes': [
    2,
    async (year, desk) => {
      const cranes = cranesAt(year, desk);
      const { id, site_id } = year.random.pick(cranes)!;
      const other = year.random.pick(
        cranes.filter((one) => one.id !== id && one.site_id === site_id),
      );
      if (!other || cranes.length < 5) return;
      const into = (await craneFile(desk, other.id)).crane.id;
      await desk.call('customers.merge', { table: 'equipment', id, into });
    },
  ],

  "change a contract's last day": [
    4,
    async (year, desk) => {
      const changes = { ends_on: soon(year, 120, -20) };
      await desk.call('contracts.update', { ...(await someContract(year, desk)), changes });
    },
  ],
  'renew a contract': [
    4,
    async (year, desk) => {
      const { id, ends_on } = await someContract(year, desk);
      const starts_on = year.random.chance(0.5) ? shiftDate(ends_on!, 1) : soon(year, 20);
      const term = { starts_on, ends_on: shiftDate(starts_on, 150), po_number: null };
      await desk.call('contracts.renew', { id: randomUUID(), renews: id, percent: '4', ...term });
    },
  ],
  'stop or restart a schedule': [
    4,
    onSchedule(({ random }, _cranes, isStopped) => ({
      is_stopped: !isStopped && random.chance(0.6),
    })),
  ],
  "change a schedule's dates": [
    4,
    onSchedule((year) => ({
      first_due: soon(year, 35, -15),
      every_months: year.random.pick([1, 1, 2]),
    })),
  ],
  "change a schedule's cranes": [
    3,
    onSchedule(({ random }, cranes) => ({
      cranes: random.chance(0.5) ? null : cranes.slice(random.below(2)),
    })),
  ],

  'plan a ticket': [
    16,
    onTicket(IS_OPEN, async (year, desk, { id, due_date }) => {
      const person = year.random.pick(year.technicians)!.id;
      const day = year.random.chance(0.5) ? due_date : soon(year, 15);
      await edit(desk, { id }, { assigned_to: person, due_date: day });
      year.plans.set(id, [...(year.plans.get(id) ?? []), { person, day, desk }]);
    }),
  ],
  'cancel a ticket': [
    3,
    onTicket(IS_OPEN, (_year, desk, { id }) =>
      desk.call('tickets.cancel', { id, reason: 'Plant shut' }),
    ),
  ],
  'bring a ticket back': [
    2,
    onTicket('deleted_at is not null', (_year, desk, { id }) =>
      desk.call('tickets.cancel', { id, reason: null }),
    ),
  ],
  'reopen a ticket': [
    1,
    onTicket("status = 'completed'", (_year, desk, ticket) =>
      edit(desk, ticket, { status: 'open' }),
    ),
  ],
  'hold a ticket': [
    2,
    onTicket(IS_OPEN, (year, desk, { id }) =>
      desk.call('tickets.hold', { id, reason: 'Parts', until: soon(year, 20, 1) }),
    ),
  ],
  'ask for the tickets that are needed': [
    4,
    (year, desk) =>
      desk.call('dues.makeTickets', {
        today: year.today,
        site_id: year.random.pick(year.sites)!.id,
      }),
  ],
  'skip an inspection': [
    3,
    async (year, desk) => {
      const due = await someDue(year, desk, ['due', 'overdue', 'scheduled']);
      if (!due) return;
      await desk.call('dues.skip', { id: due.due_id!, reason: 'By a person' });
      year.dues.skipped.add(keyOf(due.crane, due.template, due.date));
    },
  ],
  'undo a skip': [
    2,
    async (year, desk) => {
      const due = await someDue(year, desk, ['skipped']);
      if (due?.note !== 'Idle' && due)
        await desk.call('dues.skip', { id: due.due_id!, reason: null });
    },
  ],
  'work on a ticket': [16, workOnTicket],
};
