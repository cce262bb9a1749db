// Contracts, crews and the people at the office's desks.
import { randomUUID } from 'node:crypto';
import { FREQUENT_ID } from '#shared/inspection/forms/shipped/index.ts';
import { withVisits } from '#shared/work/visits/visits.ts';
import type { Company } from './company.ts';
import { Device } from './device.ts';

export async function addContract(desk: Device, customer_id: string, more = {}) {
  const id = randomUUID();
  await desk.call('contracts.create', {
    id,
    entry: { customer_id, name: 'Inspections', starts_on: '2026-01-01', ...more },
  });
  return id;
}

export async function addSchedule(
  desk: Device,
  entry: { contract_id: string; site_id: string; first_due: string } & Record<string, unknown>,
) {
  const id = randomUUID();
  await desk.call('schedules.create', { id, entry: { template_id: FREQUENT_ID, ...entry } });
  return id;
}

/** The first is the lead's. */
export function crewed(
  ...visits: [person: { id: string }, day: string, start?: string, minutes?: number][]
) {
  return withVisits(
    { assigned_to: visits[0][0].id },
    visits.map(([person, day, start = null, minutes = null]) => ({
      id: randomUUID(),
      technician_id: person.id,
      day,
      start,
      minutes,
    })),
  );
}

export async function hireFor(company: Company, role: 'dispatch' | 'payroll') {
  const person = await company.hire();
  await company.sql('update user_roles set role = $1 where user_id = $2', role, person.id);
  return person;
}

export async function deskFor(company: Company, role: 'dispatch' | 'payroll') {
  return Device.of(company, await hireFor(company, role));
}

/** As the hourly chore does. Gives the number of calls that it took. */
export async function runSchedules(company: Company) {
  for (let calls = 1; ; calls++) {
    const [{ has_more }] = await company.sql('select private.run_schedules() as has_more');
    if (!has_more) return calls;
  }
}

/** Each visit's person and day, earliest first. */
export async function planOf(desk: Device, { id }: { id: string }) {
  const visits = await desk.call('dispatch.visits', { id });
  return visits.map(({ assigned_to, due_date }) => [assigned_to, due_date]);
}

/** A drag on the board, of the visit at that place in the plan. */
export async function moveVisit(
  desk: Device,
  { id }: { id: string },
  place: number,
  person: { id: string },
  due_date: string,
) {
  const chip = (await desk.call('dispatch.visits', { id }))[place];
  const to = { assigned_to: person.id, due_date };
  await desk.call('dispatch.move', {
    moves: [{ ...chip, visit_id: chip.visit.id, from: chip, to }],
    is_undo: false,
  });
}
