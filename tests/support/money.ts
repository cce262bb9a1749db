// Prices, quotes and billing, as the office does them.
import { randomUUID } from 'node:crypto';
import type { CallInput } from '#shared/contract.ts';
import { formatQuantity, plainMoney } from '#shared/platform/money.ts';
import { localDate, systemZone } from '#shared/platform/wall-time.ts';
import type { Line } from '#shared/sales/quotes/lines.ts';
import type { Device } from './device.ts';

export const TODAY = '2099-01-04';

export function importPrices(desk: Device, ...lines: string[]) {
  const base64 = Buffer.from(lines.join('\n')).toString('base64');
  return desk.call('import.confirm', { name: 'prices.csv', base64 });
}

export function setPrice(
  desk: Device,
  item: string,
  price: string,
  scope_id: string | null = null,
  is_taxable = /^(part|written):/.test(item),
) {
  return desk.call('prices.set', { item, price, scope_id, is_taxable });
}

export async function quoteFile(desk: Device, id: string) {
  return (await desk.call('quotes.get', { id }))!;
}

type Charge = [label: string, quantity: string, price: string, part?: string];

export async function priceLine(desk: Device, id: string, index: number, ...charges: Charge[]) {
  const line = (await quoteFile(desk, id)).quote.lines[index];
  await desk.call('quotes.saveLine', {
    id,
    line: {
      ...line,
      charges: charges.map(([label, quantity, price, item = null]) => ({
        id: randomUUID(),
        label,
        quantity,
        price,
        item,
        is_taxable: item !== null,
      })),
    },
  });
}

/** The line as its dialog holds it. */
export function typed(line: Line) {
  const charges = line.charges.map((charge) => ({
    ...charge,
    quantity: formatQuantity(charge.quantity),
    price: plainMoney(charge.price),
  }));
  return { ...line, charges };
}

/** Changes one charge, and leaves the line's others as they are. */
export async function reprice(
  desk: Device,
  id: string,
  index: number,
  charge: number,
  price: string,
) {
  const line = typed((await quoteFile(desk, id)).quote.lines[index]);
  line.charges[charge].price = price;
  await desk.call('quotes.saveLine', { id, line });
}

export async function addLine(desk: Device, id: string, title: string, ...prices: string[]) {
  const charges = prices.map((price) => ({
    ...{ id: randomUUID(), label: 'Labor', item: null },
    ...{ quantity: '1', price, is_taxable: false },
  }));
  const line = { id: randomUUID(), title, description: null, work: null, charges };
  await desk.call('quotes.saveLine', { id, line });
  return line.id;
}

/** Each line as its title and its charges' prices in dollars, such as "Brake 100 20". */
export async function pricesOn(desk: Device, id: string) {
  const { lines } = (await quoteFile(desk, id)).quote;
  return lines.map(({ title, charges }) =>
    [title, ...charges.map(({ price }) => price / 100)].join(' '),
  );
}

/** Of all that waits at the site. */
export async function draftQuote(desk: Device, site_id: string) {
  const id = randomUUID();
  const finding_ids = (await desk.call('quotes.findings', { site_id })).map(
    (finding) => finding.id,
  );
  await desk.call('quotes.draft', { id, site_id, finding_ids, today: TODAY });
  return id;
}

/** One verdict for each line, in order. Gives the repair ticket. */
export async function answer(
  desk: Device,
  id: string,
  given: (boolean | null)[],
  po_number: string | null = null,
) {
  const { lines } = (await quoteFile(desk, id)).quote;
  const verdicts = Object.fromEntries(
    given.flatMap((verdict, index) => (verdict === null ? [] : [[lines[index].id, verdict]])),
  );
  const ticket_id = randomUUID();
  await desk.call('quotes.answer', {
    id,
    ticket_id,
    verdicts,
    po_number,
    answered_by: 'Demo Buyer',
    answered_on: localDate(desk.clock.now(), systemZone()),
  });
  return { id: ticket_id };
}

export async function usePart(
  device: Device,
  ticket: { id: string },
  entry: CallInput<'part_uses.create'>['entry'],
) {
  const id = randomUUID();
  await device.call('part_uses.create', {
    id,
    entry: { ticket_id: ticket.id, description: 'Part', ...entry },
  });
  return id;
}

export async function queued(desk: Device, { id }: { id: string }) {
  return (await desk.call('billing.queue', { limit: 1000 })).items.find((one) => one.id === id)!;
}

export async function issueRun(
  desk: Device,
  shown: { id: string; digest: string }[],
  id = randomUUID() as string,
) {
  await desk.call('billing.issue', {
    id,
    tickets: Object.fromEntries(shown.map((one) => [one.id, one.digest])),
  });
  return desk.call('billing.run', { id });
}

export async function bill(desk: Device, ticket: { id: string }) {
  await desk.sync();
  return issueRun(desk, [await queued(desk, ticket)]);
}

/** By item and price, whatever days they are on, because a card of "three hours ago" can cross midnight. */
export function amountsOf({
  lines,
}: {
  lines: { label: string; price: number; amount: number }[];
}) {
  const undated = lines.map((line) => ({ ...line, label: line.label.replace(/, \w{3} \d+$/, '') }));
  return [
    ...Map.groupBy(
      undated,
      ({ label, price, amount }) => `${label} ${price} ${amount < 0}`,
    ).values(),
  ].map((same) => `${same[0].label} ${same.reduce((sum, { amount }) => sum + amount, 0)}`);
}
