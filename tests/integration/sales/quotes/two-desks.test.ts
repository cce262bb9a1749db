import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { describeLeftOut } from '#shared/sales/quotes/left-out.ts';
import { DEMO_ACCOUNTS } from '#sandbox/demo/accounts.ts';
import { register } from '#tests/support/cranes.ts';
import { Device } from '#tests/support/device.ts';
import {
  addLine,
  answer,
  draftQuote,
  pricesOn,
  quoteFile,
  reprice,
  TODAY,
  typed,
} from '#tests/support/money.ts';
import { operation, push } from '#tests/support/operations.ts';
import { deskAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();

/** A draft that both desks have. Neither syncs again until the test says so. */
async function sharedDraft() {
  const first = await deskAt(company);
  const id = await draftQuote(first, (await register(first, [])).site_id);
  const brake = await addLine(first, id, 'Brake', '100', '20');
  await addLine(first, id, 'Rope', '300');
  await first.sync();
  return { first, second: await deskAt(company), id, brake };
}

async function syncInTurn(...desks: Device[]) {
  for (const desk of [...desks, ...desks]) expect(await desk.sync()).toMatchObject({ unsent: 0 });
}

async function clashesOn(desk: Device, id: string) {
  const { number } = (await quoteFile(desk, id)).quote;
  return (await desk.call('dispatch.clashes')).filter(({ subject }) => subject.includes(number));
}

async function takeOtherValue(desk: Device, { id }: { id: string }) {
  await desk.call('dispatch.settleClash', { id, takesLostValue: true, others: [id] });
  await syncInTurn(desk);
}

test("two desks' edits of different lines and charges all survive", async () => {
  const { first, second, id } = await sharedDraft();
  await reprice(first, id, 0, 0, '110');
  await addLine(first, id, 'Hook', '40');
  await reprice(second, id, 0, 1, '25');
  await reprice(second, id, 1, 0, '330');
  await addLine(second, id, 'Pendant', '50');
  await syncInTurn(first, second);

  expect((await pricesOn(first, id)).sort()).toEqual([
    'Brake 110 25',
    'Hook 40',
    'Pendant 50',
    'Rope 330',
  ]);
  expect(await pricesOn(second, id)).toEqual(await pricesOn(first, id));
  expect(await clashesOn(first, id)).toEqual([]);
});

test('a dialog that was open while an edit arrived does not undo it', async () => {
  const { first, second, id } = await sharedDraft();
  const [seen] = (await quoteFile(second, id)).quote.lines;
  await reprice(first, id, 0, 0, '110');
  await syncInTurn(first, second);

  const line = typed(seen);
  line.charges[1].price = '25';
  await second.call('quotes.saveLine', { id, line, seen });
  await syncInTurn(second, first);
  expect(await pricesOn(first, id)).toEqual(['Brake 110 25', 'Rope 300']);
});

test('two prices for one charge are a clash, in dollars, and either can be kept', async () => {
  const { first, second, id } = await sharedDraft();
  await reprice(first, id, 0, 0, '110');
  await reprice(second, id, 0, 0, '120');
  await syncInTurn(first, second);

  const clashes = await clashesOn(first, id);
  expect(clashes).toMatchObject([
    {
      subject: expect.stringMatching(/, Brake, Labor$/),
      now: { label: '$120.00', by: expect.any(String) },
      set_aside: [{ label: '$110.00', can_be_taken: true }],
    },
  ]);
  await takeOtherValue(first, clashes[0]);
  expect(await pricesOn(first, id)).toEqual(['Brake 110 20', 'Rope 300']);
});

test.each(['removal', 'edit'])(
  'a line that one desk removes and another edits can be brought back, if the %s arrives first',
  async (earlier) => {
    const { first, second, id, brake } = await sharedDraft();
    await first.call('quotes.removeLine', { id, line_id: brake });
    await reprice(second, id, 0, 0, '120');
    await syncInTurn(...(earlier === 'removal' ? [first, second] : [second, first]));
    expect(await pricesOn(second, id)).toEqual(['Rope 300']);

    const clashes = await clashesOn(second, id);
    expect(clashes).toMatchObject([{ now: { label: 'Removed' }, set_aside: [{ label: 'Kept' }] }]);
    await takeOtherValue(second, clashes[0]);
    expect(await pricesOn(second, id)).toEqual(['Brake 120 20', 'Rope 300']);
  },
);

test.each(['edit', 'sending'])(
  'a quote sent without an edit stands, and the office is shown the edit, if the %s arrives first',
  async (earlier) => {
    const { first, second, id } = await sharedDraft();
    await reprice(first, id, 0, 0, '150');
    await first.call('quotes.saveTerms', { id, changes: { tax_rate: '5' } });
    await second.call('quotes.send', { id });
    await syncInTurn(...(earlier === 'edit' ? [first, second] : [second, first]));

    const file = await quoteFile(first, id);
    expect(await pricesOn(first, id)).toEqual(['Brake 100 20', 'Rope 300']);
    expect(file.quote.tax_rate).toBe(0);
    expect((await first.call('quotes.outlook')).with_left_out).toMatchObject([{ id }]);
    expect(describeLeftOut(file)).toEqual([
      'Brake: $170.00 (Labor, 1 × $150.00; Labor, 1 × $20.00) in place of $120.00.',
      'Tax Rate: 5%.',
    ]);

    const next = await first.call('quotes.takeLeftOut', { id, today: TODAY });
    await syncInTurn(first, second);
    expect(await pricesOn(second, next)).toEqual(['Brake 150 20', 'Rope 300']);
    expect((await quoteFile(second, next)).quote.tax_rate).toBe(50_000);
    expect(await pricesOn(second, id)).toEqual(['Brake 100 20', 'Rope 300']);
    expect((await second.call('quotes.outlook')).with_left_out).toEqual([]);
    expect(await clashesOn(first, id)).toEqual([]);
  },
);

test('keeping a quote as it was sent does not hide an edit that arrives meanwhile', async () => {
  const { first, second, id } = await sharedDraft();
  const third = await deskAt(company);
  await reprice(first, id, 0, 0, '150');
  await second.call('quotes.send', { id });
  await answer(second, id, [true, true]);
  await syncInTurn(first, second);
  await expect(first.call('quotes.takeLeftOut', { id, today: TODAY })).rejects.toThrow(
    'has approved',
  );

  await first.call('quotes.dismissLeftOut', { id });
  await reprice(third, id, 0, 1, '25');
  await syncInTurn(third, first);
  expect(describeLeftOut(await quoteFile(first, id))).toEqual([expect.stringContaining('$175.00')]);
  await first.call('quotes.dismissLeftOut', { id });
  await syncInTurn(first);
  expect((await quoteFile(first, id)).quote.left_out).toBeNull();
});

test('two desks that revise one quote make one revision, and keep both edits', async () => {
  const { first, second, id } = await sharedDraft();
  await first.call('quotes.send', { id });
  await syncInTurn(first, second);
  const next = await first.call('quotes.revise', { id, today: TODAY });
  expect(await second.call('quotes.revise', { id, today: TODAY })).toBe(next);
  await reprice(first, next, 0, 0, '90');
  await reprice(second, next, 1, 0, '280');
  await syncInTurn(first, second);
  expect(await pricesOn(first, next)).toEqual(['Brake 90 20', 'Rope 280']);
  expect(await clashesOn(first, id)).toEqual([]);
});

test('the largest quote can be sent and revised, and a line more is refused in plain words', async () => {
  const { first, second, id } = await sharedDraft();
  const prices = Array<string>(50).fill('1');
  await expect(addLine(first, id, 'Many', ...prices, '1')).rejects.toThrow('at most 50 charges');
  for (let line = 2; line < 100; line++) await addLine(first, id, `Line ${line}`, ...prices);
  await expect(addLine(first, id, 'Extra', '1')).rejects.toThrow('at most 100 lines');
  await addLine(second, id, 'Extra', '1');
  await syncInTurn(first);
  await second.sync();
  await second.sync();
  expect(await second.call('sync.parked')).toMatchObject([
    { reason: 'A quote can have at most 100 lines.' },
  ]);

  await first.call('quotes.send', { id });
  const next = await first.call('quotes.revise', { id, today: TODAY });
  await syncInTurn(first);
  expect(await pricesOn(first, next)).toEqual(await pricesOn(first, id));
}, 120_000);

test('the server refuses a figure or a count over its limit in plain words, however it is pushed', async () => {
  const { first, id } = await sharedDraft();
  const admin = await company.signIn(DEMO_ACCOUNTS.admin.email);
  const charge = { label: 'Labor', quantity: 1000, price: 1, is_taxable: false };
  const asRow = (values: object) => ({
    row: { key: randomUUID(), place: 0, is_void: false, ...values },
    was: null,
  });

  for (const [charges, reason] of [
    [Array<object>(51).fill(charge), 'A line can have at most 50 charges.'],
    [
      [{ ...charge, price: 1e9 }],
      'Labor: the price can be at most $9,999,999.99, with four decimals.',
    ],
    [[{ ...charge, quantity: 1e8 }], 'Labor: the quantity must be over 0 and under 100,000.'],
  ] as const) {
    const edits = [{ ...asRow({ title: 'Over' }), charges: charges.map(asRow) }];
    const sent_lines = [{ id: randomUUID(), title: 'Over', charges }];
    expect(
      await push(
        admin,
        operation('quote.edit_rows', id, { edits }),
        operation('quote.send', id, { sent_lines }),
      ),
    ).toMatchObject([{ reason }, { reason }]);
  }
  await first.sync();
  expect(await pricesOn(first, id)).toEqual(['Brake 100 20', 'Rope 300']);
});

test('a stored figure over its limit is shown, and a sent copy that cannot be read is never shown as empty', async () => {
  const { first, id } = await sharedDraft();
  await company.sql(
    'update quote_charges set price = 1e9 where price = 30000 and line_id in (select id from quote_lines where quote_id = $1)',
    id,
  );
  await first.sync();
  expect(await pricesOn(first, id)).toEqual(['Brake 100 20', 'Rope 10000000']);

  await company.sql(
    `update quotes set state = 'sent', sent_at = now(), sent_lines = '[{"new": 1}]' where id = $1`,
    id,
  );
  await first.sync();
  await expect(quoteFile(first, id)).rejects.toThrow('cannot be read on this computer');
  expect(
    (await first.call('quotes.list', {})).items.find((one) => one.id === id)!.total,
  ).toBeNull();
});

test("a former dispatcher's unsent quote changes leave their computer, for Held Work", async () => {
  const { first: admin, id } = await sharedDraft();
  const person = await company.hire();
  const setRole = (role: string) =>
    company.sql(`update user_roles set role = '${role}' where user_id = $1`, person.id);
  await setRole('dispatch');
  const desk = await Device.of(company, person);
  await reprice(desk, id, 0, 0, '4321');
  await desk.call('quotes.send', { id });
  await answer(desk, id, [true, true]);
  await setRole('field_worker');
  await desk.sync();
  expect(await desk.sync()).toMatchObject({
    unsent: 0,
    notice: expect.stringContaining('3 unsent changes'),
  });

  for (const table of [
    'quotes',
    'quote_lines',
    'quote_charges',
    'quote_answers',
    'service_tickets',
    'outbox',
    'other_rows',
    'server_rows',
  ])
    expect([table, desk.sql(`select * from ${table}`)]).toEqual([table, []]);
  await admin.sync();
  expect((await admin.call('offboarding.heldWork')).left).toMatchObject([
    { details: [{ label: 'Brake', value: '$4,341.00' }] },
    { title: expect.stringContaining('Sending') },
    { title: expect.stringContaining('Answer') },
  ]);
});
