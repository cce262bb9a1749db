import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { safetyFaultsIn } from '#shared/inspection/inspections/safety-faults.ts';
import {
  answersTo,
  closeOut,
  craneFile,
  fault,
  inspectCrane,
  openInspection,
  reading,
  said,
  sendTo,
  tagOut,
} from '#tests/support/cranes.ts';
import { ZONE, type Device } from '#tests/support/device.ts';
import { roundAt, signAndPrint } from '#tests/support/rounds.ts';
import { useCompany } from '#tests/support/use-company.ts';

const company = useCompany();
const BROKEN_WIRES = { broken_in_lay: reading('12') };
const NEEDS_DECISION = 'A Safety finding needs a decision first: North 1, Main hoist: Broken wires';

async function restrict(device: Device, equipment_id: string) {
  const id = randomUUID();
  const entry = { equipment_id, tag_number: '8', reason: 'Half load only', told: 'Demo Foreman' };
  await device.call('tagOuts.add', { id, entry: { ...entry, level: 'restricted' } });
  return id;
}

async function unsafeRound() {
  const round = await roundAt(company, 1);
  const [crane] = round.site.cranes;
  await inspectCrane(round.tablet, crane, BROKEN_WIRES, round.onTicket);
  const [finding] = (await craneFile(round.tablet, crane)).findings;
  return { ...round, crane, finding };
}

test('a Safety finding stops a close-out until the crane is tagged out, and page 1 says not to use it', async () => {
  const { tablet, ticket, onTicket, crane, finding } = await unsafeRound();
  tablet.link.fail('no signal');
  expect((await tablet.call('serviceReports.closeOut', onTicket)).cranes).toMatchObject([
    { id: crane, undecided: [{ id: finding.id }] },
  ]);
  await expect(closeOut(tablet, ticket)).rejects.toThrow(NEEDS_DECISION);

  await tagOut(tablet, crane);
  const { pages } = await signAndPrint(tablet, ticket);
  expect(pages[0]).toMatch(
    /DO NOT USE 1 crane North 1 Out of service, tag 17 Main hoist: Broken wires in one lay\. Measured 12\..* 1 Do not use 0 Open findings 0 Repaired 0 No findings/,
  );
});

test("a customer's refusal is a decision, which takes their name and reaches the office", async () => {
  const { tablet, desk, ticket, crane } = await unsafeRound();
  const refusal = { id: randomUUID(), equipment_id: crane, reason: 'Broken wires' };
  await expect(tablet.call('tagOuts.refuse', { ...refusal, told: ' ' })).rejects.toThrow(
    'Enter the name of the person who refused.',
  );
  await tablet.call('tagOuts.refuse', { ...refusal, told: 'Demo Manager' });
  const { pages, text } = await signAndPrint(tablet, ticket);
  expect(pages[0]).toContain('North 1 Not tagged out. Demo Manager refused to stop using it');
  expect(text).toContain('No tag was hung.');

  expect(await tablet.sync()).toMatchObject({ unsent: 0 });
  await desk.sync();
  expect((await craneFile(desk, crane)).tag_outs).toMatchObject([
    { is_refused: true, told: 'Demo Manager' },
  ]);
});

test('a repair on the spot is a decision', async () => {
  const { tablet, ticket, site, onTicket } = await roundAt(company, 1);
  await inspectCrane(tablet, site.cranes[0], { stop: fault({ severity: 'safety' }) }, onTicket);
  await expect(closeOut(tablet, ticket)).rejects.toThrow('needs a decision');
  const [{ id }] = (await craneFile(tablet, site.cranes[0])).findings;
  await tablet.call('defects.close', { id, ...onTicket, note: 'New button' });
  const { pages } = await signAndPrint(tablet, ticket);
  expect(pages[0]).toMatch(
    /No crane at this site is tagged out.* 0 Do not use 0 Open findings 1 Repaired/,
  );
});

test('a restriction decides the findings known when it was made, and no later one', async () => {
  const { tablet, ticket, site, onTicket } = await roundAt(company, 1);
  const [crane] = site.cranes;
  await restrict(tablet, crane);
  await inspectCrane(tablet, crane, BROKEN_WIRES, onTicket);
  await expect(closeOut(tablet, ticket)).rejects.toThrow(NEEDS_DECISION);

  await restrict(tablet, crane);
  await tablet.sync();
  expect((await signAndPrint(tablet, ticket)).pages[0]).toMatch(/DO NOT USE .*North 1 Restricted/);
});

test('a restriction made under the hook, before the inspection is submitted, decides its finding', async () => {
  const { tablet, site, onTicket } = await roundAt(company, 1);
  const draft = await openInspection(tablet, site.cranes[0], onTicket);
  const form = { id: draft.id, answers: answersTo(draft, BROKEN_WIRES) };
  await tablet.call('forms.saveDraft', form);
  await restrict(tablet, site.cranes[0]);
  await tablet.call('forms.submit', form);
  const undecided = async () =>
    (await tablet.call('serviceReports.closeOut', onTicket)).cranes[0].undecided;
  expect(await undecided()).toEqual([]);
  await tablet.sync();
  expect(await undecided()).toEqual([]);
});

test('a Safety finding that is still present is prompted for, and needs a decision on that visit', async () => {
  const { tablet: first, desk, site, onTicket } = await roundAt(company, 1);
  const [crane] = site.cranes;
  await inspectCrane(first, crane, { stop: fault({ severity: 'safety' }) }, onTicket);
  await first.sync();
  const { tablet, ticket } = await sendTo(company, desk, { ...site, cranes: [crane] });

  const draft = await openInspection(tablet, crane, { ticket_id: ticket.id });
  const promptedFor = (verdict: string) =>
    safetyFaultsIn(draft.template, answersTo(draft, { finding: said(verdict) }));
  expect(promptedFor('Corrected')).toEqual([]);
  expect(promptedFor('Still present')).toMatchObject([
    { part: expect.stringContaining('Emergency stop') },
  ]);
  await inspectCrane(tablet, crane, { stop: fault({ is_known: true }) }, { ticket_id: ticket.id });
  await expect(closeOut(tablet, ticket)).rejects.toThrow('North 1, Emergency stop');
});

test('a tag-out that arrives while the report is shown takes back the signature, and is on the report', async () => {
  const { tablet, desk, ticket, site, onTicket } = await roundAt(company, 1);
  await inspectCrane(tablet, site.cranes[0], {}, onTicket);
  const open = () => tablet.call('serviceReports.open', { ...onTicket, time_zone: ZONE });
  const draft = await open();
  const signed = { id: draft.id, answers: answersTo(draft) };
  await tablet.call('forms.saveDraft', signed);
  const shown = await tablet.call('serviceReports.closeOut', onTicket);

  await tagOut(desk, site.cranes[2]);
  await desk.sync();
  await tablet.sync();
  expect((await tablet.call('serviceReports.closeOut', onTicket)).digest).not.toBe(shown.digest);
  await expect(tablet.call('forms.submit', signed)).rejects.toThrow('The work has changed');
  const again = await open();
  expect(again.lost_signature).toBe(true);
  expect(again.answers).not.toHaveProperty('signature');
  expect((await signAndPrint(tablet, ticket)).pages[0]).toMatch(/DO NOT USE 1 crane North 3/);
});
