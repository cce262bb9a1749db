import { describe, expect, test } from 'vitest';
import { TABLES } from '#shared/tables.ts';
import type { Company } from '#tests/support/company.ts';
import {
  closeOut,
  fault,
  fitPart,
  inspectCrane,
  reading,
  register,
  said,
  sendTo,
  tagOut,
} from '#tests/support/cranes.ts';
import { create, edit } from '#tests/support/desk.ts';
import { DAY, Device } from '#tests/support/device.ts';
import { answer, bill, draftQuote, priceLine, setPrice, usePart } from '#tests/support/money.ts';
import { cardFields, operation, push } from '#tests/support/operations.ts';
import { deskAt, technicianAt, useCompany } from '#tests/support/use-company.ts';

/** These say when devices and QuickBase were last heard from, and not what anyone did. */
const LOGS = ['devices', 'ticket_receipts', 'sync_logs', 'submission_deliveries'];

async function tablesOf(company: Company) {
  const tables: Record<string, unknown> = {};
  for (const { name } of TABLES.filter((table) => !LOGS.includes(table.name))) {
    // These count or date the server's own writes.
    const stamps = `{txid, version, created_at, updated_at, dispatched_at ${name === 'billings' ? ', revision' : ''}}`;
    const rows = await company.sql(
      `select to_jsonb(t) - '${stamps}'::text[] as row from ${name} as t order by id`,
    );
    tables[name] = rows.map(({ row }) => row);
  }
  return tables;
}

async function syncInTurn(...devices: Device[]) {
  for (const device of devices) await device.sync();
}

/** Two rounds by two technicians on the same cranes, with a repair quoted and the work billed. */
async function workAfterBackup(company: Company) {
  const desk = await deskAt(company);
  const spareSite = await register(desk, ['Spare']);
  const [first, second] = [
    await sendTo(company, desk, spareSite),
    await sendTo(company, desk, spareSite),
  ];
  await setPrice(desk, 'time:on_site', '125');
  await syncInTurn(desk);
  const restore = await company.backUp();

  const site = await register(desk, ['North 1', 'North 2']);
  const [worn, sound] = site.cranes;
  const parts: string[] = [];
  const round = async ({ person, tablet }: typeof first, work: (on: object) => Promise<void>) => {
    const { ticket } = await sendTo(company, desk, site, person);
    await tablet.sync();
    await work({ ticket_id: ticket.id });
    parts.push(await usePart(tablet, ticket, { description: 'Latch' }));
    await tablet.work(ticket);
    await closeOut(tablet, ticket);
    await tablet.call('tickets.complete', ticket);
    await syncInTurn(tablet, desk);
    return ticket;
  };

  let tag = '';
  const firstTicket = await round(first, async (on) => {
    await inspectCrane(first.tablet, worn, { controls: fault(), hoist_brake: fault() }, on);
    await inspectCrane(first.tablet, sound, {}, on);
    tag = await tagOut(first.tablet, worn);
  });
  const quote = await draftQuote(desk, site.site_id);
  for (const index of [0, 1]) await priceLine(desk, quote, index, ['Labor', '1', '125']);
  await desk.call('quotes.send', { id: quote });
  await answer(desk, quote, [true, false]);

  await round(second, async (on) => {
    await fitPart(second.tablet, worn, { identifier: 'R-2', rope_diameter: '5/8' });
    await second.tablet.call('tagOuts.release', { ids: [tag], note: 'Ran it with a load' });
    await inspectCrane(second.tablet, worn, { finding: said('Corrected') }, on);
    await inspectCrane(second.tablet, sound, { rope_diameter: reading('0.62') }, on);
  });
  await setPrice(desk, 'tax', '0');
  await setPrice(desk, `written:${parts[0]}`, '6.15', firstTicket.id);
  await bill(desk, firstTicket);
  await syncInTurn(desk, first.tablet, second.tablet);
  return { restore, devices: { desk, first: first.tablet, second: second.tablet } };
}

describe.each([
  ['desk', 'first', 'second'],
  ['desk', 'second', 'first'],
  ['first', 'desk', 'second'],
  ['first', 'second', 'desk'],
  ['second', 'desk', 'first'],
  ['second', 'first', 'desk'],
] as const)('after a restore, reconnecting %s, %s and %s', (...order) => {
  const company = useCompany();

  test('gives the tables that were lost, with nothing parked', async () => {
    const { restore, devices } = await workAfterBackup(company);
    const lost = await tablesOf(company);
    expect(lost.billing_lines).not.toEqual([]);

    await restore();
    await company.sql('call private.start_new_epoch()');
    for (let turn = 0; turn < 8; turn++)
      for (const name of order) expect(await devices[name].sync()).toMatchObject({ parked: 0 });

    for (const name of order) expect((await devices[name].call('sync.waiting')).items).toEqual([]);
    expect(await tablesOf(company)).toEqual(lost);
  });
});

describe('work that waits', () => {
  const company = useCompany();

  test('is stored after three days if what it needs never comes, and linked if it comes later', async () => {
    const { person, tablet } = await technicianAt(company);
    const restore = await company.backUp();
    const ticket = await company.assign(person);
    await tablet.sync();
    await tablet.addCard({ ticket_id: ticket.id });
    await tablet.sync();
    await restore();
    await company.sql('call private.start_new_epoch()');
    expect(await tablet.sync()).toMatchObject({ unsent: 1, parked: 0 });
    expect(await tablet.cards()).toHaveLength(1);

    await company.setTime(new Date(Date.now() + 3 * DAY + 60_000));
    expect(await tablet.sync()).toMatchObject({ unsent: 0 });
    await company.setTime(null);
    expect(await company.cardsOf(person)).toMatchObject([{ ticket_id: null, total_hours: 2 }]);

    await company.syncQuickBase();
    await company.syncQuickBase();
    expect(await company.cardsOf(person)).toMatchObject([{ ticket_id: ticket.id, flags: [] }]);
  });

  test('is not sent again with every poll', async () => {
    const { person, tablet } = await technicianAt(company);
    const restore = await company.backUp();
    const ticket = await company.assign(person);
    await tablet.sync();
    await tablet.addCard({ ticket_id: ticket.id });
    await restore();
    await company.sql('call private.start_new_epoch()');
    await tablet.sync();
    expect(await tablet.sync()).toMatchObject({ waiting: 1 });

    const before = tablet.link.pushes().length;
    for (let poll = 0; poll < 12; poll++) await tablet.nextAttempt();
    expect(tablet.link.pushes().length - before).toBeLessThan(5);
  });

  test('keeps its first order when some of it was loaded from a file', async () => {
    const person = await company.hire();
    const [first, spare] = [await Device.of(company, person), await Device.of(company, person)];
    const restore = await company.backUp();
    const id = await first.addCard();
    await syncInTurn(first, spare);
    first.link.fail('no signal');
    await first.editCard(id, { break_minutes: 10 });
    await spare.editCard(id, { notes: 'From the spare' });
    await spare.sync();
    await spare.call('sync.loadWork', await first.saveWork());
    await spare.sync();

    await restore();
    await company.sql('call private.start_new_epoch()');
    await syncInTurn(spare, spare, spare);
    expect(await company.cardsOf(person)).toMatchObject([
      { break_minutes: 10, notes: 'From the spare' },
    ]);
  });

  test('does not include a new ticket whose number is taken, which can be corrected at once', async () => {
    const [one, two] = [await deskAt(company), await deskAt(company)];
    await create(one, { ticket_number: 'R77' });
    await one.sync();
    const ticket = await create(two, { ticket_number: 'R77' });
    await company.sql('call private.start_new_epoch()');
    expect(await two.sync()).toMatchObject({ parked: 1 });

    await edit(two, ticket, { ticket_number: 'R78' });
    expect(await two.sync()).toMatchObject({ unsent: 0 });
    expect(await company.ticket(ticket)).toMatchObject({ ticket_number: 'R78' });
  });

  test('cannot shed its flags with an acceptance that was given for other work', async () => {
    const person = await company.hire();
    const usual = operation('time_card.create', crypto.randomUUID(), cardFields());
    const [{ acceptance }] = await push(person.client, usual);
    const id = crypto.randomUUID();
    const tomorrow = (hours: number) =>
      new Date(Date.now() + DAY + hours * 3_600_000).toISOString();
    const early = cardFields({ clock_in: tomorrow(0), clock_out: tomorrow(2) });
    await push(
      person.client,
      operation('time_card.create', id, early, {
        acceptance: { ...acceptance, flags: { [id]: [] } },
      }),
    );
    const [card] = await company.sql('select flags from time_cards where id = $1', id);
    expect(card.flags).toContain('future');
  });
});

describe('a card that is sent again by someone who has left since', () => {
  const company = useCompany();

  test('pays what it paid before the restore', async () => {
    const { person, tablet } = await technicianAt(company);
    const restore = await company.backUp();
    await tablet.addCard();
    await tablet.sync();
    await restore();
    await company.sql('update profiles set is_active = false where id = $1', person.id);
    for (let turn = 0; turn < 2; turn++) await tablet.call('sync.now');
    expect(await company.cardsOf(person)).toMatchObject([{ total_hours: 2, flags: [] }]);
  });
});
