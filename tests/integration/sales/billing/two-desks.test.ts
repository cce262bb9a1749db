import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { register } from '#tests/support/cranes.ts';
import { create, edit } from '#tests/support/desk.ts';
import { Device } from '#tests/support/device.ts';
import { issueRun, setPrice, usePart } from '#tests/support/money.ts';
import { correct } from '#tests/support/payroll.ts';
import { Random } from '#tests/support/random.ts';
import { deskAt, useCompany } from '#tests/support/use-company.ts';

// A tablet records and mends work while two desks correct it and bill, each with a link that comes
// and goes. The model knows only the last state of each card and part.

const company = useCompany();
const [RATE, TAX_RATE] = [12_533, 82_500];
const rounded = (top: number, bottom: number) => Math.floor((2 * top + bottom) / (2 * bottom));
const sum = (figures: number[]) => figures.reduce((left, right) => left + right, 0);

test.each([1, 2, 3, 4])(
  'seed %i: nothing is billed twice or missed, and each run is the sum of its lines',
  async (seed) => {
    const random = new Random(seed);
    const desks = [await deskAt(company), await deskAt(company)];
    const { site_id, customer_id } = await register(desks[0], []);
    await setPrice(desks[0], 'time:on_site', '125.33', customer_id);
    await setPrice(desks[0], 'tax', '8.25', customer_id);
    const person = await company.hire();
    await desks[0].sync();
    const tickets: string[] = [];
    for (const turn of [1, 2, 3]) {
      const ticket = await create(desks[0], {
        ticket_number: `${seed}-${turn}`,
        site_id,
        assigned_to: person.id,
      });
      await edit(desks[0], ticket, { status: 'completed' });
      tickets.push(ticket.id);
    }
    for (const desk of desks) await desk.sync();
    const tablet = await Device.of(company, person);

    const cards: { id: string; ticket: string; minutes: number; desk: Device }[] = [];
    const parts: { id: string; ticket: string; tenths: number; cents: number }[] = [];
    let runs = 0;
    async function billAt(desk: Device) {
      const { items } = await desk.call('billing.queue', {});
      const ready = items.filter(({ id, stops }) => tickets.includes(id) && stops.length === 0);
      if (ready.length === 0) return;
      await issueRun(desk, ready).then(
        () => (runs += 1),
        (error) =>
          expect(error.message).toMatch(
            /needs a connection|yet to confirm|just changed|just issued|other work|No price/,
          ),
      );
    }

    const steps = [
      async () => {
        const [ticket, minutes] = [random.pick(tickets)!, 1 + random.below(170)];
        const clock_in = tablet.hoursAgo(4 + 3 * cards.length);
        const clock_out = new Date(Date.parse(clock_in) + minutes * 60_000).toISOString();
        cards.push({
          id: await tablet.addCard({ ticket_id: ticket, clock_in, clock_out }),
          ticket,
          minutes,
          desk: random.pick(desks)!,
        });
      },
      async () => {
        const [ticket, tenths, cents] = [
          random.pick(tickets)!,
          1 + random.below(99),
          1 + random.below(9999),
        ];
        const id = await usePart(tablet, { id: ticket }, { quantity: String(tenths / 10) });
        await setPrice(desks[0], `written:${id}`, (cents / 100).toFixed(2), ticket);
        parts.push({ id, ticket, tenths, cents });
      },
      async () => {
        const part = random.pick(parts);
        if (!part) return;
        part.tenths = random.below(30);
        const changes =
          part.tenths === 0
            ? { is_void: true }
            : { is_void: false, quantity: String(part.tenths / 10) };
        await tablet.call('part_uses.update', { id: part.id, version: 1, changes });
      },
      async () => {
        const part = random.pick(parts);
        if (!part) return;
        part.cents = random.below(9999);
        await setPrice(desks[0], `written:${part.id}`, (part.cents / 100).toFixed(2), part.ticket);
      },
      async () => {
        const card = random.pick(
          cards.filter(
            ({ id, desk, minutes }) =>
              minutes > 0 && desk.sql(`select 1 from time_cards where id = '${id}'`).length > 0,
          ),
        );
        if (!card) return;
        const ticket = random.pick(tickets)!;
        await correct(
          card.desk,
          card.id,
          ticket === card.ticket ? { is_void: true } : { ticket_id: ticket },
        );
        Object.assign(card, ticket === card.ticket ? { minutes: 0 } : { ticket });
      },
      () =>
        random
          .pick([tablet, ...desks])!
          .link.fail(random.pick(['no signal', 'reply lost'] as const)!),
      async () => {
        for (const device of [tablet, ...desks].filter(() => random.chance(0.8))) {
          device.link.heal();
          await device.sync();
        }
      },
      () => Promise.all(desks.map(billAt)),
    ];
    for (let turn = 0; turn < 70; turn++) await random.pick([...steps, ...steps.slice(-2)])!();

    for (const device of [tablet, ...desks, tablet, ...desks]) {
      device.link.heal();
      await device.sync();
    }
    await billAt(desks[0]);
    await desks[1].sync();
    expect(
      (await desks[1].call('billing.queue', {})).items.filter(({ id }) => tickets.includes(id)),
    ).toEqual([]);
    expect(runs).toBeGreaterThan(2);

    for (const id of tickets) {
      const minutes = sum(cards.filter(({ ticket }) => ticket === id).map((card) => card.minutes));
      const goods = sum(
        parts
          .filter(({ ticket }) => ticket === id)
          .map(({ tenths, cents }) => rounded(tenths * cents, 10)),
      );
      const lines = await company.sql(
        'select item, quantity::integer, amount::integer from billing_lines where ticket_id = $1',
        id,
      );
      expect(
        sum(
          lines
            .filter(({ item }) => item === 'time:on_site')
            .map(({ quantity }) => Number(quantity)),
        ),
      ).toBe(minutes);
      expect(sum(lines.map(({ amount }) => Number(amount)))).toBe(
        rounded(minutes * RATE, 60) + goods + rounded(goods * TAX_RATE, 1e6),
      );
    }
    for (const { id, total } of (await desks[1].call('billing.runs', {})).items) {
      const csv = Buffer.from(
        (await desks[1].call('billing.file', { id, format: 'csv' })).base64,
        'base64',
      ).toString();
      const rows = Papa.parse<{ Amount: string }>(csv, { header: true, skipEmptyLines: true }).data;
      expect(sum(rows.map(({ Amount }) => Number(Amount.replace('.', ''))))).toBe(total);
    }
  },
);
