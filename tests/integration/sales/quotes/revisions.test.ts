import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { totalsOf } from '#shared/sales/quotes/lines.ts';
import { register } from '#tests/support/cranes.ts';
import { edit } from '#tests/support/desk.ts';
import type { Device } from '#tests/support/device.ts';
import {
  addLine,
  answer,
  bill,
  draftQuote,
  priceLine,
  pricesOn,
  quoteFile,
  reprice,
  setPrice,
  TODAY,
} from '#tests/support/money.ts';
import { printed } from '#tests/support/printed.ts';
import { deskAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();

async function drafted(lines: Record<string, string>) {
  const desk = await deskAt(company);
  const site = await register(desk, []);
  const id = await draftQuote(desk, site.site_id);
  for (const [title, price] of Object.entries(lines)) await addLine(desk, id, title, price);
  return { desk, site, id };
}

const send = (desk: Device, id: string) => desk.call('quotes.send', { id });
const revise = (desk: Device, id: string) => desk.call('quotes.revise', { id, today: TODAY });

test('only the latest revision can be answered, even at a desk that has not heard of it', async () => {
  const { desk, id } = await drafted({ Brake: '500' });
  await send(desk, id);
  await answer(desk, id, [false]);
  await desk.sync();
  const other = await deskAt(company);
  const next = await revise(desk, id);
  await reprice(desk, next, 0, 0, '400');
  await send(desk, next);
  await expect(answer(desk, id, [true])).rejects.toThrow(
    'Record the answer on its latest revision',
  );
  await desk.sync();

  const late = await answer(other, id, [true]);
  await other.sync();
  expect(JSON.stringify(await other.call('sync.parked'))).toContain(
    'has been revised and sent again',
  );
  expect(await company.ticket(late)).toBeUndefined();
  const replaced = (await printed(await quoteFile(desk, id))).text;
  expect(replaced).toContain('A later revision replaces');
  expect(replaced).not.toMatch(/Your Answer|Decline/);
});

test('a line that is approved leaves the draft, and comes back if the approval is taken back', async () => {
  const { desk, id } = await drafted({ Brake: '500', Hook: '90' });
  await send(desk, id);
  const next = await revise(desk, id);
  await answer(desk, id, [true]);
  expect(await pricesOn(desk, next)).toEqual(['Hook 90']);
  await answer(desk, id, [false]);
  expect(await pricesOn(desk, next)).toEqual(['Brake 500', 'Hook 90']);
  await answer(desk, id, [true]);
  await send(desk, next);
  expect(await desk.sync()).toMatchObject({ unsent: 0 });
  expect((await quoteFile(desk, next)).quote).toMatchObject({
    lines: [{ title: 'Hook' }],
    left_out: null,
  });
});

test('a line that another desk approved before the revision arrived cannot be declined there', async () => {
  const { desk, id } = await drafted({ Brake: '500', Hook: '90' });
  await send(desk, id);
  await desk.sync();
  const other = await deskAt(company);
  const next = await revise(desk, id);
  await send(desk, next);
  await answer(other, id, [true]);
  await other.sync();
  await desk.sync();
  await expect(answer(desk, next, [false])).rejects.toThrow('approved in another revision');
  await answer(desk, next, [null, false]);
  await desk.sync();
  expect((await quoteFile(desk, next)).quote.state).toBe('answered');
});

test("a revision shows how it differs from today's prices and tax, and takes them at once", async () => {
  const { desk, site, id } = await drafted({ Brake: '1', Hook: '90' });
  await setPrice(desk, 'tax', '0');
  await desk.call('quotes.saveTerms', { id, changes: { tax_rate: '8.25' } });
  await priceLine(desk, id, 0, ['Labor', '2', '125', 'time:on_site']);
  await send(desk, id);
  await setPrice(desk, 'time:on_site', '140', site.customer_id, true);
  await setPrice(desk, 'tax', '9', site.site_id);
  const next = await revise(desk, id);
  expect(await desk.call('quotes.priceChanges', { id: next })).toEqual([
    'Labor: $125.00 here, $140.00 today.',
    'Tax: 8.25% here, 9% today.',
  ]);
  await desk.call('quotes.takePrices', { id: next });
  expect(await desk.call('quotes.priceChanges', { id: next })).toEqual([]);
  expect(await pricesOn(desk, next)).toEqual(['Brake 140', 'Hook 90']);
  expect((await quoteFile(desk, next)).quote.tax_rate).toBe(90_000);
  expect(await pricesOn(desk, id)).toEqual(['Brake 125', 'Hook 90']);
});

test('a discount on the whole quote is shared among its lines, to the cent', async () => {
  const { desk, id } = await drafted({ Brake: '100', Hook: '100', Rope: '100', Discount: '-100' });
  await send(desk, id);
  expect(await pricesOn(desk, id)).toEqual([
    'Brake 100 -33.33',
    'Hook 100 -33.34',
    'Rope 100 -33.33',
  ]);
  const ticket = await answer(desk, id, [true, false, true]);
  await edit(desk, ticket, { status: 'completed' });
  expect(await bill(desk, ticket)).toMatchObject({ total: 13_334 });
  const { quote } = await quoteFile(desk, id);
  expect([totalsOf(quote.lines, 0).total, quote.left_out]).toEqual([20_000, null]);

  const tooMuch = await drafted({ Brake: '100', Discount: '-101' });
  await expect(send(tooMuch.desk, tooMuch.id)).rejects.toThrow("more than the quote's charges");
});

test('a purchase order is corrected by itself, and offered for the next approval', async () => {
  const { desk, id } = await drafted({ Brake: '500', Hook: '90' });
  await send(desk, id);
  const ticket = await answer(desk, id, [true], 'PO-1');
  await desk.call('quotes.setOrder', { id, ticket_id: ticket.id, po_number: 'PO-7' });
  await edit(desk, ticket, { status: 'completed' });
  expect((await bill(desk, ticket)).bills).toMatchObject([{ po_number: 'PO-7' }]);
  expect((await company.ticket(ticket)).description).toContain('purchase order PO-7.');
  expect((await quoteFile(desk, id)).latest_order).toBe('PO-7');
});

test('an answer cannot be dated after today', async () => {
  const { desk, id } = await drafted({ Brake: '500' });
  await send(desk, id);
  const [line] = (await quoteFile(desk, id)).quote.lines;
  const given = { id, ticket_id: randomUUID(), verdicts: { [line.id]: true }, po_number: null };
  await expect(
    desk.call('quotes.answer', { ...given, answered_by: 'Buyer', answered_on: TODAY }),
  ).rejects.toThrow('cannot be after today');
});

test('the page that is signed has lines and the total, however many lines and terms there are', async () => {
  const { desk, id } = await drafted({});
  await desk.call('quotes.saveTerms', { id, changes: { terms: 'Net 30 days. '.repeat(150) } });
  for (let count = 1; count <= 30; count++) {
    await addLine(desk, id, `Repair${count}`, '100');
    const { pages } = await printed(await quoteFile(desk, id));
    const signed = pages.find((page) => page.includes('Signature and date'));
    expect(signed).toContain(`${count}. Repair${count}`);
    expect(signed).toContain(`for $${(count * 100).toLocaleString('en-US')}.00 in all`);
  }
});

test('a taxable quote is not sent until the company has a tax rate', async () => {
  await company.sql("delete from prices where item = 'tax'");
  const { desk, id } = await drafted({ Brake: '1' });
  await priceLine(desk, id, 0, ['Coil', '1', '0.045', 'part:coil']);
  await expect(send(desk, id)).rejects.toThrow('No tax rate is set');
  await setPrice(desk, 'tax', '8.25');
  await expect(send(desk, id)).rejects.toThrow('the rate is now 8.25%');
  await setPrice(desk, 'tax', '0');
  await send(desk, id);
  expect(await desk.sync()).toMatchObject({ unsent: 0 });
});
