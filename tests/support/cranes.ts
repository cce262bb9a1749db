// A customer's site with cranes, and what a technician does there.
import { randomUUID } from 'node:crypto';
import type { CallInput } from '#shared/contract.ts';
import type { Answer, Answers } from '#shared/inspection/forms/answers.ts';
import type { Draft } from '#shared/inspection/forms/calls.ts';
import { FREQUENT_ID } from '#shared/inspection/forms/shipped/index.ts';
import { choicesOf } from '#shared/inspection/forms/template.ts';
import type { CraneEntry } from '#shared/register/equipment/tables.ts';
import { fittedPart, hoistsInUse } from '#shared/register/hooks-and-ropes/parts.ts';
import type { ComponentKind } from '#shared/register/hooks-and-ropes/sizes.ts';
import type { ComponentEntry } from '#shared/register/hooks-and-ropes/tables.ts';
import { Company, type Person } from './company.ts';
import { create } from './desk.ts';
import { Device, ZONE } from './device.ts';
import { SAMPLE_PNG } from './sample-answers.ts';

export async function register(desk: Device, numbers: string[], more: Partial<CraneEntry> = {}) {
  const [customer_id, site_id] = [randomUUID(), randomUUID()];
  const name = `Demo Mill ${customer_id.slice(0, 6)}`;
  await desk.call('customers.create', { id: customer_id, entry: { name } });
  await desk.call('sites.create', {
    id: site_id,
    entry: { customer_id, name: 'North plant', address: '1 Mill Road' },
  });
  const cranes: string[] = [];
  for (const unit_number of numbers) {
    const id = await addCrane(desk, site_id, unit_number, more);
    const [hoist] = (await craneFile(desk, id)).hoists;
    await desk.call('hoists.update', { ...hoist, changes: { medium: 'rope' } });
    await correctPart(desk, id, 'hook', { identifier: 'HK-1', hook_throat: '2' });
    await correctPart(desk, id, 'rope_or_chain', { identifier: 'R-1', rope_diameter: '5/8' });
    cranes.push(id);
  }
  return { customer_id, site_id, name, cranes };
}

export async function addCrane(
  device: Device,
  site_id: string,
  unit_number: string,
  more: Partial<CraneEntry> = {},
) {
  const id = randomUUID();
  await device.call('cranes.add', {
    id,
    entry: { site_id, unit_number, capacity: '10', capacity_unit: 'ton', ...more },
  });
  return id;
}

export async function craneFile(device: Device, id: string) {
  return (await device.call('cranes.get', { id }))!;
}

/** The one that is on the crane's first hoist now. */
export async function partOn(device: Device, crane: string, kind: ComponentKind = 'rope_or_chain') {
  const file = await craneFile(device, crane);
  return fittedPart(file, hoistsInUse(file)[0].id, kind)!;
}

export async function correctPart(
  device: Device,
  crane: string,
  kind: ComponentKind,
  changes: Partial<ComponentEntry>,
) {
  await device.call('components.correct', { ...(await partOn(device, crane, kind)), changes });
}

/** A new rope, unless `entry` says that it is a hook. */
export async function fitPart(device: Device, crane: string, entry: Partial<ComponentEntry> = {}) {
  const { hoist_id, kind } = await partOn(device, crane, entry.kind);
  const id = randomUUID();
  await device.call('components.fit', { id, entry: { hoist_id, kind, ...entry } });
  return id;
}

/** Gives a technician, by default a new one, a round at that site, and a tablet that has it. */
export async function sendTo(
  company: Company,
  desk: Device,
  { site_id, cranes }: { site_id: string; cranes: string[] },
  technician?: Person,
) {
  const person = technician ?? (await company.hire());
  await desk.sync();
  const ticket = await create(desk, {
    ticket_number: technician ? randomUUID().slice(0, 8) : person.employeeId,
    assigned_to: person.id,
    site_id,
    cranes: cranes.map((id) => ({ id, template_id: FREQUENT_ID })),
  });
  await desk.sync();
  return { person, ticket, tablet: await Device.of(company, person) };
}

export const reading = (value: string, more = {}): Answer => ({
  type: 'reading',
  value,
  description: '',
  ...more,
});
export const said = (value: string): Answer => ({ type: 'text', value });
export const fault = (more = {}): Answer => ({
  type: 'condition',
  status: 'Unsatisfactory',
  description: 'Cracked',
  severity: 'repair',
  recommendation: 'Replace it',
  ...more,
});

/** All is well, but for what is `given` by a question's key. `finding` answers for each open finding. */
export function answersTo(
  { template, answers }: Pick<Draft, 'template' | 'answers'>,
  given: Answers = {},
) {
  const filled = { ...answers };
  for (const line of template.lines) {
    const own = given[line.carries ? 'finding' : line.id.split(':').at(-1)!];
    if (own) filled[line.id] = own;
    else if (!line.is_required || filled[line.id]) continue;
    else if (line.carries) filled[line.id] = said('Still present');
    else if (line.reading)
      filled[line.id] = reading(line.reading.baseline ?? (line.reading.baseline_from ? '1' : '0'));
    else if (line.type === 'condition')
      filled[line.id] = { type: 'condition', status: 'Satisfactory', description: '' };
    else if (line.type === 'signature') filled[line.id] = { type: 'signature', png: SAMPLE_PNG };
    else filled[line.id] = said(choicesOf(line)[0] ?? 'Given');
  }
  return filled;
}

export function openInspection(
  tablet: Device,
  crane_id: string,
  more: Partial<CallInput<'inspections.open'>> = {},
) {
  return tablet.call('inspections.open', {
    crane_id,
    template_id: FREQUENT_ID,
    ticket_id: null,
    time_zone: ZONE,
    ...more,
  });
}

export async function inspectCrane(
  tablet: Device,
  crane: string,
  given: Answers = {},
  more: Partial<CallInput<'inspections.open'>> = {},
) {
  const draft = await openInspection(tablet, crane, more);
  await tablet.call('forms.submit', { id: draft.id, answers: answersTo(draft, given) });
  return draft.id;
}

export async function tagOut(device: Device, equipment_id: string, tag_number = '17') {
  const id = randomUUID();
  await device.call('tag_outs.create', {
    id,
    entry: { equipment_id, tag_number, reason: 'Worn rope', told: 'Demo Foreman' },
  });
  return id;
}

export async function closeOut(tablet: Device, { id: ticket_id }: { id: string }) {
  const draft = await tablet.call('serviceReports.open', { ticket_id, time_zone: ZONE });
  const given = { summary: said('All seen.'), name: said('Demo Foreman'), title: said('Foreman') };
  await tablet.call('forms.submit', { id: draft.id, answers: answersTo(draft, given) });
  return draft.id;
}
