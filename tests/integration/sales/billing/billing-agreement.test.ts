import { randomUUID } from 'node:crypto';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { FREQUENT_ID, PERIODIC_ID } from '#shared/inspection/forms/shipped/index.ts';
import { timeKindSchema } from '#shared/pay/time-cards/kinds.ts';
import { amountOf, PER, sumOf } from '#shared/platform/money.ts';
import { stretchesOf } from '#shared/sales/billing/labor.ts';
import { queryBuilderFor } from '#main/db/open.ts';
import { purchaseOrderOf } from '#main/features/inspection/service-reports/purchase-order.ts';
import {
  approvalOf,
  beyondQuote,
  cardsOn,
  costsOn,
  inspectionsOn,
  partsOn,
} from '#main/features/sales/billing/work.ts';
import { anyDay, evaluate, slowRuns } from '#tests/support/agreement.ts';
import { fault, inspectCrane, register } from '#tests/support/cranes.ts';
import { create } from '#tests/support/desk.ts';
import { ZONE, type Device } from '#tests/support/device.ts';
import { answer, draftQuote, priceLine, setPrice, usePart } from '#tests/support/money.ts';
import { correct, enter } from '#tests/support/payroll.ts';
import { addContract, addSchedule } from '#tests/support/planning.ts';
import { openRecords } from '#tests/support/records.ts';
import { deskAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();
const LATCH = randomUUID();

/** Runs queries on the desk's own database, once it has synced. */
async function read<Result>(
  desk: Device,
  query: (db: ReturnType<typeof queryBuilderFor>) => Promise<Result>,
) {
  expect(await desk.sync()).toMatchObject({ unsent: 0 });
  const file = openRecords(desk.dataDir);
  return query(queryBuilderFor(file)).finally(() => file.close());
}

/** The repair ticket of a quote that charges for two latches. */
async function quotedTicket(
  desk: Device,
  site: { site_id: string; cranes: string[] },
  order: string | null,
) {
  await inspectCrane(desk, site.cranes[0], { controls: fault() });
  const id = await draftQuote(desk, site.site_id);
  await priceLine(desk, id, 0, ['Labor', '1.5', '125'], ['Latch', '2', '48.50', `part:${LATCH}`]);
  await desk.call('quotes.send', { id });
  return answer(desk, id, [true], order);
}

const anyWork = fc.record({
  isQuoted: fc.boolean(),
  cards: fc.array(
    fc.record({
      start: fc.nat(600),
      minutes: fc.integer({ min: 1, max: 300 }),
      kind: fc.constantFrom(...timeKindSchema.options),
      isVoid: fc.constantFrom(false, false, true),
    }),
    { maxLength: 4 },
  ),
  parts: fc.array(
    fc.record({
      part_id: fc.constantFrom(LATCH, LATCH, null),
      quantity: fc.constantFrom('1', '0.125', '2.675', '3'),
      is_void: fc.constantFrom(false, false, true),
    }),
    { maxLength: 4 },
  ),
  costs: fc.array(
    fc.constantFrom({ miles: '12.5' }, { cents: 1999 }, { miles: '3', is_void: true }),
    { maxLength: 3 },
  ),
  inspected: fc.array(fc.tuple(fc.nat(1), fc.constantFrom(FREQUENT_ID, PERIODIC_ID)), {
    maxLength: 3,
  }),
});

test('the app and the server count the same work on a ticket', async () => {
  const desk = await deskAt(company);
  await desk.call('prices.set', {
    item: `part:${LATCH}`,
    price: '48.50',
    is_taxable: true,
    part: { part_number: 'HL-77' },
  });
  await setPrice(desk, 'tax', '0');
  const person = await company.hire();
  await desk.sync();

  await fc.assert(
    fc.asyncProperty(anyWork, async ({ isQuoted, cards, parts, costs, inspected }) => {
      const site = await register(desk, ['1', '2']);
      const ticket = isQuoted
        ? await quotedTicket(desk, site, null)
        : await create(desk, { ticket_number: site.name });
      const ticket_id = ticket.id;
      for (const { start, minutes, kind, isVoid } of cards) {
        const clockIn = new Date(Date.UTC(2026, 5, 1, 8, start)).toISOString();
        const id = await enter(desk, person.id, clockIn, minutes / 60, { ticket_id, kind });
        if (isVoid) await correct(desk, id, { is_void: true });
      }
      for (const part of parts) await usePart(desk, ticket, part);
      for (const cost of costs)
        await desk.call('expenses.create', {
          id: randomUUID(),
          entry: { ticket_id, day: '2026-06-01', ...cost },
        });
      for (const [index, template_id] of inspected)
        await inspectCrane(
          desk,
          site.cranes[index],
          { finding: { type: 'text', value: 'Corrected' } },
          { ticket_id, template_id },
        );

      const onDesk = await read(desk, async (db) => {
        const approval = await approvalOf(db, ticket_id);
        const used = await partsOn(db, ticket_id, (recordedAt) => recordedAt);
        const calendar = {
          zone: ZONE,
          termsOn: () => ({ is_holiday: false, start: 420, end: 600 }),
        };
        const { mileage, expenses } = await costsOn(db, ticket_id);
        const lists = [
          stretchesOf(await cardsOn(db, ticket_id), calendar).map(({ kind, minutes }) => ({
            item: `time:${kind}`,
            quantity: minutes,
          })),
          [...(await inspectionsOn(db, ticket_id)), ...used, ...mileage, ...expenses],
          approval ? [...approval.charges, ...beyondQuote(used, approval)] : [],
        ];
        return lists.flatMap((list) =>
          [...Map.groupBy(list, ({ item }) => item)].map(([item, days]) => ({
            item,
            quantity: sumOf(days, ({ quantity }) => quantity),
          })),
        );
      });
      const onServer = await company.sql(
        "select item || ' ' || round(quantity) as work from private.work_on_ticket($1) where quantity > 0",
        ticket_id,
      );
      expect(
        new Set(
          onDesk.flatMap(({ item, quantity }) => (quantity === 0 ? [] : `${item} ${quantity}`)),
        ),
      ).toEqual(new Set(onServer.map(({ work }) => work)));
    }),
    slowRuns(10),
  );
});

test('the app and the server round a billed amount to the same cent', async () => {
  const anyPriced = fc.record({
    quantity: fc.oneof(
      fc.integer({ min: -99_999, max: 99_999 }),
      fc.constantFrom(30, 500, -500, 500_000),
    ),
    price: fc.integer({ min: -9_999_999, max: 9_999_999 }).map((parts) => parts / 100),
    per: fc.constantFrom(...Object.values(PER)),
  });
  await fc.assert(
    fc.asyncProperty(anyPriced, async (priced) => {
      const onServer = await evaluate(
        company,
        'private.amount_of($1::text::numeric, $2::text::numeric, $3::text::numeric)',
        priced.quantity,
        priced.price,
        priced.per,
      );
      expect(amountOf(priced)).toBe(Number(onServer));
    }),
    slowRuns(300),
  );
});

test('the app and the server find the same purchase order for a ticket', async () => {
  const desk = await deskAt(company);
  await company.setTime(new Date('2026-01-12T18:00Z'));
  const order = fc.constantFrom(null, 'PO-1', 'PO-2', 'PO-3');
  const anyOrders = fc.record({
    contracts: fc.array(fc.record({ po_number: order, starts_on: anyDay('2026-01-01', 3) }), {
      minLength: 2,
      maxLength: 3,
    }),
    ofQuote: fc.constantFrom(undefined, undefined, null, 'PO-7'),
    ofOffice: fc.constantFrom(null, null, null, 'PO-9'),
  });

  await fc.assert(
    fc.asyncProperty(anyOrders, async ({ contracts, ofQuote, ofOffice }) => {
      const site = await register(
        desk,
        contracts.map((_, index) => String(index)),
      );
      for (const [index, terms] of contracts.entries()) {
        const contract_id = await addContract(desk, site.customer_id, terms);
        await addSchedule(desk, {
          contract_id,
          site_id: site.site_id,
          first_due: '2026-01-20',
          cranes: [site.cranes[index]],
        });
      }
      const repair = ofQuote === undefined ? null : await quotedTicket(desk, site, ofQuote);
      await desk.sync();
      const id = String(
        await evaluate(
          company,
          'select ticket_id from dues where equipment_id = $1',
          site.cranes[0],
        ),
      );
      if (repair)
        await company.sql(
          'update quote_answers set ticket_id = $1 where ticket_id = $2',
          id,
          repair.id,
        );
      if (ofOffice)
        await company.sql(
          'insert into billings (id, completed_at, po_number) values ($1, now(), $2)',
          id,
          ofOffice,
        );

      expect(await read(desk, (db) => purchaseOrderOf(db, id))).toBe(
        await evaluate(company, 'private.purchase_order_of($1)', id),
      );
    }),
    slowRuns(14),
  );
});
