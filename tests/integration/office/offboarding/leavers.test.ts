import { globSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { Person } from '#tests/support/company.ts';
import { DAY, Device, HOUR } from '#tests/support/device.ts';
import { deskAt, technicianAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();
const hoursOf = async (person: Person) =>
  (await company.cardsOf(person)).map((card) => (card.voided_at ? 'void' : card.total_hours));
const tracesOf = (person: Person, tablet: Device) =>
  globSync(join(tablet.dataDir, `*/*${person.id}*`));

async function heldFrom(person: Person, desk: Device) {
  await desk.sync();
  const held = await desk.call('offboarding.heldWork');
  const isTheirs = ({ name }: { name: string }) => name === `Demo ${person.employeeId}`;
  return {
    cards: held.cards.filter(isTheirs),
    forms: held.forms.filter(isTheirs),
    left: held.left.filter(isTheirs),
  };
}

async function startDraft(tablet: Device) {
  const { id, template } = await tablet.openForm('5');
  const file = await tablet.call('files.attach', {
    draft_id: id,
    name: 'rope.bin',
    media_type: '',
    base64: btoa('Rope'),
  });
  const line = template.lines.find(({ type }) => type === 'file')!;
  await tablet.call('forms.saveDraft', { id, answers: { [line.id]: { ...file, type: 'file' } } });
  return file;
}

test('all that a leaver did is delivered and held, their tablet is erased, and an admin decides', async () => {
  const { person, ticket, tablet } = await technicianAt(company);
  await tablet.work(ticket);
  await tablet.addCard({ clock_in: tablet.hoursAgo(9), clock_out: tablet.hoursAgo(4) });
  await tablet.call('tickets.complete', ticket);
  const file = await startDraft(tablet);
  const date = (await tablet.cards())[0].work_date;
  await company.setActive(person, false);

  await tablet.syncUntilErased();
  expect(await tablet.call('session.get')).toMatchObject({ user: null, departed: [person.email] });
  expect([...tracesOf(person, tablet), ...globSync(join(tablet.dataDir, 'secrets/*'))]).toEqual([]);
  await company.deliver();
  expect([await hoursOf(person), company.deliveredBy(person).headers]).toEqual([[0, 0], []]);

  const desk = await deskAt(company);
  const { cards, forms, left } = await heldFrom(person, desk);
  const preview = await desk.call('payroll.preview', { date });
  expect(preview.owed.total).toBe(0);
  expect(preview.cautions).toContain(
    `Not paid until accepted under Held Work: Demo ${person.employeeId} (7.00 hours)`,
  );
  expect(left.map(({ reason }) => reason).sort()).toEqual([
    'It was begun, and never submitted.',
    'Your account has been deactivated.',
  ]);
  expect(await desk.call('files.read', { ...file, owner_id: person.id })).toBe(btoa('Rope'));

  await desk.call('offboarding.decideCard', { ...cards[0], is_accepted: true });
  await desk.call('offboarding.decideCard', { ...cards[1], is_accepted: false });
  await desk.call('offboarding.decideForm', { ...forms[0], is_accepted: true });
  await desk.call('offboarding.decideForm', { ...forms[1], is_accepted: false });
  for (const work of left) await desk.call('offboarding.seeLeftWork', work);
  expect(await heldFrom(person, desk)).toMatchObject({
    cards: [],
    forms: [{ is_declined: true }],
    left: left.map(({ id }) => ({ id, is_seen: true })),
  });
  await company.deliver();
  expect((await hoursOf(person)).sort()).toEqual([5, 'void']);
  expect(company.deliveredBy(person).headers).toMatchObject([{ key: forms[0].id }]);
});

test("a leaver's edit of a card that counts moves no pay until it is accepted", async () => {
  const { person, tablet } = await technicianAt(company);
  tablet.clock.stop();
  const id = await tablet.addCard();
  await tablet.sync();
  await tablet.editCard(id, { clock_in: tablet.hoursAgo(11), notes: 'Longer' });
  await company.setActive(person, false);
  await tablet.syncUntilErased();
  expect(await company.cardsOf(person)).toMatchObject([{ total_hours: 2, notes: 'Longer' }]);

  const desk = await deskAt(company);
  const { cards } = await heldFrom(person, desk);
  expect(cards).toMatchObject([{ counted: { hours: 2 }, asked: { hours: 10 } }]);
  await desk.call('offboarding.decideCard', { ...cards[0], is_accepted: true });
  await desk.sync();
  expect(await hoursOf(person)).toEqual([10]);
});

test('a leaver who signs in afresh is told, and can start nothing', async () => {
  const { person, tablet } = await technicianAt(company);
  await tablet.addCard({ clock_out: null });
  await company.setActive(person, false);
  await tablet.sync();
  await expect(tablet.addCard()).rejects.toThrow('takes no new work');
  expect([await tablet.tickets(), await tablet.call('forms.templates')]).toEqual([[], []]);

  const spare = await Device.connectTo(company);
  await spare.signIn(person);
  await spare.syncUntilErased();
  expect((await spare.call('session.get')).departed).toEqual([person.email]);
});

test('after 30 days nothing is taken or erased, and an admin loads the saved file for review, once', async () => {
  const { person, tablet } = await technicianAt(company);
  await tablet.addCard();
  const form = await tablet.submitFile(Buffer.from('Hook'));
  await startDraft(tablet);
  await company.setActive(person, false);
  tablet.clock.offsetMs = 30 * DAY + HOUR;
  await company.setTime(tablet.clock.now());

  await tablet.sync();
  expect(await tablet.call('sync.parked')).toMatchObject([
    { reason: expect.stringContaining('over 30 days ago') },
    {},
  ]);
  await expect.poll(() => tablet.call('files.failing')).toHaveLength(1);
  expect([await hoursOf(person), await tablet.tickets()]).toEqual([[], []]);

  const [desk, saved] = [await deskAt(company), await tablet.saveWork()];
  for (let time = 0; time < 2; time++) await desk.call('offboarding.loadWork', saved);
  expect(await heldFrom(person, desk)).toMatchObject({
    cards: [{ asked: { hours: 2 } }],
    forms: [{ id: form.id }],
    left: [{}],
  });
  expect(await desk.call('files.read', { ...form.file, owner_id: person.id })).toBe(btoa('Hook'));
});

test("an admin cannot put work in an active person's name", async () => {
  const { person, tablet } = await technicianAt(company);
  await tablet.addCard();
  await expect(
    (await deskAt(company)).call('offboarding.loadWork', await tablet.saveWork()),
  ).rejects.toThrow('has not been deactivated');
  expect(await hoursOf(person)).toEqual([]);
});

test.each(['signed out', 'lost their session'])(
  'someone who had %s is erased too, and cannot get in offline',
  async (state) => {
    const { person, tablet } = await technicianAt(company);
    if (state === 'signed out') await tablet.call('session.signOut');
    else await person.client.auth.signOut({ scope: 'global' });
    await tablet.call('sync.now');
    await company.setActive(person, false);

    await tablet.restart();
    await expect.poll(() => tracesOf(person, tablet)).toEqual([]);
    tablet.link.fail('no signal');
    await expect(tablet.signIn(person)).rejects.toThrow('Cannot reach');
  },
);

test.each(['stays online', 'gets its signal back'])(
  'a shared tablet that %s at the sign-in page stops letting a leaver in, with no tap',
  async (state) => {
    const { person, tablet } = await technicianAt(company);
    await tablet.call('session.signOut');
    await tablet.call('sync.now');
    await company.setActive(person, false);

    if (state === 'gets its signal back') {
      tablet.link.fail('no signal');
      tablet.clock.runTimers(HOUR);
      await expect.poll(() => tablet.clock.delays).toEqual([60_000]);
      tablet.link.heal();
    }
    tablet.clock.runTimers(state === 'stays online' ? HOUR : 60_000);
    await expect.poll(() => tracesOf(person, tablet)).toEqual([]);
    tablet.link.fail('no signal');
    await expect(tablet.signIn(person)).rejects.toThrow('Cannot reach');
  },
);
