import { randomUUID } from 'node:crypto';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { quoteChargesTable } from '#shared/sales/quotes/line-tables.ts';
import { checkSize } from '#shared/sales/quotes/lines.ts';
import { evaluate, slowRuns } from '#tests/support/agreement.ts';
import { fault, inspectCrane, register } from '#tests/support/cranes.ts';
import { answer, draftQuote, priceLine, quoteFile } from '#tests/support/money.ts';
import { deskAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();
const KEYS = Array.from({ length: 3 }, () => randomUUID() as string);

async function quoteOfTwoFindings(desk: Awaited<ReturnType<typeof deskAt>>) {
  const { site_id, cranes } = await register(desk, ['1']);
  await inspectCrane(desk, cranes[0], { controls: fault(), hoist_brake: fault() });
  const id = await draftQuote(desk, site_id);
  for (const index of [0, 1]) await priceLine(desk, id, index, ['Labor', '1', '125']);
  expect(await desk.sync()).toMatchObject({ unsent: 0 });
  return id;
}

const isTaken = (attempt: Promise<unknown>) =>
  attempt.then(
    () => true,
    () => false,
  );

test('the app and the server have the same limits for a quote', async () => {
  const { quantity, price } = quoteChargesTable.fields;
  for (const charge of [
    ...[0, 1, 1.5, 99_999_999, 100_000_000].map((quantity) => ({ quantity, price: 1 })),
    ...[-1e9, -999_999_999, 0, 0.5, 999_999_999, 1e9].map((price) => ({ quantity: 1, price })),
  ])
    expect(
      await isTaken(
        evaluate(company, 'private.check_charge($1::text::jsonb)', { ...charge, label: 'Labor' }),
      ),
    ).toBe(
      quantity.entry.safeParse(charge.quantity).success &&
        price.entry.safeParse(charge.price).success,
    );

  for (const [lines, charges] of [
    [100, 50],
    [101, 50],
    [100, 51],
  ]) {
    const check = async () => checkSize(Array(lines).fill({ charges: Array(charges) }));
    expect(
      await isTaken(company.sql(`select private.check_quote_size(${lines}, ${charges})`)),
    ).toBe(await isTaken(check()));
  }
});

test('after any edits of a draft, an offline desk shows the lines that the server then stores', async () => {
  const [desk, reader] = [await deskAt(company), await deskAt(company)];
  const anyCharge = fc.record({
    id: fc.constantFrom(...KEYS),
    label: fc.constantFrom('Labor', 'Rope'),
    item: fc.constant(null),
    quantity: fc.constantFrom('1', '2.5'),
    price: fc.constantFrom('125', '-10'),
    is_taxable: fc.boolean(),
  });
  const anyEdit = fc.record({
    isRemoval: fc.boolean(),
    id: fc.constantFrom(...KEYS),
    title: fc.constantFrom('Brake', 'Rope'),
    charges: fc.uniqueArray(anyCharge, { selector: (charge) => charge.id }),
  });

  await fc.assert(
    fc.asyncProperty(fc.array(anyEdit, { minLength: 8, maxLength: 14 }), async (edits) => {
      const id = await draftQuote(desk, (await register(desk, [])).site_id);
      desk.link.fail('no signal');
      for (const { isRemoval, ...line } of edits) {
        if (isRemoval) await desk.call('quotes.removeLine', { id, line_id: line.id });
        else
          await desk.call('quotes.saveLine', {
            id,
            line: { ...line, description: null, work: null },
          });
      }
      const shown = (await quoteFile(desk, id)).quote.lines;
      desk.link.heal();
      expect(await desk.sync()).toMatchObject({ unsent: 0 });
      await reader.sync();
      expect((await quoteFile(reader, id)).quote.lines).toEqual(shown);
      expect(await reader.call('dispatch.clashes')).toEqual([]);
    }),
    slowRuns(10),
  );
});

test("after a customer's answers, an offline desk shows what the server then stores", async () => {
  const desk = await deskAt(company);
  const verdict = fc.constantFrom(true, false, null);
  const anyAnswer = fc.record({
    verdicts: fc.tuple(verdict, verdict),
    order: fc.constantFrom(null, 'PO-1', 'PO-2'),
  });

  await fc.assert(
    fc.asyncProperty(fc.array(anyAnswer, { minLength: 2, maxLength: 4 }), async (answers) => {
      const id = await quoteOfTwoFindings(desk);
      await desk.call('quotes.send', { id });
      await desk.sync();
      desk.link.fail('no signal');
      for (const { verdicts, order } of answers) await answer(desk, id, verdicts, order);

      const query = `
        select state, line_id, cast(is_approved as integer) as is_approved, po_number, answer.ticket_id,
          defects.ticket_id as repair_ticket, declined_by
        from quotes left join quote_answers as answer on quote_id = quotes.id left join defects on defects.id = defect_id
        where quotes.id = '${id}' order by line_id`;
      const shown = desk.sql(query);
      desk.link.heal();
      expect(await desk.sync()).toMatchObject({ unsent: 0 });
      expect(shown).toEqual(await company.sql(query));
    }),
    slowRuns(10),
  );
});
