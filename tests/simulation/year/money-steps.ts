// What people do to prices, service calls, quotes and bills. Only the first desk is an admin's.
import { randomUUID } from 'node:crypto';
import { FREQUENT_ID, PERIODIC_ID } from '#shared/inspection/forms/shipped/index.ts';
import { shiftDate } from '#shared/platform/wall-time.ts';
import { register } from '#tests/support/cranes.ts';
import { create, edit } from '#tests/support/desk.ts';
import type { Device } from '#tests/support/device.ts';
import { addLine, issueRun, setPrice, usePart } from '#tests/support/money.ts';
import { at } from '#tests/support/payroll.ts';
import { checkBills } from './money-checks.ts';
import { ROPE } from './money-model.ts';
import type { Step, Year } from './year.ts';

/** In dollars. Travel has no rates for the bands, so it takes its regular one. */
const FIRST_PRICES = {
  'time:on_site': 135,
  'time:on_site:after_hours': 202.5,
  'time:on_site:weekend': 190,
  'time:on_site:holiday': 270,
  'time:travel': 85,
  [`inspection:${FREQUENT_ID}`]: 65,
  [`inspection:${PERIODIC_ID}`]: 240,
  [ROPE]: 4.1025,
  trip: 45,
  mileage: 0.725,
};

async function priceFrom(year: Year, item: string, starts_on: string, dollars: number) {
  const price = dollars.toFixed(4);
  const part = item === ROPE ? { part_number: 'WR-YEAR', unit: 'ft' } : undefined;
  await year.admin.call('prices.set', { item, price, starts_on, part, is_taxable: item === ROPE });
  year.money.setPrice(item, starts_on, Math.round(Number(price) * 10_000));
}

export async function addPrices(year: Year) {
  await year.company.sql('delete from prices');
  await year.admin.sync();
  for (const [item, dollars] of Object.entries(FIRST_PRICES))
    await priceFrom(year, item, year.today, dollars);
  await setPrice(year.admin, 'minimum', '3');
  await setPrice(year.admin, 'tax', '8.25');
  year.serviceSite = (await register(year.admin, [])).site_id;
}

/** One of the latest few, so that a ticket is often worked on again after it was billed. */
function someCall(year: Year, device: Device, where = 'true') {
  const tickets = device.sql(`
    select id from service_tickets where site_id = '${year.serviceSite}' and not is_removed and ${where}
    order by created_at desc limit 3`);
  return year.random.pick(tickets as { id: string }[]);
}

/** By day or by night, yesterday or the day before. */
async function recordWork(year: Year) {
  const { random, today } = year;
  const tablet = random.pick(year.tablets)!;
  const ticket = someCall(year, tablet);
  if (!ticket) return;
  const day = shiftDate(today, -1 - random.below(2));
  const start = Date.parse(at(day, random.pick(['06:10', '09:00', '15:45', '22:00'])!));
  const clock_out = new Date(start + (25 + random.below(480)) * 60_000).toISOString();
  await tablet.addCard({
    ticket_id: ticket.id,
    clock_in: new Date(start).toISOString(),
    clock_out,
  });
  if (random.chance(0.6)) {
    const quantity = String((1 + random.below(900)) / 10);
    await usePart(tablet, ticket, { part_id: ROPE.slice(5), quantity });
  }
  if (!random.chance(0.5)) return;
  const cost = random.chance(0.5)
    ? { miles: '37.5' }
    : { description: 'Tolls', cents: 100 + random.below(2000) };
  const entry = { ticket_id: ticket.id, day, ...cost };
  await tablet.call('expenses.create', { id: randomUUID(), entry });
}

async function someQuote(year: Year, desk: Device) {
  const quotes = desk.sql(`
    select id from quotes where site_id = '${year.serviceSite}' order by created_at desc limit 3`);
  const listed = year.random.pick(quotes as { id: string }[]);
  return listed && (await desk.call('quotes.get', listed))!.quote;
}

/** Settles what stops each ticket, and bills all that is ready. */
export async function billAll(year: Year) {
  const { admin } = year;
  if (year.offline.has(admin)) return;
  const queue = async () => (await admin.call('billing.queue', { limit: 200 })).items;
  for (const { id, stops, work } of await queue()) {
    if (stops.some((stop) => stop.includes('unsent work')))
      await admin.call('billing.setTerms', { id, changes: { skips_tablets: true } });
    for (const { priced_as } of work.filter(({ is_undecided }) => is_undecided))
      await setPrice(admin, priced_as, '0', id);
  }
  await admin.sync();
  const ready = (await queue()).filter(({ stops }) => stops.length === 0);
  if (ready.length > 0) await issueRun(admin, ready);
  await checkBills(year);
}

export const MONEY_STEPS: Record<string, [number, Step]> = {
  'change a price': [
    6,
    (year) => {
      const [item, dollars] = year.random.pick(Object.entries(FIRST_PRICES))!;
      const from = shiftDate(year.today, 1 + year.random.below(4));
      return priceFrom(year, item, from, dollars * (1 + year.random.below(30) / 100));
    },
  ],
  'take a service call': [
    5,
    (year, desk) =>
      create(desk, {
        ticket_number: randomUUID(),
        site_id: year.serviceSite,
        assigned_to: year.random.pick(year.technicians)!.id,
      }),
  ],
  'record work on a call': [14, recordWork],
  'change a part': [
    2,
    async (year, desk) => {
      const uses = desk.sql('select id, version from part_uses order by created_at desc limit 4');
      const use = year.random.pick(uses as { id: string; version: number }[]);
      const changes = year.random.chance(0.7) ? { quantity: '12.5' } : { is_void: true };
      if (use) await desk.call('part_uses.update', { ...use, changes });
    },
  ],
  'complete a call': [
    7,
    async (year, desk) => {
      const ticket = someCall(year, desk, "status <> 'completed'");
      if (ticket) await edit(desk, ticket, { status: 'completed' });
    },
  ],
  'send a quote': [
    2,
    async ({ serviceSite, today }, desk) => {
      const id = randomUUID();
      await desk.call('quotes.draft', { id, site_id: serviceSite, finding_ids: [], today });
      await addLine(desk, id, 'Brake', '410.33');
      await addLine(desk, id, 'Pendant', '95', '12.07');
      await desk.call('quotes.send', { id });
    },
  ],
  'revise a quote': [
    4,
    async (year, desk) => {
      const quote = await someQuote(year, desk);
      const id = quote && (await desk.call('quotes.revise', { ...quote, today: year.today }));
      if (id && year.random.chance(0.7)) await desk.call('quotes.send', { id });
    },
  ],
  'answer a quote': [
    7,
    async (year, desk) => {
      const { random, today } = year;
      const quote = await someQuote(year, desk);
      const line = random.pick(quote?.lines ?? []);
      if (!quote || !line) return;
      const [isApproved, ticket_id] = [random.chance(0.6), randomUUID()];
      const isReplaced = desk.sql(`
        select 1 from quotes where number = '${quote.number}' and revision > ${quote.revision}
          and instr(sent_lines, '${line.id}')`);
      await desk.call('quotes.answer', {
        ...{ id: quote.id, ticket_id, verdicts: { [line.id]: isApproved } },
        ...{ answered_by: 'Buyer', answered_on: today, po_number: null },
      });
      const madeTicket = desk.sql(`select 1 from service_tickets where id = '${ticket_id}'`);
      if (isReplaced.length > 0 && madeTicket.length > 0)
        throw new Error('A revision that was replaced has been approved');
    },
  ],
  bill: [5, billAll],
};
