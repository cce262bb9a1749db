import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { wornPartOf } from '#shared/inspection/crane-status/worn-part.ts';
import {
  closeOut,
  answersTo,
  correctPart,
  craneFile,
  fault,
  inspectCrane,
  reading,
  said,
  sendTo,
} from '#tests/support/cranes.ts';
import { edit } from '#tests/support/desk.ts';
import { ZONE, type Device } from '#tests/support/device.ts';
import { answer, draftQuote, priceLine, usePart } from '#tests/support/money.ts';
import { printed } from '#tests/support/printed.ts';
import { roundAt, signAndPrint } from '#tests/support/rounds.ts';
import { SAMPLE_PNG } from '#tests/support/sample-answers.ts';
import { useCompany } from '#tests/support/use-company.ts';

const company = useCompany();
const WORN = {
  hoist_brake: fault({ description: 'It drifts', recommendation: 'Reline the brake' }),
};

/** One finding, reported and signed for. */
async function found() {
  const round = await roundAt(company, 1);
  const [crane] = round.site.cranes;
  await inspectCrane(round.tablet, crane, WORN, round.onTicket);
  const report = await closeOut(round.tablet, round.ticket);
  await round.tablet.sync();
  await round.desk.sync();
  const [finding] = (await craneFile(round.desk, crane)).findings;
  return { ...round, crane, finding, report };
}

async function quoted() {
  const round = await found();
  const { desk, site, tablet, person } = round;
  const quote = await draftQuote(desk, site.site_id);
  await priceLine(desk, quote, 0, ['Labor', '2', '137']);
  await desk.call('quotes.send', { id: quote });
  const repair = await answer(desk, quote, [true], 'PO-7');
  await edit(desk, repair, { assigned_to: person.id });
  await desk.sync();
  await tablet.sync();
  return { ...round, repair, onRepair: { ticket_id: repair.id } };
}

const photoFor = (device: Device, draft_id: string) =>
  device.call('files.attach', {
    draft_id,
    name: 'after.png',
    media_type: 'image/png',
    base64: SAMPLE_PNG,
  });

test("a repair's signed report says what was repaired, with what, for how long and on which order", async () => {
  const { tablet, desk, repair, onRepair, finding } = await quoted();
  tablet.link.fail('no signal');
  await tablet.work(repair);
  await usePart(tablet, repair, { description: 'Brake lining', quantity: '2' });
  const photos = [await photoFor(tablet, finding.id)];
  await tablet.call('defects.close', { id: finding.id, ...onRepair, note: 'Relined', photos });
  const id = await closeOut(tablet, repair);
  await tablet.call('tickets.complete', repair);
  tablet.link.heal();
  await expect.poll(() => tablet.sync()).toMatchObject({ unsent: 0 });
  await desk.sync();

  for (const device of [tablet, desk]) {
    const paper = await device.call('pdf.serviceReport', onRepair);
    expect(paper).toEqual(await device.call('pdf.report', { id }));
    expect(paper.report.cranes[0].findings[0].repair_photos).toMatchObject(photos);
    const { pages, text } = await printed(paper);
    expect(pages[0]).toMatch(/HOURS ON SITE 2 h PURCHASE ORDER PO-7 .* 1 Repaired .*Signed by/);
    expect(text).toMatch(
      /Repairs North 1 Repaired Main hoist: Hoist brake .*Relined.*Brake lining 2/,
    );
    expect(text).not.toMatch(/Reline the brake|\$|137/);
  }
});

test("a repair's photo reaches the next person who works at the site, and nobody else", async () => {
  const { tablet, desk, site, person, finding } = await found();
  const photo = await photoFor(tablet, finding.id);
  await tablet.call('defects.close', {
    id: finding.id,
    ticket_id: null,
    note: 'Relined',
    photos: [photo],
  });
  await tablet.sync();
  const next = await sendTo(company, desk, site);
  const wanted = { ...photo, owner_id: person.id };
  await expect
    .poll(() => next.tablet.call('files.read', wanted).catch(() => null))
    .toBe(SAMPLE_PNG);
  const stranger = await roundAt(company, 1);
  await expect(stranger.tablet.call('files.read', wanted)).rejects.toThrow();
});

test('close-out asks about a repair that was not marked, and completing the ticket does not contradict the report', async () => {
  const { tablet, repair, onRepair, crane, finding } = await quoted();
  await tablet.work(repair);
  const draft = await tablet.call('serviceReports.open', { ...onRepair, time_zone: ZONE });
  const { [`not_repaired:${finding.id}`]: _asked, ...others } = answersTo(draft);
  await expect(tablet.call('forms.submit', { id: draft.id, answers: others })).rejects.toThrow(
    'Why it was not repaired: North 1, Main hoist: Hoist brake',
  );
  const answers = answersTo(draft, { [finding.id]: said('Wrong lining sent') });
  await tablet.call('forms.submit', { id: draft.id, answers });
  await tablet.call('tickets.complete', repair);

  expect((await craneFile(tablet, crane)).findings).toMatchObject([{ status: 'open' }]);
  expect((await printed(await tablet.call('pdf.serviceReport', onRepair))).text).toContain(
    'Not repaired: Wrong lining sent',
  );
});

test('a repair that is recorded after the signature makes a revision, and the signed report stays', async () => {
  const { tablet, repair, onRepair, finding } = await quoted();
  await tablet.work(repair);
  const id = await closeOut(tablet, repair);
  const signed = await tablet.call('pdf.report', { id });
  await tablet.call('tickets.complete', { id: repair.id, repaired: [finding.id] });

  expect(await tablet.call('serviceReports.ofTicket', onRepair)).toMatchObject({
    is_outdated: true,
  });
  const { pages, name } = await printed(await tablet.call('pdf.serviceReport', onRepair));
  expect(name).toMatch(/, revision 2\.pdf$/);
  expect(pages[0]).toMatch(/UNSIGNED.* 1 Repaired .*The work has changed since report/);
  expect(await tablet.call('pdf.report', { id })).toEqual(signed);
  await closeOut(tablet, repair);
  expect(await tablet.call('serviceReports.ofTicket', onRepair)).toMatchObject({
    is_outdated: false,
  });
});

test.for(['with no ticket', 'on another ticket'])(
  "a finding that is repaired %s is in the first report's revision, with its repair",
  async (where) => {
    const { tablet, desk, site, ticket, finding } = await found();
    const other = await sendTo(company, desk, site);
    const ticket_id = where === 'with no ticket' ? null : other.ticket.id;
    await other.tablet.call('defects.close', { id: finding.id, ticket_id, note: 'Relined' });
    await other.tablet.sync();
    await tablet.sync();
    expect((await signAndPrint(tablet, ticket)).text).toMatch(
      /Revision 2.*Findings 1 repaired.*Repairs North 1 Repaired Main hoist: Hoist brake .*Relined.*It drifts/,
    );
  },
);

test('a finding that was still present, and is repaired elsewhere since, stays in that report', async () => {
  const { desk, site, crane, finding } = await found();
  const { tablet, ticket } = await sendTo(company, desk, { ...site, cranes: [crane] });
  for (const ticket_id of [null, null, ticket.id])
    await inspectCrane(tablet, crane, { hoist_brake: fault({ is_known: true }) }, { ticket_id });
  await tablet.sync();
  await desk.call('defects.certify', { id: finding.id, status: 'repaired', note: 'By the maker' });
  await desk.sync();
  await tablet.sync();
  expect((await signAndPrint(tablet, ticket)).text).toMatch(/Repairs North 1 .*By the maker/);
});

test('a finding that an amendment withdrew is in no report', async () => {
  const { tablet, site, ticket, onTicket } = await roundAt(company, 1);
  const amends = await inspectCrane(tablet, site.cranes[0], WORN, onTicket);
  const passed = { type: 'condition', status: 'Satisfactory', description: '' } as const;
  await inspectCrane(tablet, site.cranes[0], { hoist_brake: passed }, { ...onTicket, amends });
  await tablet.sync();
  const { report } = await tablet.call('pdf.report', { id: await closeOut(tablet, ticket) });
  expect(report.cranes).toMatchObject([{ result: 'clear', findings: [] }]);
});

test('a part that is added after the signature outdates the report, and clocking out does not', async () => {
  const { tablet, ticket, onTicket } = await found();
  await tablet.addCard(onTicket);
  expect(await tablet.call('serviceReports.ofTicket', onTicket)).toMatchObject({
    is_outdated: false,
  });
  await usePart(tablet, ticket, { description: randomUUID() });
  expect(await tablet.call('serviceReports.ofTicket', onTicket)).toMatchObject({
    is_outdated: true,
  });
});

test('a worn rope is not to be used until a new one is fitted, which the report and the record book show', async () => {
  const { tablet, desk, site, onTicket } = await roundAt(company, 1);
  const [id] = site.cranes;
  await inspectCrane(tablet, id, { rope_diameter: reading('9/16') }, onTicket);
  await tablet.sync();
  const fitter = await sendTo(company, desk, { ...site, cranes: [] });
  const ticket_id = fitter.ticket.id;
  const [finding] = (await craneFile(fitter.tablet, id)).findings;
  const worn = async () => wornPartOf(await craneFile(fitter.tablet, id), finding);
  await fitter.tablet.call('defects.close', { id: finding.id, ticket_id, note: 'Greased' });
  await expect(closeOut(fitter.tablet, fitter.ticket)).rejects.toThrow('needs a decision');
  const unsigned = await printed(await fitter.tablet.call('pdf.serviceReport', { ticket_id }));
  expect(unsigned.pages[0]).toMatch(
    /DO NOT USE 1 crane North 1 Not tagged out Main hoist: Rope diameter\. Measured 0\.5625 in/,
  );

  const { hoist, noun } = (await worn())!;
  expect(noun).toBe('rope');
  await fitter.tablet.call('components.fit', {
    id: randomUUID(),
    entry: {
      hoist_id: hoist.id,
      kind: 'rope_or_chain',
      identifier: 'R-2',
      rope_diameter: '5/8',
      ticket_id,
    },
  });
  expect(await worn()).toBeNull();
  const { pages, text } = await signAndPrint(fitter.tablet, fitter.ticket);
  expect(pages[0]).not.toContain('DO NOT USE');
  const name = `Demo ${fitter.person.employeeId}`;
  expect(text).toContain(
    `Main hoist: new rope R-2, diameter 0.625 in, in place of R-1. Fitted by ${name}`,
  );

  expect(pages[0]).toContain(`TECHNICIAN ${name}`);

  await fitter.tablet.sync();
  await desk.sync();
  const range = { start: '2020-01-01', end: '2099-01-01' };
  const book = await printed(await desk.call('pdf.recordBook', { id, time_zone: ZONE, range }));
  expect(book.text).toContain(`in place of R-1 ${name} #${fitter.person.employeeId}`);
  expect(book.text).toContain('Before replacement: 0.5625 in');
  expect(book.text).not.toContain('Do not use');

  const isOutdated = async () =>
    (await fitter.tablet.call('serviceReports.ofTicket', { ticket_id })).is_outdated;
  expect(await isOutdated()).toBe(false);
  await correctPart(fitter.tablet, id, 'rope_or_chain', { identifier: 'R-3' });
  expect(await isOutdated()).toBe(true);

  await correctPart(desk, id, 'rope_or_chain', { is_void: true });
  const lastYear = { start: '2020-01-01', end: '2020-12-31' };
  const old = await printed(
    await desk.call('pdf.recordBook', { id, time_zone: ZONE, range: lastYear }),
  );
  expect(old.pages[0]).toMatch(
    /Status today Do not use\. Not tagged out Main hoist: Rope diameter/,
  );
});

test('a repair that was marked by mistake is taken back offline, and outdates the report of a completed ticket', async () => {
  const { tablet, desk, repair, onRepair, finding, crane, person } = await quoted();
  await tablet.work(repair);
  await tablet.call('defects.close', { id: finding.id, ...onRepair, note: 'Relined' });
  await closeOut(tablet, repair);
  await tablet.call('tickets.complete', repair);
  await expect.poll(() => tablet.sync()).toMatchObject({ unsent: 0 });

  tablet.link.fail('no signal');
  await tablet.call('defects.reopen', finding);
  expect((await craneFile(tablet, crane)).findings).toMatchObject([{ status: 'open' }]);
  tablet.link.heal();
  await tablet.sync();
  await desk.sync();
  const name = `Demo ${person.employeeId}`;
  expect((await craneFile(desk, crane)).findings).toMatchObject([
    {
      status: 'open',
      certified_at: null,
      reopened_note: `Reopened by ${name}. ${name} had marked it as repaired: Relined`,
    },
  ]);
  expect(await tablet.call('serviceReports.ofTicket', onRepair)).toMatchObject({
    is_outdated: true,
  });
  const { text } = await printed(await desk.call('pdf.serviceReport', onRepair));
  expect(text).toMatch(/UNSIGNED.*Open Findings .*It drifts/);
});

test('close-out offers to release a crane whose finding was withdrawn', async () => {
  const { tablet, site, onTicket } = await roundAt(company, 1);
  const [equipment_id] = site.cranes;
  const amends = await inspectCrane(
    tablet,
    equipment_id,
    { rope_diameter: reading('0.56') },
    onTicket,
  );
  const refusal = { equipment_id, reason: 'Worn rope', told: 'Demo Manager' };
  await tablet.call('tagOuts.refuse', { id: randomUUID(), ...refusal });
  const mended = { amendment_reason: said('Misread'), rope_diameter: reading('0.61') };
  await inspectCrane(tablet, equipment_id, mended, { amends, ...onTicket });
  expect((await tablet.call('serviceReports.closeOut', onTicket)).cranes).toMatchObject([
    { may_release: true },
  ]);
});
