import { expect, test } from 'vitest';
import { LOAD_TEST_ID } from '../../../src/shared/forms/shipped/index.ts';
import { localDate, shiftDate } from '../../../src/shared/wall-time.ts';
import {
  answersTo,
  closeOut,
  craneFile,
  fault,
  inspectCrane,
  reading,
  register,
  said,
  sendTo,
  tagOut,
} from '../../support/cranes.ts';
import { edit } from '../../support/desk.ts';
import { Device, ZONE } from '../../support/device.ts';
import { printed } from '../../support/printed.ts';
import { deskAt, useCompany } from '../../support/use-company.ts';

const company = useCompany();

async function aRound() {
  const desk = await deskAt(company);
  const site = await register(desk, ['North 1', 'North 2', 'North 3']);
  const sent = await sendTo(company, desk, site);
  await edit(desk, sent.ticket, { description: 'Slow payers' });
  await desk.sync();
  await sent.tablet.sync();
  return { desk, site, ...sent, onTicket: { ticket_id: sent.ticket.id } };
}

test('the report is made offline, leads with what is out of service, and holds nothing internal', async () => {
  const { tablet, site, ticket, onTicket } = await aRound();
  tablet.link.fail('no signal');
  await tablet.addCard({ ...onTicket, notes: 'Waited an hour' });
  await tablet.submitForm('2', ticket.id);
  await inspectCrane(tablet, site.cranes[0], {}, onTicket);
  await inspectCrane(tablet, site.cranes[1], { rope_diameter: reading('9/16') }, onTicket);
  await tagOut(tablet, site.cranes[1]);

  const { text, pages, name } = await printed(
    await tablet.call('papers.report', { id: await closeOut(tablet, ticket) }),
  );
  expect(name).toMatch(/^Report E-\d+-[0-9A-Z]{8}\.pdf$/);
  expect(pages[0]).toMatch(
    /^Demo Crane Service Report .*Partial: this report has no record of North 3\..*Out of Service.*North 2.*Worn rope.*North 1.*No findings/,
  );
  expect(text).toContain('Signed by Demo Foreman, Foreman');
  expect(text).toContain('9/16 (0.5625) in, failed');
  for (const internal of ['Slow payers', 'Waited an hour', 'Hazards'])
    expect(text).not.toContain(internal);
});

test('a signature covers the report as it was shown, and a later change makes a revision', async () => {
  const { tablet, desk, site, ticket, onTicket } = await aRound();
  const open = () => tablet.call('reports.open', { ...onTicket, time_zone: ZONE });
  const draft = await open();
  await tablet.call('forms.saveDraft', { id: draft.id, answers: answersTo(draft) });
  expect((await open()).answers).toHaveProperty('signature');
  await inspectCrane(tablet, site.cranes[0], { other: fault() }, onTicket);
  expect(Object.keys((await open()).answers).sort()).toEqual([
    'customer',
    'name',
    'summary',
    'title',
  ]);

  const first = await closeOut(tablet, ticket);
  await tablet.sync();
  expect(await tablet.call('reports.ofTicket', onTicket)).toMatchObject({ is_outdated: false });
  await tablet.call('defects.close', {
    id: (await craneFile(tablet, site.cranes[0])).findings[0].id,
    ...onTicket,
    note: 'Welded',
  });
  expect(await tablet.call('reports.ofTicket', onTicket)).toMatchObject({ is_outdated: true });
  const second = await closeOut(tablet, ticket);
  await tablet.sync();
  await desk.sync();

  const [signed, revised] = [
    await desk.call('papers.report', { id: first }),
    await desk.call('papers.report', { id: second }),
  ];
  expect(signed.report).toMatchObject({
    revision: 1,
    cranes: [{ findings: [{ status: 'open' }] }, {}, {}],
  });
  expect(revised.report).toMatchObject({
    revision: 2,
    replaces: signed.report.number,
    cranes: [{ findings: [{ status: 'repaired' }] }, {}, {}],
  });
});

test("whoever takes a ticket over can print the first technician's inspections with no signal", async () => {
  const { tablet, desk, site, ticket, onTicket } = await aRound();
  await inspectCrane(tablet, site.cranes[0], {}, onTicket);
  await tablet.sync();
  const person = await company.hire();
  await desk.sync();
  await edit(desk, ticket, { assigned_to: person.id });
  await desk.sync();
  const next = await Device.of(company, person);
  await expect.poll(() => next.sql('select id from fetched_forms')).toHaveLength(1);
  next.link.fail('no signal');
  expect(
    (await next.call('papers.report', { id: await closeOut(next, ticket) })).forms,
  ).toHaveLength(1);
});

test('the record book has each inspection, repair, tag-out and load test, and the months with none', async () => {
  const { tablet, desk, site } = await aRound();
  const [id] = site.cranes;
  const today = localDate(new Date(), ZONE);
  const longAgo = shiftDate(today, -100);
  await inspectCrane(tablet, id, { date: said(longAgo), hook: fault({ severity: 'safety' }) });
  const ids = [await tagOut(tablet, id)];
  await tablet.call('defects.close', {
    id: (await craneFile(tablet, id)).findings[0].id,
    ticket_id: null,
    note: 'New hook',
  });
  await inspectCrane(tablet, id, { test_load: reading('12.5') }, { template_id: LOAD_TEST_ID });
  await tablet.call('tagOuts.release', { ids, note: 'Held 125%' });
  await tablet.sync();
  await desk.sync();

  const book = await desk.call('papers.recordBook', {
    id,
    time_zone: ZONE,
    range: { start: longAgo, end: today },
  });
  expect(book.months_missed).toContain(shiftDate(today, -50).slice(0, 7));
  const { text } = await printed(book);
  for (const words of [
    'Frequent Inspection',
    'Load Test',
    'New hook',
    'Held 125%',
    '12.5 ton',
    'Main hoist: Rope diameter',
  ])
    expect(text).toContain(words);
});
