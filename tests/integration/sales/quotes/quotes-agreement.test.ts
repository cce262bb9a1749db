import { randomUUID } from 'node:crypto';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { amountOfLine, withLines, type Line } from '#shared/sales/quotes/lines.ts';
import { DEMO_ACCOUNTS } from '#sandbox/demo/accounts.ts';
import { evaluate, slowRuns } from '#tests/support/agreement.ts';
import { fault, inspectCrane, register } from '#tests/support/cranes.ts';
import { answer, draftQuote, priceLine } from '#tests/support/money.ts';
import { operation, push } from '#tests/support/operations.ts';
import { SEEDED } from '#tests/support/property.ts';
import { deskAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();
const LINE_IDS = Array.from({ length: 5 }, () => randomUUID() as string);
const FINDING = {
  id: randomUUID(),
  crane: '1',
  crane_facts: '',
  rule: null,
  photos: [],
  reported_by: randomUUID(),
};

const anyCharge = fc.record({
  id: fc.uuid(),
  label: fc.constant('Labor'),
  item: fc.constant(null),
  // Halves, so that many amounts fall on half a cent.
  quantity: fc.oneof(
    fc.nat(99_999),
    fc.nat(9).map((halves) => halves * 500),
  ),
  price: fc.integer({ min: -99_999, max: 99_999 }),
  is_taxable: fc.boolean(),
});
const anyLine: fc.Arbitrary<Line> = fc.record({
  id: fc.constantFrom(...LINE_IDS),
  finding: fc.option(
    fc.constantFrom('safety', 'repair').map((severity) => ({ ...FINDING, severity })),
  ),
  title: fc.constantFrom('Brake', 'Rope'),
  description: fc.constant(null),
  work: fc.constant(null),
  charges: fc.array(anyCharge, { maxLength: 4 }),
});

async function quoteOfTwoFindings(desk: Awaited<ReturnType<typeof deskAt>>) {
  const { site_id, cranes } = await register(desk, ['1']);
  await inspectCrane(desk, cranes[0], { controls: fault(), hoist_brake: fault() });
  const id = await draftQuote(desk, site_id);
  for (const index of [0, 1]) await priceLine(desk, id, index, ['Labor', '1', '125']);
  expect(await desk.sync()).toMatchObject({ unsent: 0 });
  return id;
}

test("the app and the server come to the same amount for a quote's line", async () => {
  await fc.assert(
    fc.asyncProperty(anyLine, async (line) => {
      expect(amountOfLine(line)).toBe(
        Number(await evaluate(company, 'private.amount_of_line($1::text::jsonb)', line)),
      );
    }),
    SEEDED,
  );
});

test("the app and the server merge edits into a quote's lines in the same way", async () => {
  const id = await quoteOfTwoFindings(await deskAt(company));
  const admin = await company.signIn(DEMO_ACCOUNTS.admin.email);
  const anyLines = fc.uniqueArray(anyLine, { selector: (line) => line.id, maxLength: 4 });

  await fc.assert(
    fc.asyncProperty(
      anyLines,
      anyLines,
      fc.subarray(LINE_IDS, { maxLength: 2 }),
      async (lines, saved, removed) => {
        await company.sql(
          'update quotes set lines = $2::text::jsonb where id = $1',
          id,
          JSON.stringify(lines),
        );
        await push(admin, operation('quote.edit_lines', id, { saved, removed, seen: [] }));
        expect(withLines(lines, saved, removed)).toEqual(
          await evaluate(company, 'select lines from quotes where id = $1', id),
        );
      },
    ),
    { ...SEEDED, numRuns: 80 },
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
